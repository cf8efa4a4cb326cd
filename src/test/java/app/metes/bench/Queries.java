package app.metes.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Search and status on large engagements. */
record Queries(Programs programs, Data data) {
    private static final int WORKLOADS = 500;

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
        Runs small = status(data.sample());
        return List.of(
                new Row(
                        "`status` with 200 tests and the Falco log",
                        status(data.large(data.events())),
                        "the small sample",
                        small,
                        "s",
                        2),
                new Row(
                        "`status` on " + WORKLOADS + " workloads",
                        status(data.namespace(WORKLOADS)),
                        "the small sample",
                        small,
                        "s",
                        2));
    }

    private Runs status(Path engagement) {
        programs.seconds(programs.metes("status", engagement));
        return programs.measure(programs.metes("status", engagement));
    }
}
