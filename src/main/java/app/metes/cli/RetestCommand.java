package app.metes.cli;

import app.metes.model.English;
import app.metes.workbench.Engagement;
import app.metes.workbench.edit.StartRetest;
import app.metes.workbench.kit.PrepareRetest;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "retest",
        description = "Start a new revision from the last, renew its permits, and write the kit that tests it.",
        footer = {"", "Example:", "  metes retest worker.metes --title \"Socket removed\" -o kit2"})
@SuppressWarnings("NullAway.Init")
final class RetestCommand implements Runnable {
    @Mixin
    private final Terminal terminal = new Terminal();

    @Parameters(paramLabel = "FILE", description = "The engagement file.")
    private Path file;

    @Option(names = "--title", paramLabel = "TEXT", description = "What changed.")
    private @Nullable String title;

    @Mixin
    private final ForceOption force = new ForceOption();

    @Option(
            names = {"-o", "--output"},
            paramLabel = "DIR",
            description = "Write its kit into this new or empty folder. Where no test may run, the kit only reads.")
    private @Nullable Path folder;

    @Option(names = "--no-renew", description = "Let the last revision's permits and exclusions lapse.")
    private boolean lapse;

    @Override
    public void run() {
        try (Engagement engagement = Engagement.open(file)) {
            if (folder == null) {
                terminal.print(
                        "Started revision " + new StartRetest(engagement).run(title, !lapse)
                                + ". Write its kit with 'metes kit', or import its configuration and results. Correct any stated version that has changed.");
                return;
            }
            PrepareRetest.Prepared prepared =
                    new PrepareRetest(engagement).run(title, !lapse, force.target(folder), terminal.progress());
            terminal.print("Revision " + prepared.revision() + " is ready for the kit's results.");
            KitCommand.report(terminal, prepared.kit(), folder);
            if (!prepared.waiting().isEmpty()) {
                terminal.tell("No authority covers " + English.list(prepared.waiting())
                        + " on it. Run 'metes propose --approve', and then write a new kit.");
            }
        }
    }
}
