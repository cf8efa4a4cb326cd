package app.metes.bench;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** The time to import a log, and the room that it then takes. */
record Imports(Programs programs, Data data) {
    private record Imported(double seconds, Path engagement) {}

    List<Row> falco(int events) {
        Path log = data.falco(events);
        Imported imported = imported(log);
        double gzip = programs.median(programs.command("gzip", "-1", "--stdout", log));
        return List.of(
                new Row(
                        "Import " + Row.count(events) + " Falco events, " + Math.round(megabytes(log)) + " MB",
                        imported.seconds(),
                        "`gzip -1`",
                        gzip,
                        "s",
                        1),
                size(log, imported.engagement()));
    }

    List<Row> audit(int lines) {
        Path log = data.audit(lines);
        Imported imported = imported(log);
        double ausearch = programs.seconds(programs.command("ausearch", "-i", "--input", log));
        return List.of(
                new Row(
                        "Import " + Row.count(lines) + " audit lines, " + Math.round(megabytes(log)) + " MB",
                        imported.seconds(),
                        "`ausearch -i`",
                        ausearch,
                        "s",
                        0.25),
                size(log, imported.engagement()));
    }

    List<Row> tenTimes(int events) {
        double small = imported(data.falco(events)).seconds();
        double large = imported(data.falco(10 * events)).seconds();
        return List.of(new Row(
                "Import " + Row.count(10L * events) + " Falco events", large, Row.count(events), small, "s", 11));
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
