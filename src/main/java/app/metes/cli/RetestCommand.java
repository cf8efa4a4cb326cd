package app.metes.cli;

import app.metes.model.Key;
import app.metes.workbench.Engagement;
import app.metes.workbench.edit.StartRetest;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "retest",
        description = "Start a new revision from the last.",
        footer = {"", "Example:", "  metes retest worker.metes --title \"Socket removed\""})
@SuppressWarnings("NullAway.Init")
final class RetestCommand implements Runnable {
    @Mixin
    private final Terminal terminal = new Terminal();

    @Parameters(paramLabel = "FILE", description = "The engagement file.")
    private Path file;

    @Option(names = "--title", paramLabel = "TEXT", description = "What changed.")
    private @Nullable String title;

    @Override
    public void run() {
        try (Engagement engagement = Engagement.open(file)) {
            Key revision = new StartRetest(engagement).run(title);
            terminal.print(
                    "Started revision " + revision
                            + ". Add it to an authority, then import its configuration and results. Correct any stated version that has changed.");
        }
    }
}
