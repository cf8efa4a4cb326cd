package app.metes.cli;

import app.metes.model.BadInput;
import app.metes.model.English;
import app.metes.model.record.Comment;
import app.metes.model.record.Disagreement;
import app.metes.seal.key.Trust;
import app.metes.store.MergeSummary;
import app.metes.workbench.Engagement;
import app.metes.workbench.FileKind;
import app.metes.workbench.assess.MaskSecrets;
import app.metes.workbench.review.CarryMarks;
import app.metes.workbench.review.MergeReply;
import app.metes.workbench.review.WriteReply;
import app.metes.workbench.upkeep.MergeEngagement;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "merge",
        description =
                "Bring a colleague's copy, or a reviewer's signed reply, into FILE. OTHER is only read. A merge cannot be undone.",
        footer = {"", "Example:", "  metes merge worker.metes /media/stick/worker.metes --dry-run"})
@SuppressWarnings("NullAway.Init")
final class MergeCommand implements Runnable {
    @Mixin
    private final Terminal terminal = new Terminal();

    @Parameters(index = "0", paramLabel = "FILE", description = "The engagement to merge into.")
    private Path file;

    @Parameters(
            index = "1",
            paramLabel = "OTHER",
            description =
                    "Another copy of the same engagement, or a reply. Where FILE is a working copy: an earlier one, whose marks it takes.")
    private Path other;

    @Option(names = "--dry-run", description = "Say what the merge would bring, and change nothing.")
    private boolean dryRun;

    @Option(names = "--json", description = "Print the result as JSON.")
    private boolean json;

    @Override
    public void run() {
        try (Engagement engagement = Engagement.open(file)) {
            FileKind kind = FileKind.of(other);
            if (kind == FileKind.REPLY) {
                mergeReply(new MergeReply(engagement));
            } else if (kind.isBundle()) {
                throw new BadInput(other + " is neither an engagement nor a reviewer's reply. Nothing was merged.");
            } else if (engagement.isUnderReview()) {
                carryMarks(engagement);
            } else {
                mergeCopy(engagement);
            }
        }
    }

    private void mergeReply(MergeReply merge) {
        MergeReply.Brought brought = dryRun
                ? merge.preview(other, Trust.NOBODY, terminal.progress())
                : merge.run(other, Trust.NOBODY, terminal.progress());
        if (json) {
            terminal.json(brought);
        } else if (brought.comments().isEmpty()) {
            terminal.print(file + " already holds everything in " + other + ".");
        } else {
            terminal.print((dryRun ? "Would merge " : "Merged ") + other + ". " + brought.summary());
            brought.disagreements()
                    .forEach(entry -> terminal.print("Disagreement " + entry.key() + ": " + entry.question()));
            SignatureText.of(brought.signature()).forEach(terminal::print);
            terminal.print("");
            terminal.print("Compare that fingerprint with the reviewer. 'metes queue' lists what waits for an answer.");
        }
    }

    private void carryMarks(Engagement copy) {
        List<Comment> comments = dryRun ? new CarryMarks(copy).preview(other) : new CarryMarks(copy).run(other);
        if (json) {
            terminal.json(new MaskSecrets(copy).run(Map.of("comments", comments)));
        } else {
            terminal.print(
                    (dryRun ? "Would bring " : "Brought ") + WriteReply.tally(comments) + " from " + other + ".");
        }
    }

    private void mergeCopy(Engagement engagement) {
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
