package app.metes.cli;

import app.metes.guide.SandboxPattern;
import app.metes.workbench.Engagement;
import app.metes.workbench.edit.EditRecords;
import app.metes.workbench.edit.StartFromPattern;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "new",
        description = "Create an engagement file. Never overwrites.",
        footer = {"", "Example:", "  metes new worker.metes --pattern coding-agent"})
@SuppressWarnings("NullAway.Init")
final class NewCommand implements Runnable {
    @Mixin
    private final Terminal terminal = new Terminal();

    @Parameters(paramLabel = "FILE", description = "The file to create, usually *.metes.")
    private Path file;

    @Option(
            names = "--pattern",
            paramLabel = "NAME",
            description = "Fill the claim, the protections and the threat model with text to edit:"
                    + " coding-agent, code-runner, ci-job or evaluation.")
    private @Nullable SandboxPattern pattern;

    @Override
    public void run() {
        try (Engagement engagement = Engagement.create(file)) {
            if (pattern != null) {
                new EditRecords(engagement)
                        .run("Start from a pattern", new StartFromPattern(pattern).edits(engagement.snapshot()));
            }
        }
        terminal.print("Created " + file + ".");
    }
}
