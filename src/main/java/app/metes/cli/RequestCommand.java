package app.metes.cli;

import app.metes.model.English;
import app.metes.workbench.assess.Assess;
import app.metes.workbench.kit.ListRequests;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "request",
        description = "Write the list of evidence still needed, each item with the command that produces it.",
        footer = {"", "Example:", "  metes request worker.metes -o request.md"})
@SuppressWarnings("NullAway.Init")
final class RequestCommand implements Runnable {
    @Mixin
    private final Terminal terminal = new Terminal();

    @Mixin
    private final EngagementArgument engagement = new EngagementArgument();

    @Mixin
    private final ForceOption force = new ForceOption();

    @Option(
            names = {"-o", "--output"},
            required = true,
            paramLabel = "OUT.md",
            description = "The list, in Markdown, for the customer.")
    private Path out;

    @Override
    public void run() {
        int count = engagement.with((open, revision) -> ListRequests.write(
                        open, new Assess(open).run(revision, terminal.progress()), force.target(out))
                .size());
        terminal.print("Wrote " + English.count(count, "request") + " to " + out + ".");
    }
}
