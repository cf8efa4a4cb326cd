package app.metes.store;

import app.metes.model.record.Disagreement;
import app.metes.store.changes.HistoryItem;
import java.util.List;

/**
 * What a merge brings, or would bring.
 *
 * @param changes the other copy's, the latest first
 * @param evidence the names of the files whose bytes arrive
 * @param reports how many signed PDFs arrive
 * @param conflicts the disagreements that it opens
 * @param notes renumbered keys, records kept although one copy removed them, and what the other copy purged or blanked
 * @param erases whether it removes something from this file for good
 */
public record MergeSummary(
        List<HistoryItem> changes,
        List<String> evidence,
        int reports,
        List<Disagreement> conflicts,
        List<String> notes,
        boolean erases) {

    public boolean bringsNothing() {
        return changes.isEmpty() && evidence.isEmpty() && reports == 0;
    }
}
