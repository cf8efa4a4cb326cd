package app.metes.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Search and status on the large engagement: the first time, which fills the caches, and from then on. */
record Queries(Programs programs, Data data) {
    List<Row> rows() throws IOException {
        Path log = data.falco(data.events());
        Path large = data.large(data.events());
        double firstSearch = programs.seconds(programs.metes("search", large, Data.RARE));
        if (!Files.readString(programs.output()).contains(Data.RARE)) {
            throw new IllegalStateException("The search did not find " + Data.RARE);
        }
        double search = programs.median(programs.metes("search", large, Data.RARE));
        double grep = programs.median(programs.command("grep", "-F", Data.RARE, log))
                + programs.median(programs.metes("--version"));
        double firstStatus = programs.seconds(programs.metes("status", large));
        double status = programs.median(programs.metes("status", large));
        double small = programs.median(programs.metes("status", data.sample()));
        String peer = "`grep -F` and `metes --version`";
        return List.of(
                new Row("Search for a rare string", search, peer, grep, "s", 1),
                new Row("The first search, which builds the index", firstSearch, peer, grep, "s", 1),
                new Row("`status` with 200 cases", status, "the small sample", small, "s", 2),
                new Row("The first `status` after the import", firstStatus, "the small sample", small, "s", 2));
    }
}
