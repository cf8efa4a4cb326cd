package app.metes.cli;

import app.metes.workbench.Engagement;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
        name = "new",
        description = "Create an engagement file. Never overwrites.",
        footer = {"", "Example:", "  metes new worker.metes"})
@SuppressWarnings("NullAway.Init")
final class NewCommand implements Runnable {
    @Mixin
    private final Terminal terminal = new Terminal();

    @Parameters(paramLabel = "FILE", description = "The file to create, usually *.metes.")
    private Path file;

    @Override
    public void run() {
        Engagement.create(file).close();
        terminal.print("Created " + file + ".");
    }
}
