package app.metes.formats.advisory;

import app.metes.formats.spi.Document;
import app.metes.formats.spi.Format;
import app.metes.formats.spi.FormatDescriptor;
import app.metes.formats.spi.ReadingBuilder;
import app.metes.model.fact.Advisory;
import app.metes.text.Node;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** OSV records: one, several, the API's answer or osv-scanner's report. */
public final class Osv extends Format {
    private static final int LONGEST_SUMMARY = 300;

    public Osv() {
        super(FormatDescriptor.json("osv", "OSV advisory")
                .about(
                        "OSV records, the OSV API's answer, or `osv-scanner --format json`",
                        "Advisories to compare with the runtime's versions.")
                .byAllKeys("id", "affected")
                .byAllKeys("id", "modified", "schema_version")
                .byPath("vulns", "id")
                .byPath("results", "packages", "vulnerabilities"));
    }

    @Override
    public void read(Document document, ReadingBuilder reading) {
        for (Node root : document.json()) {
            Stream<Node> scanned = root.get("results").items().stream()
                    .flatMap(result -> result.get("packages").items().stream())
                    .flatMap(found -> found.get("vulnerabilities").items().stream());
            Stream<Node> listed = root.has("results")
                    ? Stream.empty()
                    : (root.has("vulns") ? root.get("vulns") : root).itemsOrSelf().stream();
            Stream.concat(listed, scanned).forEach(record -> readRecord(record, reading));
        }
    }

    private static void readRecord(Node record, ReadingBuilder reading) {
        String id = record.get("id").textOr("");
        if (id.isBlank()) {
            reading.skip(record.place(), "This is not an OSV record: it has no id.");
            return;
        }
        reading.record();
        if (record.get("withdrawn").isPresent()) {
            reading.warn(record.get("withdrawn").place(), id + " was withdrawn, and is not used.");
            return;
        }
        Map<String, List<Node>> packages = new LinkedHashMap<>();
        for (Node affected : record.get("affected").items()) {
            String name = affected.at("package", "name")
                    .textOr(affected.get("ranges").get(0).get("repo").textOr(""));
            Components.of(name)
                    .ifPresent(component -> packages.computeIfAbsent(component, _ -> new ArrayList<>())
                            .add(affected));
        }
        if (packages.isEmpty()) {
            reading.warn(record.place(), id + " concerns no runtime or kernel that versions are compared for.");
        }
        packages.forEach((component, affected) -> {
            List<Advisory.Range> ranges = OsvRanges.of(affected, component);
            if (ranges.isEmpty()) {
                reading.warn(
                        affected.getFirst().place(),
                        id + " gives no range in " + component + "'s own release numbers.");
            }
            reading.add(new Advisory(
                    id,
                    record.get("aliases").texts(),
                    component,
                    summary(record),
                    ranges,
                    affected.getFirst().place()));
        });
    }

    private static String summary(Node record) {
        String text = record.any("summary", "details")
                .textOr("")
                .strip()
                .lines()
                .findFirst()
                .orElse("");
        return text.length() > LONGEST_SUMMARY ? text.substring(0, LONGEST_SUMMARY) + "…" : text;
    }
}
