package app.metes.formats.config;

import app.metes.formats.config.check.Joins;
import app.metes.formats.config.sandbox.Site;
import app.metes.formats.config.sandbox.SourceFile;
import app.metes.formats.spi.Document;
import app.metes.formats.spi.Format;
import app.metes.formats.spi.FormatDescriptor;
import app.metes.formats.spi.ReadingBuilder;
import java.util.List;

/** A format that describes sandboxes, or what surrounds them. */
public abstract class ConfigurationFormat extends Format {
    protected ConfigurationFormat(FormatDescriptor descriptor) {
        super(descriptor);
    }

    /** Adds what these files, all of this format, describe between them. */
    public abstract void describe(List<SourceFile> files, Site site);

    @Override
    public final void read(Document document, ReadingBuilder reading) {
        Site site = new Site();
        describe(List.of(new SourceFile(document, reading)), site);
        Joins.report(site);
    }
}
