package app.metes.cli;

import app.metes.model.English;
import app.metes.model.Records;
import app.metes.model.assessment.Drift;
import app.metes.model.assessment.Retest;
import app.metes.seal.key.SealState;
import app.metes.workbench.handover.CheckDrift;
import app.metes.workbench.handover.TrustedCertificates;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "drift",
        description = "Say whether a signed assessment still fits this configuration.",
        footer = {
            "",
            "Exit status: 0 it fits, 1 it has drifted, the files leave out an assessed workload or the PDF fails"
                    + " its check, 2 bad input or usage.",
            "",
            "Example:",
            "  metes drift worker.pdf inspect.json version.json --trust assessor.pem"
        })
@SuppressWarnings("NullAway.Init")
final class DriftCommand implements Callable<Integer> {
    /** @param drifted null where the PDF is not intact, and nothing was compared */
    record Report(
            boolean passed,
            SealState pdf,
            List<String> problems,
            @Nullable Boolean drifted,
            List<Drift.Change> interfaces,
            List<Retest.Difference> settings,
            List<Retest.Difference> versions,
            List<Retest.Difference> images,
            List<String> undescribed,
            List<String> untold) {}

    @Mixin
    private final Terminal terminal = new Terminal();

    @Parameters(index = "0", paramLabel = "ASSESSMENT.pdf", description = "The signed assessment.")
    private Path pdf;

    @Parameters(
            index = "1..*",
            arity = "1..*",
            paramLabel = "CONFIG",
            description = "Today's configuration: files, folders or archives.")
    private List<Path> configuration;

    @Option(
            names = "--trust",
            paramLabel = "CERT.pem",
            description = "Also require that every signer is trusted. May be repeated.")
    private List<Path> trusted = new ArrayList<>();

    @Option(names = "--strict", description = "Also fail on a new image, and on what the files do not tell.")
    private boolean strict;

    @Option(names = "--json", description = "Print the result as JSON.")
    private boolean json;

    @Override
    public Integer call() {
        CheckDrift.Result result =
                new CheckDrift().run(pdf, configuration, TrustedCertificates.given(trusted), terminal.progress());
        SealState state = result.check().state();
        Drift drift = Objects.requireNonNullElseGet(result.drift(), () -> Records.blank(Drift.class));
        boolean believed = state == SealState.TRUSTED || (state.intact() && trusted.isEmpty());
        Report report = new Report(
                believed && drift.fits(strict),
                state,
                result.check().problems(),
                result.drift() == null ? null : drift.drifted(),
                drift.interfaces(),
                drift.settings(),
                drift.versions(),
                drift.images(),
                drift.undescribed(),
                drift.untold());
        if (json) {
            terminal.json(report);
        } else {
            print(report);
        }
        return report.passed() ? 0 : MetesCommand.CHECK_FAILED;
    }

    private void print(Report report) {
        terminal.print(pdf + ": " + report.pdf().title() + "."
                + (report.pdf() == SealState.UNTRUSTED && trusted.isEmpty()
                        ? " Give --trust to check who signed it."
                        : ""));
        report.problems().forEach(problem -> Layout.wrap("  ", problem).forEach(terminal::print));
        if (report.drifted() == null) {
            terminal.print("Nothing was compared.");
            return;
        }
        terminal.print(
                report.drifted()
                        ? "The configuration has drifted from the assessment."
                        : !report.undescribed().isEmpty()
                                ? "These files cannot show that the assessment still fits."
                                : "These files show no new or wider interface, and no changed setting or version.");
        for (Drift.Change change : report.interfaces()) {
            terminal.print("  " + change.change().id() + " " + change.key());
            Layout.wrap("    ", change.detail() + " (" + change.at() + ")").forEach(terminal::print);
        }
        Stream.of(report.settings(), report.versions(), report.images())
                .flatMap(List::stream)
                .forEach(one -> terminal.print("  changed " + English.inSentence(one.title()) + " "
                        + English.or(one.before(), "none") + " -> " + English.or(one.after(), "none")));
        if (!report.undescribed().isEmpty()) {
            terminal.print("");
            terminal.print(
                    "The check fails, because no file describes these assessed workloads. Give their configuration.");
            report.undescribed().forEach(name -> terminal.print("  " + name));
        }
        if (!report.untold().isEmpty()) {
            terminal.print("");
            terminal.print("What these files could not tell");
            report.untold().forEach(gap -> Layout.wrap("  - ", gap).forEach(terminal::print));
        }
        if (strict
                && !report.drifted()
                && report.undescribed().isEmpty()
                && !(report.images().isEmpty() && report.untold().isEmpty())) {
            terminal.print("With --strict, a new image or anything that the files do not tell fails the check.");
        }
    }
}
