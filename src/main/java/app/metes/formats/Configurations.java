package app.metes.formats;

import app.metes.formats.config.ConfigurationFormat;
import app.metes.formats.config.check.Joins;
import app.metes.formats.config.kubernetes.KubernetesFormat;
import app.metes.formats.config.sandbox.Site;
import app.metes.formats.config.sandbox.SourceFile;
import app.metes.formats.spi.Document;
import app.metes.formats.spi.Format;
import app.metes.formats.spi.ReadingBuilder;
import app.metes.model.fact.Reading;
import app.metes.model.record.Evidence;
import app.metes.text.Limits;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Reads the configuration of one revision and source as a whole, since one file often settles what another leaves open. */
public final class Configurations {
    private static final int MOST_RECORDS = 8_000;

    private Configurations() {}

    /** Whether files in this format should be read together. */
    public static boolean isConfiguration(String format) {
        return ConfigurationFormats.ALL.stream().anyMatch(known -> known.name().equals(format));
    }

    /** Whether a file in this format is parsed as it comes, and so may be larger than a document. */
    public static boolean isReadInPieces(String format) {
        return format.equals(KubernetesFormat.NAME);
    }

    /**
     * A reading for each document, in the order given, which changes nothing else. Each observation belongs to the file
     * that shows it. A document in any other format is read alone.
     */
    public static List<Reading> readTogether(List<Document> documents) {
        return readTogether(documents, List.of());
    }

    /** @param picked the workloads to read where there are too many to read them all */
    public static List<Reading> readTogether(List<Document> documents, Collection<String> picked) {
        Map<String, List<SourceFile>> byFormat = new HashMap<>();
        List<Supplier<Reading>> readings = new ArrayList<>();
        for (Document document : documents) {
            String format = document.format()
                    .or(() -> Formats.detect(document.sample()).map(Format::name))
                    .orElse(Evidence.ATTACHMENT);
            if (isConfiguration(format)) {
                ReadingBuilder reading =
                        new ReadingBuilder(Formats.named(format).orElseThrow().descriptor());
                byFormat.computeIfAbsent(format, _ -> new ArrayList<>()).add(new SourceFile(document, reading));
                readings.add(reading::build);
            } else {
                readings.add(() -> Formats.read(document, format));
            }
        }
        Site site = new Site(picked);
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

    /**
     * Why one more file cannot join these, or empty where it can. All but a cluster's are held in memory at once.
     *
     * @param others the evidence of any revision, source and format
     */
    public static Optional<String> whyNoRoom(Evidence item, Stream<Evidence> others) {
        if (!isConfiguration(item.format())) {
            return Optional.empty();
        }
        boolean inPieces = isReadInPieces(item.format());
        List<Evidence> group = Stream.concat(Stream.of(item), others.filter(other -> areReadTogether(item, other)))
                .filter(member -> isReadInPieces(member.format()) == inPieces)
                .toList();
        if (inPieces) {
            return Optional.of(item.name() + ": with it, this revision's Kubernetes files would pass "
                            + Limits.describe(Limits.PIECEWISE_BYTES)
                            + ", the limit for files that are read together. Collect fewer namespaces.")
                    .filter(_ -> group.stream().mapToLong(Evidence::size).sum() > Limits.PIECEWISE_BYTES);
        }
        boolean fits = group.size() == 1
                || (group.stream().mapToLong(Evidence::size).sum() <= Limits.DOCUMENT_BYTES
                        && group.stream().mapToLong(Evidence::records).sum() <= MOST_RECORDS);
        return fits
                ? Optional.empty()
                : Optional.of(
                        item.name() + ": with it, this revision's configuration would pass "
                                + Limits.describe(Limits.DOCUMENT_BYTES)
                                + " or 8,000 containers and objects, the limit for files that are read together. Export only what is assessed.");
    }

    public static boolean areReadTogether(Evidence item, Evidence other) {
        return !other.label().equals(item.label())
                && other.purged() == null
                && other.revision().equals(item.revision())
                && other.source() == item.source()
                && isConfiguration(other.format());
    }
}
