package app.metes.cli;

import app.metes.model.English;
import app.metes.model.record.Disagreement;
import app.metes.store.MergeSummary;
import app.metes.workbench.Engagement;
import app.metes.workbench.assess.MaskSecrets;
import app.metes.workbench.upkeep.MergeEngagement;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "merge",
        description = "Bring a colleague's copy into FILE. OTHER is only read. A merge cannot be undone.",
        footer = {"", "Example:", "  metes merge worker.metes /media/stick/worker.metes --dry-run"})
@SuppressWarnings("NullAway.Init")
final class MergeCommand implements Runnable {
    @Mixin
    private final Terminal terminal = new Terminal();

    @Parameters(index = "0", paramLabel = "FILE", description = "The engagement to merge into.")
    private Path file;

    @Parameters(index = "1", paramLabel = "OTHER", description = "Another copy of the same engagement.")
    private Path other;

    @Option(names = "--dry-run", description = "Say what the merge would bring, and change nothing.")
    private boolean dryRun;

    @Option(names = "--json", description = "Print the result as JSON.")
    private boolean json;

    @Override
    public void run() {
        try (Engagement engagement = Engagement.open(file)) {
            MergeEngagement merge = new MergeEngagement(engagement);
            MergeSummary summary = dryRun ? merge.preview(other) : merge.run(other, terminal.progress());
            if (summary.bringsNothing() && !json) {
                terminal.print(file + " already holds everything in " + other + ".");
                return;
            }
            MergeSummary masked = new MaskSecrets(engagement).run(summary, other);
            if (json) {
                terminal.json(masked);
            } else {
                print(masked);
            }
        }
    }

    private void print(MergeSummary summary) {
        terminal.print("%s from %s: %s, %s and %s."
                .formatted(
                        dryRun ? "Would merge" : "Merged",
                        other,
                        English.count(summary.changes().size(), "change"),
                        English.count(summary.evidence().size(), "evidence file"),
                        English.count(summary.reports(), "signed PDF")));
        summary.notes().forEach(terminal::print);
        for (Disagreement conflict : summary.conflicts()) {
            terminal.print("");
            terminal.print("Disagreement " + conflict.key() + (conflict.material() ? " (blocks a pass): " : ": ")
                    + conflict.question());
            conflict.positions().forEach(position -> terminal.print("  " + position.by() + ": " + position.says()));
        }
        if (!summary.conflicts().isEmpty()) {
            terminal.print("");
            terminal.print("To settle one, edit the field, or resolve the disagreement to keep the present value.");
        }
    }
}
