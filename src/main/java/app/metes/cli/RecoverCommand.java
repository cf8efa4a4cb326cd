package app.metes.cli;

import app.metes.model.English;
import app.metes.store.Salvaged;
import app.metes.workbench.upkeep.RecoverEngagement;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "recover",
        description = "Save all that can be read from a damaged engagement, and from its backups, into a new file.",
        footer = {"", "Example:", "  metes recover worker.metes -o recovered.metes"})
@SuppressWarnings("NullAway.Init")
final class RecoverCommand implements Runnable {
    @Mixin
    private final Terminal terminal = new Terminal();

    @Mixin
    private final ForceOption force = new ForceOption();

    @Parameters(paramLabel = "FILE", description = "The damaged engagement.")
    private Path file;

    @Option(
            names = {"-o", "--output"},
            required = true,
            paramLabel = "NEW",
            description = "The file to create. An engagement is never overwritten.")
    private Path output;

    @Override
    public void run() {
        Salvaged salvaged = new RecoverEngagement(file).run(force.target(output), terminal.progress());
        terminal.print("Recovered %s, %s and %s into %s."
                .formatted(
                        English.count(salvaged.changes(), "change"),
                        English.count(salvaged.evidence(), "evidence file"),
                        English.count(salvaged.reports(), "signed PDF"),
                        output));
        salvaged.notes().forEach(terminal::print);
        salvaged.losses().forEach(terminal::print);
    }
}
