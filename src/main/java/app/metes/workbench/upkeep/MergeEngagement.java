package app.metes.workbench.upkeep;

import app.metes.model.BadInput;
import app.metes.model.Progress;
import app.metes.model.Records;
import app.metes.model.assessment.Issue;
import app.metes.model.record.Edit;
import app.metes.model.record.Keeping;
import app.metes.model.record.Snapshot;
import app.metes.seal.key.Trust;
import app.metes.seal.reply.SignedReply;
import app.metes.store.Merge;
import app.metes.store.MergeSummary;
import app.metes.workbench.Engagement;
import app.metes.workbench.handover.ReadIssues;
import app.metes.workbench.review.Replies;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Brings a colleague's copy into the engagement. The other file is never written. */
public record MergeEngagement(Engagement engagement) {
    /** What {@link #run} would do. Nothing is changed. */
    public MergeSummary preview(Path other) {
        try (Merge merge = new Merge(engagement.file(), other)) {
            refuseAlteredWords(merge, other);
            return withRivalIssues(merge.preview(), merge);
        }
    }

    /** It cannot be undone. Cancelled or killed, it leaves the engagement as it was. */
    public MergeSummary run(Path other, Progress progress) {
        try (Merge merge = new Merge(engagement.file(), other)) {
            refuseAlteredWords(merge, other);
            Snapshot ours = engagement.snapshot();
            Snapshot theirs = merge.theirRecords();
            MergeSummary summary = merge.run(progress);
            Keeping keeping = new Keeping(engagement.snapshot());
            List<Edit> meanwhile = Stream.concat(
                            keeping.afterMerging(ours, theirs).stream(), keeping.afterMerging(theirs, ours).stream())
                    .toList();
            if (!meanwhile.isEmpty() && !summary.changes().isEmpty()) {
                engagement.file().commit("Keep the merged decisions for the earlier revision", meanwhile);
            }
            return withRivalIssues(summary, merge);
        }
    }

    private MergeSummary withRivalIssues(MergeSummary summary, Merge merge) {
        Issue next = summary.reports() == 0 ? Issue.FIRST : new ReadIssues(engagement).nextWith(merge.theirReports());
        if (next.alsoSupersedes().isEmpty()) {
            return summary;
        }
        String note = "The copies signed reports apart, and none of these supersedes another: " + next.namesOf(true)
                + ". Sign a new report. It will be issue " + next.number() + ", and will supersede each of them.";
        return Records.with(
                summary,
                MergeSummary::notes,
                Stream.concat(summary.notes().stream(), Stream.of(note)).toList());
    }

    private void refuseAlteredWords(Merge merge, Path other) {
        Replies before = Replies.in(engagement.snapshot(), engagement.file().id(), Trust.NOBODY);
        Replies after = Replies.in(merge.records(), engagement.file().id(), Trust.NOBODY);
        Set<SignedReply.Body> kept =
                after.sound().stream().map(SignedReply::body).collect(Collectors.toSet());
        Stream.concat(
                        after.problems().stream()
                                .filter(problem -> !before.problems().contains(problem)),
                        before.sound().stream()
                                .filter(reply -> !kept.contains(reply.body()))
                                .map(reply -> "The reply of " + reply.signer().name() + " would be removed."))
                .findFirst()
                .ifPresent(problem -> {
                    throw new BadInput(
                            other + " would change what a reviewer signed, so nothing was merged. " + problem);
                });
    }
}
