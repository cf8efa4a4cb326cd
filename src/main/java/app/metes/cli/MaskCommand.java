package app.metes.cli;

import app.metes.workbench.Engagement;
import app.metes.workbench.upkeep.MaskValue;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
        name = "mask",
        description = {
            "Mask a secret that Metes did not recognise, in all output from now on. Evidence is not changed.",
            "The secret comes from a prompt or METES_SECRET, never from an argument."
        },
        footer = {"", "Example:", "  metes mask worker.metes"})
@SuppressWarnings("NullAway.Init")
final class MaskCommand implements Runnable {
    @Mixin
    private final Terminal terminal = new Terminal();

    @Parameters(paramLabel = "FILE", description = "The engagement file.")
    private Path file;

    @Override
    public void run() {
        try (Engagement engagement = Engagement.open(file)) {
            terminal.print(
                    new MaskValue(engagement).run(terminal.secret("mask"))
                            ? "It is masked from now on. Files that were written earlier still hold it."
                            : "It is masked already.");
        }
    }
}
