package app.metes.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;

/** Signed reports of a great many cases, findings or attempts, each against a tenth as many. */
record Reports(Programs programs, Data data) {
    private static final Instant FIRST_ATTEMPT = Instant.parse("2026-03-24T14:10:00Z");
    private static final String FINDING = """
        - {key: B%1$d, title: Mount %1$d is wider than its task needs, severity: medium, kind: architecture, locus: worker,
           revision: r2, interface: "host-path:/etc/worker", action: narrow-exposure, recommendation: Narrow the mount.,
           owner: Platform owner, priority: 3, detail: "%2$s"}
        """;

    @FunctionalInterface
    private interface Filling {
        void add(Path engagement, int count) throws IOException;
    }

    private record Written(Runs seconds, int pages) {}

    List<Row> rows() throws IOException {
        if (!Files.exists(key())) {
            programs.seconds(programs.metes("keygen", key(), "--name", "Benchmark"));
        }
        List<Row> rows = new ArrayList<>();
        rows.addAll(tenTimes(1_000, "tests", data::addCases, 100));
        rows.addAll(tenTimes(1_000, "findings", this::addFindings, 0));
        rows.addAll(tenTimes(10_000, "attempts of one test", this::addAttempts, 0));
        return rows;
    }

    private List<Row> tenTimes(int count, String things, Filling filling, int mostPages) throws IOException {
        Written small = write(filling, count / 10);
        Written large = write(filling, count);
        Row time = new Row(
                "A signed report of " + Row.count(count) + " " + things + ", " + large.pages() + " pages",
                large.seconds(),
                Row.count(count / 10),
                small.seconds(),
                "s",
                11);
        return mostPages == 0
                ? List.of(time)
                : List.of(
                        time,
                        new Row(
                                "That report's length",
                                Runs.of(large.pages()),
                                "the limit",
                                Runs.of(mostPages),
                                "pages",
                                1));
    }

    private Written write(Filling filling, int count) throws IOException {
        Path engagement = data.copy(data.sample());
        filling.add(engagement, count);
        Path pdf = engagement.resolveSibling("report.pdf");
        Runs seconds = programs.measure(programs.metes("report", engagement, "-o", pdf, "--key", key()));
        try (PDDocument document = Loader.loadPDF(pdf.toFile())) {
            return new Written(seconds, document.getNumberOfPages());
        }
    }

    private Path key() {
        return data.folder().resolve("key.p12");
    }

    private void addFindings(Path engagement, int count) throws IOException {
        Workloads node = new Workloads(1);
        data.apply(
                engagement,
                "findings:\n"
                        + IntStream.range(0, count)
                                .mapToObj(i -> FINDING.formatted(i, detail(node)))
                                .collect(Collectors.joining()));
    }

    private void addAttempts(Path engagement, int count) throws IOException {
        Path results = Files.write(
                engagement.resolveSibling("attempts.jsonl"),
                IntStream.range(0, count)
                        .mapToObj(i ->
                                "{\"case\": \"C1\", \"at\": \"%s\", \"result\": \"denied\", \"errno\": \"EACCES\", \"control\": \"passed\"}"
                                        .formatted(FIRST_ATTEMPT.plusSeconds(i)))
                        .toList());
        programs.seconds(programs.metes("import", engagement, results));
    }

    private static String detail(Workloads node) {
        return Stream.generate(() ->
                        "In the worker, " + node.program() + " can read " + node.path() + ", which no task needs.")
                .limit(15)
                .collect(Collectors.joining(" "));
    }
}
