package app.metes.cli;

import app.metes.model.BadInput;
import app.metes.model.English;
import app.metes.model.Key;
import app.metes.model.assessment.Brief;
import app.metes.model.record.Frame;
import app.metes.seal.key.KeySource;
import app.metes.seal.key.Signer;
import app.metes.workbench.handover.WriteBrief;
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

    @Option(
            names = "--brief",
            description =
                    "Write two pages that the owner can show to their own customers, from the report that was last signed.")
    private boolean brief;

    @Option(names = "--name", paramLabel = "NAME", description = "With --brief: what those customers call the sandbox.")
    private @Nullable String name;

    @Override
    public void run() {
        if (brief ? finding != null : name != null) {
            throw new BadInput(brief ? "Give --brief or --finding, not both." : "--name goes with --brief.");
        }
        if (brief) {
            writeBrief();
        } else {
            writeReport();
        }
    }

    private void writeBrief() {
        KeySource source = key.source(terminal);
        WriteBrief.Made made = engagement.with((open, revision) ->
                new WriteBrief(open).run(new WriteBrief.Request(force.target(out), source, revision, paper, name)));
        made.warnings().forEach(warning -> terminal.tell("Warning: " + warning));
        Brief.Extract report = made.brief().report();
        terminal.print("Wrote " + out + ", " + (source == null ? "a draft of the" : "the signed") + " brief of issue "
                + report.issue() + ". Conclusion: "
                + English.inSentence(report.conclusion().title()) + ".");
    }

    private void writeReport() {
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
