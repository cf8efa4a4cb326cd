package app.metes.bench;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/** The time to import a log, and the room that it then takes. */
record Imports(Programs programs, Data data) {
    private record Imported(Runs seconds, Path engagement) {}

    List<Row> falco(int events) {
        Path log = data.falco(events);
        String contents = Row.count(events) + " Falco events, " + Math.round(megabytes(log)) + " MB";
        Runs gzip = gzip(log);
        Imported alone = imported(log, data::empty, false);
        return List.of(
                new Row("Import " + contents, alone.seconds(), "`gzip -1`", gzip, "s", 1),
                size(log, alone.engagement()),
                new Row(
                        "Import them and give the first `status`",
                        imported(log, this::sample, true).seconds(),
                        "`gzip -1`",
                        gzip,
                        "s",
                        1.25));
    }

    List<Row> transcripts(int megabytes) {
        Path log = data.folder().resolve("transcript-" + megabytes + ".jsonl");
        try (Writer out = Files.newBufferedWriter(log)) {
            TranscriptLog.write(out, megabytes, 1);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        programs.seconds(programs.command("sync", "--file-system", log));
        String work = "Import " + Row.count(megabytes) + " MB of transcripts and give the first `status`";
        return List.of(new Row(work, imported(log, this::sample, true).seconds(), "`gzip -1`", gzip(log), "s", 1.25));
    }

    List<Row> audit(int lines) {
        Path log = data.audit(lines);
        Runs ausearch = Runs.of(programs.seconds(programs.command("ausearch", "-i", "--input", log)));
        Imported imported = imported(log, data::empty, false);
        String work = "Import " + Row.count(lines) + " audit lines, " + Math.round(megabytes(log)) + " MB";
        return List.of(
                new Row(work, imported.seconds(), "`ausearch -i`", ausearch, "s", 0.25),
                size(log, imported.engagement()));
    }

    List<Row> tenTimes(int events) {
        Runs small = imported(data.falco(events), data::empty, false).seconds();
        Runs large = imported(data.falco(10 * events), data::empty, false).seconds();
        return List.of(new Row(
                "Import " + Row.count(10L * events) + " Falco events", large, Row.count(events), small, "s", 11));
    }

    private Runs gzip(Path log) {
        return programs.measure(programs.command("gzip", "-1", "--stdout", log));
    }

    /** It has a policy, fixtures and attempts, so the rules have questions for the log. */
    private Path sample() {
        return data.copy(data.sample());
    }

    private Imported imported(Path log, Supplier<Path> into, boolean withStatus) {
        List<Path> engagements = new ArrayList<>();
        Runs seconds = programs.measure(() -> {
            engagements.add(into.get());
            return programs.seconds(programs.metes("import", engagements.getLast(), log, "--source", "host"))
                    + (withStatus ? programs.seconds(programs.metes("status", engagements.getLast())) : 0);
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
                Runs.of(megabytes(engagement)),
                "`zstd -3`",
                Runs.of(megabytes(programs.output())),
                "MB",
                1.5);
    }

    private static double megabytes(Path file) {
        return file.toFile().length() / 1e6;
    }
}
