package app.metes.formats.config;

import app.metes.formats.Document;
import app.metes.formats.Formats;
import app.metes.formats.ReadingBuilder;
import app.metes.formats.config.sandbox.Site;
import app.metes.formats.config.sandbox.SourceFile;
import app.metes.model.fact.Reading;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/** Reads the configuration of one revision and source as a whole, since one file often settles what another leaves open. */
public final class Configurations {
    private Configurations() {}

    /** Whether files in this format should be read together. */
    public static boolean isConfiguration(String format) {
        return ConfigurationFormats.ALL.stream().anyMatch(known -> known.name().equals(format));
    }

    /**
     * A reading for each document, in the order given, which changes nothing else. Each observation belongs to the file
     * that shows it. A document in any other format is read alone.
     */
    public static List<Reading> readTogether(List<Document> documents) {
        Map<String, List<SourceFile>> byFormat = new HashMap<>();
        List<Supplier<Reading>> readings = new ArrayList<>();
        for (Document document : documents) {
            String format = document.format();
            if (isConfiguration(format)) {
                ReadingBuilder reading = new ReadingBuilder(format);
                byFormat.computeIfAbsent(format, _ -> new ArrayList<>()).add(new SourceFile(document, reading));
                readings.add(reading::build);
            } else {
                readings.add(() -> Formats.read(document, format));
            }
        }
        Site site = new Site();
        for (ConfigurationFormat format : ConfigurationFormats.ALL) {
            List<SourceFile> files = byFormat.getOrDefault(format.name(), List.of()).stream()
                    .sorted(Comparator.comparing(
                            SourceFile::document,
                            Comparator.comparing(Document::name).thenComparing(Document::transcript)))
                    .toList();
            format.describe(files, site);
        }
        Joins.report(site);
        return readings.stream().map(Supplier::get).toList();
    }
}
