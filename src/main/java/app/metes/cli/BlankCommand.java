package app.metes.cli;

import app.metes.model.BadInput;
import app.metes.model.English;
import app.metes.store.Removal;
import app.metes.workbench.Engagement;
import app.metes.workbench.assess.MaskSecrets;
import app.metes.workbench.upkeep.BlankValue;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "blank",
        description = {
            "Remove a secret that was typed by mistake from every record, past and present. It cannot be undone.",
            "The secret comes from a prompt or METES_SECRET, never from an argument."
        },
        footer = {"", "Example:", "  metes blank worker.metes --reason 'A password pasted into a note'"})
@SuppressWarnings("NullAway.Init")
final class BlankCommand implements Runnable {

    @Mixin
    private final Terminal terminal = new Terminal();

    @Parameters(paramLabel = "FILE", description = "The engagement file.")
    private Path file;

    @Option(names = "--reason", paramLabel = "TEXT", description = "Why. It stays in the history.")
    private String reason = "";

    @Option(names = "--dry-run", description = "Say where the secret is, and change nothing.")
    private boolean dryRun;

    @Override
    public void run() {
        try (Engagement engagement = Engagement.open(file)) {
            BlankValue blank = new BlankValue(engagement);
            Removal.Blanked blanked =
                    dryRun ? blank.preview(terminal.secret("blank")) : blank.run(terminal.secret("blank"), reason);
            if (blanked.values() == 0) {
                throw new BadInput("No record of " + file + " holds that text, now or in its history. If it is in"
                        + " evidence, which is never altered, use 'metes purge'.");
            }
            terminal.print((dryRun ? "Would blank it in " : "Blanked it in ") + English.count(blanked.values(), "value")
                    + ":");
            new MaskSecrets(engagement).run(blanked.places()).forEach(place -> terminal.print("  " + place));
            if (!blanked.reports().isEmpty()) {
                terminal.print((dryRun ? "Would remove " : "Removed ")
                        + English.count(blanked.reports().size(), "filed PDF") + " that could quote it.");
            }
            terminal.print("Other copies keep it until they merge this one. Exported files always keep it.");
        }
    }
}
