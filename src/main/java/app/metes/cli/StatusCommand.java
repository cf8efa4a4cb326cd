package app.metes.cli;

import app.metes.workbench.assess.Assessed;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "status",
        description = "Print the assessment. Exits 0 whatever the conclusion.",
        footer = {"", "Example:", "  metes status worker.metes --json"})
final class StatusCommand implements Runnable {
    @Mixin
    private final Terminal terminal = new Terminal();

    @Mixin
    private final EngagementArgument engagement = new EngagementArgument();

    @Option(names = "--json", description = "Print all of it as JSON, with every reason.")
    private boolean json;

    @Override
    public void run() {
        Assessed assessed = engagement.assess(terminal);
        if (json) {
            terminal.json(assessed.assessment());
        } else {
            new StatusText(assessed).lines().forEach(terminal::print);
        }
    }
}
