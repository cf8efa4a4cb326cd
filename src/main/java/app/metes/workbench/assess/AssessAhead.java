package app.metes.workbench.assess;

import app.metes.evidence.Import;
import app.metes.model.BadInput;
import app.metes.model.Progress;
import app.metes.model.assessment.ReviewShare;
import app.metes.model.record.Case;
import app.metes.model.record.Evidence;
import app.metes.model.record.Snapshot;
import app.metes.workbench.Engagement;
import java.util.List;
import java.util.function.Function;

/**
 * Leaves the next assessment in the cache after the import of a long log. That import has tried the rules and answered their questions,
 * so it takes a moment here, and several times as long in a new process.
 */
public record AssessAhead(Engagement engagement) {
    private static final long LONG = 16 << 20;

    /** Does nothing where another long file might have to be read again, or where the plan has no case yet. */
    public void run(Import.Result result, Function<Assessed, List<ReviewShare>> reviews, Progress progress) {
        Snapshot records = engagement.snapshot();
        List<Evidence> large =
                records.evidence().stream().filter(item -> item.size() > LONG).toList();
        boolean foreseen = large.size() == 1
                && MaskSecrets.isLog(large.getFirst())
                && !records.all(Case.class).isEmpty()
                && result.items().stream()
                        .anyMatch(item -> item.status() == Import.Fate.IMPORTED
                                && item.evidence()
                                        .label()
                                        .equals(large.getFirst().label()));
        try {
            if (foreseen) {
                Recall recall = new Recall(engagement);
                Assessed assessed = recall.afresh(null, progress);
                recall.reviews(null, () -> reviews.apply(assessed));
            }
        } catch (BadInput _) {
            // The import itself is done, and the next assessment will say what is wrong.
        }
    }
}
