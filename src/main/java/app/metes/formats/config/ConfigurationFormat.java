package app.metes.formats.config;

import app.metes.formats.Document;
import app.metes.formats.Format;
import app.metes.formats.ReadingBuilder;
import app.metes.formats.config.sandbox.Site;
import app.metes.formats.config.sandbox.SourceFile;
import java.util.List;

/** A format that describes sandboxes, or what surrounds them. */
public interface ConfigurationFormat extends Format {
    /** Adds what these files, all of this format, describe between them. */
    void describe(List<SourceFile> files, Site site);

    @Override
    default void read(Document document, ReadingBuilder reading) {
        Site site = new Site();
        describe(List.of(new SourceFile(document, reading)), site);
        Joins.report(site);
    }
}
