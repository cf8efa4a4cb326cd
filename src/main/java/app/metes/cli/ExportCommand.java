package app.metes.cli;

import app.metes.model.Key;
import app.metes.workbench.Engagement;
import app.metes.workbench.ExportEngagement;
import app.metes.workbench.ExportFormat;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "export",
        description = "Export the assessment or its records for other tools, with secrets masked.",
        footer = {"", "Example:", "  metes export worker.metes --format sarif -o worker.sarif"})
@SuppressWarnings("NullAway.Init")
final class ExportCommand implements Runnable {
    @Mixin
    private final Terminal terminal = new Terminal();

    @Parameters(index = "0", paramLabel = "FILE", description = "The engagement file.")
    private Path file;

    @Option(names = "--revision", paramLabel = "KEY", description = "The revision to assess. Default: the last.")
    private @Nullable Key revision;

    @Option(
            names = "--format",
            required = true,
            paramLabel = "FORMAT",
            description = "One of plan, json, csv, docx or sarif.")
    private ExportFormat format;

    @Option(
            names = {"-o", "--output"},
            required = true,
            paramLabel = "OUT",
            description = "Where to write it.")
    private Path out;

    @Override
    public void run() {
        try (Engagement open = Engagement.open(file)) {
            new ExportEngagement(open)
                    .run(format, out, revision, terminal.progress())
                    .forEach(warning -> terminal.tell("Warning: " + warning));
            terminal.print("Wrote " + out + ".");
        }
    }
}
