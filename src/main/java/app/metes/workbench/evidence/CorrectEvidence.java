package app.metes.workbench.evidence;

import app.metes.evidence.Counted;
import app.metes.evidence.StoredEvidence;
import app.metes.formats.Formats;
import app.metes.model.record.Edit;
import app.metes.model.record.Evidence;
import app.metes.model.record.Snapshot;
import app.metes.workbench.Engagement;
import app.metes.workbench.edit.EditRecords;
import java.util.List;

/** Changes what is said of an imported item, and reads it again where that changes what it yields. */
public record CorrectEvidence(Engagement engagement) {
    /**
     * @return the item as stored
     * @throws BadInput where it cannot be read as corrected; nothing is then changed
     */
    public Evidence run(Evidence before, Evidence after) {
        Evidence corrected = reread(engagement, engagement.snapshot(), after);
        new EditRecords(engagement).run("Correct " + before.name(), List.of(new Edit.Update(before, corrected)));
        return corrected;
    }

    /** Every name that an item's format may have. */
    public static List<String> formats() {
        return Formats.names();
    }

    static Evidence reread(Engagement engagement, Snapshot snapshot, Evidence item) {
        if (item.purged() != null) {
            return item;
        }
        return Counted.of(
                item,
                new StoredEvidence(engagement.file(), snapshot, true).scan(item).reading(),
                snapshot);
    }
}
