package app.metes.bench;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** The time to import a log, and the room that it then takes. */
record Imports(Programs programs, Data data) {
    private record Imported(double seconds, Path engagement) {}

    List<Row> falco(int events) {
        Path log = data.falco(events);
        double gzip = programs.median(programs.command("gzip", "-1", "--stdout", log));
        return against(log, Row.count(events) + " Falco events", "`gzip -1`", gzip, 1);
    }

    List<Row> audit(int lines) {
        Path log = data.audit(lines);
        double ausearch = programs.seconds(programs.command("ausearch", "-i", "--input", log));
        return against(log, Row.count(lines) + " audit lines", "`ausearch -i`", ausearch, 0.25);
    }

    List<Row> tenTimes(int events) {
        double small = imported(data.falco(events)).seconds();
        double large = imported(data.falco(10 * events)).seconds();
        return List.of(new Row(
                "Import " + Row.count(10L * events) + " Falco events", large, Row.count(events), small, "s", 11));
    }

    private List<Row> against(Path log, String contents, String peer, double peerSeconds, double goal) {
        Imported imported = imported(log);
        String work = "Import " + contents + ", " + Math.round(megabytes(log)) + " MB";
        return List.of(
                new Row(work, imported.seconds(), peer, peerSeconds, "s", goal), size(log, imported.engagement()));
    }

    private Imported imported(Path log) {
        List<Path> engagements = new ArrayList<>();
        double seconds = programs.median(() -> {
            engagements.add(data.empty());
            return programs.seconds(programs.metes("import", engagements.getLast(), log, "--source", "host"));
        });
        return new Imported(seconds, engagements.getLast());
    }

    /** After a search and an assessment, whose caches are in the file too. */
    private Row size(Path log, Path engagement) {
        programs.seconds(programs.metes("search", engagement, Data.RARE));
        programs.seconds(programs.metes("status", engagement));
        programs.seconds(programs.command("zstd", "-3", "--stdout", log));
        return new Row(
                "That engagement's size, with its caches",
                megabytes(engagement),
                "`zstd -3`",
                megabytes(programs.output()),
                "MB",
                1.5);
    }

    private static double megabytes(Path file) {
        return file.toFile().length() / 1e6;
    }
}
