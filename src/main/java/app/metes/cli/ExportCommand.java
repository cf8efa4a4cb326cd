package app.metes.cli;

import app.metes.workbench.handover.ExportEngagement;
import app.metes.workbench.handover.ExportFormat;
import java.nio.file.Path;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "export",
        description = "Export the assessment or its records for other tools, with secrets masked.",
        footer = {"", "Example:", "  metes export worker.metes --format sarif -o worker.sarif"})
@SuppressWarnings("NullAway.Init")
final class ExportCommand implements Runnable {
    @Mixin
    private final Terminal terminal = new Terminal();

    @Mixin
    private final ForceOption force = new ForceOption();

    @Mixin
    private final EngagementArgument engagement = new EngagementArgument();

    @Option(
            names = "--format",
            required = true,
            paramLabel = "FORMAT",
            description = "One of plan, json, csv, docx, html or sarif.")
    private ExportFormat format;

    @Option(
            names = {"-o", "--output"},
            required = true,
            paramLabel = "OUT",
            description = "Where to write it.")
    private Path out;

    @Override
    public void run() {
        List<String> warnings = engagement.with((open, revision) ->
                new ExportEngagement(open).run(format, force.target(out), revision, terminal.progress()));
        warnings.forEach(warning -> terminal.tell("Warning: " + warning));
        terminal.print("Wrote " + out + ".");
    }
}
