package app.metes.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;

/** A signed report of about 300 pages against one of about 30. Findings make up the length. */
record Reports(Programs programs, Data data) {
    private static final int TRIAL_FINDINGS = 100;
    private static final String FINDING = """
              - {key: B%1$d, title: Mount %1$d is wider than its task needs, kind: architecture, locus: worker, revision: r2,
                 interface: "host-path:/etc/worker", action: narrow-exposure, recommendation: Narrow the mount.,
                 owner: Platform owner, priority: 3, detail: "%2$s"}
            """;

    private record Written(double seconds, int pages) {}

    List<Row> rows() throws IOException {
        Path key = data.folder().resolve("key.p12");
        if (!Files.exists(key)) {
            programs.seconds(programs.metes("keygen", key, "--name", "Benchmark"));
        }
        int bare = write(1, key).pages();
        double pagesEach = (write(TRIAL_FINDINGS, key).pages() - bare) / (TRIAL_FINDINGS - 1.0);
        Written small = median((int) Math.max(1, 1 + (30 - bare) / pagesEach), key);
        Written large = median((int) (1 + (300 - bare) / pagesEach), key);
        return List.of(new Row(
                "A signed report of " + large.pages() + " pages",
                large.seconds(),
                small.pages() + " pages",
                small.seconds(),
                "s",
                11));
    }

    private Written median(int findings, Path key) throws IOException {
        List<Written> runs = new ArrayList<>();
        while (runs.size() < programs.runs()) {
            runs.add(write(findings, key));
        }
        runs.sort(Comparator.comparing(Written::seconds));
        return runs.get(runs.size() / 2);
    }

    private Written write(int findings, Path key) throws IOException {
        Path engagement = data.copy(data.sample());
        Workloads node = new Workloads(1);
        data.apply(
                engagement,
                "findings:\n"
                        + IntStream.range(0, findings)
                                .mapToObj(i -> FINDING.formatted(i, detail(node)))
                                .collect(Collectors.joining()));
        Path pdf = engagement.resolveSibling("report.pdf");
        double seconds = programs.seconds(programs.metes("report", engagement, "-o", pdf, "--key", key));
        try (PDDocument document = Loader.loadPDF(pdf.toFile())) {
            return new Written(seconds, document.getNumberOfPages());
        }
    }

    private static String detail(Workloads node) {
        return Stream.generate(() ->
                        "In the worker, " + node.program() + " can read " + node.path() + ", which no task needs.")
                .limit(15)
                .collect(Collectors.joining(" "));
    }
}
