package app.metes.cli;

import app.metes.model.English;
import app.metes.workbench.fix.Fix;
import app.metes.workbench.fix.Harden;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "harden",
        description = "Write the whole corrected run command, Compose file or manifest, and predict its verdict.",
        footer = {
            "",
            "It keeps what the owner permitted, writes no secret, and changes nothing in the engagement.",
            "",
            "Example:",
            "  metes harden worker.metes -o hardened.sh"
        })
@SuppressWarnings("NullAway.Init")
final class HardenCommand implements Runnable {
    @Mixin
    private final Terminal terminal = new Terminal();

    @Mixin
    private final EngagementArgument engagement = new EngagementArgument();

    @Mixin
    private final ForceOption force = new ForceOption();

    @Option(
            names = {"-o", "--output"},
            required = true,
            paramLabel = "OUT",
            description = "A shell script for a container, or YAML for Compose and Kubernetes.")
    private Path out;

    @Option(names = "--json", description = "Print what it closes, and the prediction, as JSON.")
    private boolean json;

    @Override
    public void run() {
        Fix fix = engagement.with((open, revision) -> {
            Fix prepared = new Harden(open).prepare(revision, terminal.progress());
            new Harden(open).write(prepared, force.target(out));
            return prepared;
        });
        if (json) {
            terminal.json(fix);
            return;
        }
        terminal.print("Wrote the corrected " + fix.configuration().form().noun() + " for "
                + English.list(fix.configuration().workloads()) + " to " + out + ".");
        for (Fix.Chapter chapter : fix.chapters()) {
            terminal.print("\n" + chapter.heading() + ":");
            chapter.lines().forEach(line -> terminal.print("  - " + line));
        }
        terminal.print("\nPrediction: " + fix.prediction());
    }
}
