package app.metes.cli;

import app.metes.model.Key;
import app.metes.model.record.Frame;
import app.metes.seal.key.Signer;
import app.metes.workbench.handover.WriteReport;
import java.nio.file.Path;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "report",
        description = "Write the assessment as a PDF. Without a key it is marked as a draft.",
        footer = {"", "Example:", "  metes report worker.metes -o worker.pdf --key assessor.p12"})
@SuppressWarnings("NullAway.Init")
final class ReportCommand implements Runnable {
    @Mixin
    private final Terminal terminal = new Terminal();

    @Mixin
    private final ForceOption force = new ForceOption();

    @Mixin
    private final KeyOptions key = new KeyOptions();

    @Mixin
    private final EngagementArgument engagement = new EngagementArgument();

    @Option(
            names = {"-o", "--output"},
            required = true,
            paramLabel = "OUT.pdf",
            description = "Where to write the PDF.")
    private Path out;

    @Option(
            names = "--paper",
            paramLabel = "a4|letter",
            description = "The paper size. Default: the engagement's, or A4.")
    private Frame.@Nullable Paper paper;

    @Option(
            names = "--finding",
            paramLabel = "KEY",
            description = "Write this finding alone, for the team that must fix it.")
    private @Nullable Key finding;

    @Override
    public void run() {
        WriteReport.Written written = engagement.with((open, revision) -> new WriteReport(open)
                .run(
                        new WriteReport.Request(force.target(out), key.source(terminal), revision, paper, finding),
                        terminal.progress(),
                        this::warn));
        Signer signer = written.signer();
        terminal.print("Wrote " + out + (signer == null ? " as a draft" : ", signed by " + signer.name())
                + (finding != null
                        ? "."
                        : ". Conclusion: " + written.conclusion().title().toLowerCase(Locale.ROOT) + "."));
    }

    private void warn(WriteReport.Draft draft) {
        if (finding == null) {
            draft.checklist().forEach(item -> terminal.tell(item.concern().title() + ": " + item.text()));
        }
        draft.warnings().forEach(warning -> terminal.tell("Warning: " + warning));
    }
}
