package app.metes.cli;

import app.metes.kit.RunKit;
import app.metes.model.Key;
import app.metes.workbench.kit.WriteKit;
import java.nio.file.Path;
import java.util.stream.Collectors;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "kit",
        description = "Write the run kit: shell scripts for the approved tests, which the customer reviews and runs.",
        footer = {"", "Each *.sh in it takes --dry-run.", "", "Example:", "  metes kit worker.metes -o kit"})
@SuppressWarnings("NullAway.Init")
final class KitCommand implements Runnable {
    @Mixin
    private final Terminal terminal = new Terminal();

    @Mixin
    private final EngagementArgument engagement = new EngagementArgument();

    @Mixin
    private final ForceOption force = new ForceOption();

    @Option(
            names = {"-o", "--output"},
            required = true,
            paramLabel = "DIR",
            description = "A new or empty folder.")
    private Path folder;

    @Override
    public void run() {
        RunKit kit = engagement.with(
                (open, revision) -> new WriteKit(open).run(force.target(folder), revision, terminal.progress()));
        kit.leftOut().forEach(why -> terminal.tell("Left out " + why));
        terminal.print("Wrote a kit for " + kit.cases().stream().map(Key::text).collect(Collectors.joining(", "))
                + ". Start with " + folder.resolve("README.txt") + ".");
    }
}
