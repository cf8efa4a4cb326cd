package app.metes.cli;

import app.metes.model.BadInput;
import app.metes.workbench.Engagement;
import app.metes.workbench.assess.MaskSecrets;
import app.metes.workbench.edit.Redo;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
        name = "redo",
        description = "Restore the edit that was last undone.",
        footer = {"", "Example:", "  metes redo worker.metes"})
@SuppressWarnings("NullAway.Init")
final class RedoCommand implements Runnable {
    @Mixin
    private final Terminal terminal = new Terminal();

    @Parameters(paramLabel = "FILE", description = "The engagement file.")
    private Path file;

    @Override
    public void run() {
        try (Engagement engagement = Engagement.open(file)) {
            String summary = new Redo(engagement).run().orElseThrow(() -> new BadInput(file + " has nothing to redo."));
            terminal.print("Redid: " + new MaskSecrets(engagement).run(summary));
        }
    }
}
