package app.metes.workbench;

import app.metes.model.assessment.Subject;
import app.metes.store.log.HistoryItem;
import java.util.List;

/** Who changed what, the latest change first. */
public record ReadHistory(Engagement engagement) {
    public List<HistoryItem> run(int limit) {
        return engagement.file().history(null, limit);
    }

    /** The changes to one record, which may since have been removed. */
    public List<HistoryItem> run(Subject about, int limit) {
        return engagement.file().history(about, limit);
    }
}
