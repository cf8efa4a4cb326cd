package app.metes.cli;

import app.metes.workbench.Engagement;
import app.metes.workbench.edit.ApplyPlan;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
        name = "apply",
        description = "Add or update records by key from a YAML or JSON plan, all or nothing.",
        footer = {
            "",
            "Fields and records that the plan leaves out stay as they are.",
            "",
            "Example:",
            "  metes apply worker.metes plan.yaml"
        })
@SuppressWarnings("NullAway.Init")
final class ApplyCommand implements Runnable {
    @Mixin
    private final Terminal terminal = new Terminal();

    @Parameters(index = "0", paramLabel = "FILE", description = "The engagement file.")
    private Path file;

    @Parameters(index = "1", paramLabel = "PLAN", description = "The plan.")
    private Path plan;

    @Override
    public void run() {
        try (Engagement engagement = Engagement.open(file)) {
            ApplyPlan.Result result = new ApplyPlan(engagement).run(plan);
            result.notices().forEach(terminal::tell);
            terminal.print(
                    result.added() + result.updated() == 0
                            ? "Nothing changed."
                            : "Records: " + result.added() + " added, " + result.updated() + " updated.");
        }
    }
}
