package app.metes.bench;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Search and status on large engagements. */
record Queries(Programs programs, Data data) {
    private static final int WORKLOADS = 500;
    private static final int REVISIONS = 20;

    List<Row> search() throws IOException {
        List<Path> copies = new ArrayList<>();
        Runs first = programs.measure(() -> {
            copies.add(data.large(data.events()));
            return programs.seconds(programs.metes("search", copies.getLast(), Data.RARE));
        });
        Runs later = programs.measure(programs.metes("search", copies.getLast(), Data.RARE));
        if (!Files.readString(programs.output()).contains(Data.RARE)) {
            throw new IllegalStateException("The search did not find " + Data.RARE);
        }
        Runs grep = programs.measure(
                programs.command("grep", "-F", Data.RARE, data.falco(data.events())), programs.metes("--version"));
        String peer = "`grep -F` and `metes --version`";
        return List.of(
                new Row("Search for a rare string", later, peer, grep, "s", 1),
                new Row("The first search", first, peer, grep, "s", 2));
    }

    List<Row> status() {
        Path sample = data.copy(data.sample());
        Path large = data.large(data.events());
        Path namespace = data.namespace(WORKLOADS);
        Path one = new Retests(programs, data).of(1);
        Path many = new Retests(programs, data).of(REVISIONS);
        Runs version = programs.measure(programs.metes("--version"));
        Runs small = afterAnEdit(sample);
        String start = "`metes --version`";
        String tests = "`status` with 200 tests and the Falco log";
        String workloads = "`status` on " + WORKLOADS + " workloads";
        String revisions = "`status` with " + REVISIONS + " revisions";
        return List.of(
                new Row(
                        "`status` of the small sample, with nothing changed",
                        unchanged(sample),
                        start,
                        version,
                        "s",
                        2),
                new Row(tests + ", with nothing changed", unchanged(large), start, version, "s", 2),
                new Row(workloads + ", with nothing changed", unchanged(namespace), start, version, "s", 2),
                new Row(revisions + ", with nothing changed", unchanged(many), "one", unchanged(one), "s", 1.5),
                new Row(revisions + ", after an edit", afterAnEdit(many), "one", afterAnEdit(one), "s", 1.5),
                new Row(tests + ", after an edit", afterAnEdit(large), "the small sample", small, "s", 2),
                new Row(workloads + ", after an edit", afterAnEdit(namespace), "the small sample", small, "s", 2));
    }

    private Runs unchanged(Path engagement) {
        programs.seconds(programs.metes("status", engagement));
        return programs.measure(programs.metes("status", engagement));
    }

    private Runs afterAnEdit(Path engagement) {
        programs.seconds(programs.metes("status", engagement));
        return programs.measure(() -> {
            try {
                data.apply(engagement, "engagement: {title: Edited at " + System.nanoTime() + "}");
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
            return programs.seconds(programs.metes("status", engagement));
        });
    }
}
