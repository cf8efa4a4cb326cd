package app.metes.cli;

import app.metes.model.BadInput;
import app.metes.workbench.Engagement;
import app.metes.workbench.assess.MaskSecrets;
import app.metes.workbench.edit.Undo;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
        name = "undo",
        description = "Take back the latest edit, plan or import. Undo stops at a merge or a purge.",
        footer = {"", "Example:", "  metes undo worker.metes"})
@SuppressWarnings("NullAway.Init")
final class UndoCommand implements Runnable {
    @Mixin
    private final Terminal terminal = new Terminal();

    @Parameters(paramLabel = "FILE", description = "The engagement file.")
    private Path file;

    @Override
    public void run() {
        try (Engagement engagement = Engagement.open(file)) {
            String summary = new Undo(engagement)
                    .run()
                    .orElseThrow(() -> new BadInput(file + " has nothing to undo. Undo stops at a merge or a purge."));
            terminal.print("Undid: " + new MaskSecrets(engagement).run(summary));
        }
    }
}
