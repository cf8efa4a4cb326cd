package app.metes.cli;

import app.metes.model.BadInput;
import app.metes.model.English;
import app.metes.model.Key;
import app.metes.seal.key.Signer;
import app.metes.workbench.Engagement;
import app.metes.workbench.handover.WriteDecisionSheet;
import app.metes.workbench.handover.WriteLetter;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "letter",
        description = {
            "Write the letter of authority, by which the owner gives permission to test.",
            "With --decisions, write the sheet of their permits, exclusions and answers instead.",
            "The owner signs either with 'metes sign'. Then 'metes file' keeps it as evidence."
        },
        footer = {
            "",
            "Example:",
            "  metes letter worker.metes -o letter.pdf",
            "  metes sign letter.pdf -o signed-letter.pdf --key owner.p12 --as owner",
            "  metes file worker.metes signed-letter.pdf"
        })
@SuppressWarnings("NullAway.Init")
final class LetterCommand implements Runnable {
    @Mixin
    private final Terminal terminal = new Terminal();

    @Mixin
    private final ForceOption force = new ForceOption();

    @Mixin
    private final KeyOptions key = new KeyOptions();

    @Parameters(paramLabel = "FILE", description = "The engagement file.")
    private Path file;

    @Option(
            names = {"-o", "--output"},
            required = true,
            paramLabel = "OUT.pdf",
            description = "Where to write it.")
    private Path out;

    @Option(names = "--authority", paramLabel = "KEY", description = "The authority to write out. Default: the last.")
    private @Nullable Key authority;

    @Option(names = "--decisions", description = "Write the owner's decision sheet in place of the letter.")
    private boolean decisions;

    @Option(
            names = "--revision",
            paramLabel = "KEY",
            description = "With --decisions: the revision. Default: the last.")
    private @Nullable Key revision;

    @Override
    public void run() {
        if (decisions ? authority != null || key.isGiven() : revision != null) {
            throw new BadInput(
                    decisions
                            ? "--decisions takes no --authority and no key. Only the owner signs the sheet, with 'metes sign'."
                            : "--revision goes with --decisions. A letter is for an authority.");
        }
        if (decisions) {
            writeSheet();
        } else {
            writeLetter();
        }
    }

    private void writeSheet() {
        try (Engagement engagement = Engagement.open(file)) {
            WriteDecisionSheet.Written written =
                    new WriteDecisionSheet(engagement).run(force.target(out), revision, terminal.progress());
            written.warnings().forEach(warning -> terminal.tell("Warning: " + warning));
            terminal.print("Wrote " + out + ", with " + English.count(written.decisions(), "decision")
                    + " for revision " + written.revision() + ". The owner signs it next: see 'metes letter --help'.");
            if (!written.undecided().isEmpty()) {
                terminal.print("Not decided, and so not on the sheet: " + English.list(written.undecided()) + ".");
            }
        }
    }

    private void writeLetter() {
        try (Engagement engagement = Engagement.open(file)) {
            WriteLetter.Written written =
                    new WriteLetter(engagement).run(force.target(out), authority, key.source(terminal));
            written.warnings().forEach(warning -> terminal.tell("Warning: " + warning));
            Signer signer = written.signer();
            terminal.print("Wrote " + out + ", the letter for authority " + written.authority()
                    + (signer == null ? "" : ", signed by " + signer.name())
                    + ". The owner signs it next: see 'metes letter --help'.");
        }
    }
}
