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

    @Option(
            names = "--collect-only",
            description = "Write a kit that only reads. It needs no authority, test or evidence.")
    private boolean collectOnly;

    @Override
    public void run() {
        RunKit kit = engagement.with((open, revision) -> collectOnly
                ? new WriteKit(open).collectOnly(force.target(folder), revision, terminal.progress())
                : new WriteKit(open).run(force.target(folder), revision, terminal.progress()));
        report(terminal, kit, folder);
    }

    static void report(Terminal terminal, RunKit kit, Path folder) {
        kit.leftOut().forEach(why -> terminal.tell("Left out " + why));
        kit.warnings().forEach(warning -> terminal.tell("Warning: " + warning));
        terminal.print("Wrote a kit "
                + (kit.cases().isEmpty()
                        ? "that only reads"
                        : "for " + kit.cases().stream().map(Key::text).collect(Collectors.joining(", ")))
                + ". Start with " + folder.resolve("README.txt") + ".");
    }
}
