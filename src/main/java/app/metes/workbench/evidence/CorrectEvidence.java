package app.metes.workbench.evidence;

import app.metes.evidence.ImportedRecord;
import app.metes.evidence.StoredEvidence;
import app.metes.formats.Formats;
import app.metes.model.English;
import app.metes.model.record.Edit;
import app.metes.model.record.Evidence;
import app.metes.model.record.Snapshot;
import app.metes.workbench.Engagement;
import app.metes.workbench.edit.EditRecords;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;

/** Changes what is said of an imported item, and reads it again where that changes what it yields. */
public record CorrectEvidence(Engagement engagement) {
    /**
     * @return the item as stored
     * @throws BadInput where it cannot be read as corrected; nothing is then changed
     */
    public Evidence run(Evidence before, Evidence after) {
        return run(List.of(before), _ -> after).getFirst();
    }

    /**
     * Corrects many items as one change.
     *
     * @param correction such as giving each the same source or zone
     * @return the items as stored, in the order given
     * @throws BadInput where one cannot be read as corrected, or would pass the limit on a revision's configuration;
     *     nothing is then changed
     */
    public List<Evidence> run(List<Evidence> items, UnaryOperator<Evidence> correction) {
        Snapshot snapshot = engagement.snapshot();
        List<Evidence> all = new ArrayList<>(snapshot.evidence());
        List<Evidence> corrected = new ArrayList<>();
        List<Edit> edits = new ArrayList<>();
        for (Evidence before : items) {
            Evidence after = reread(engagement, snapshot, correction.apply(before));
            corrected.add(after);
            if (!after.equals(before)) {
                edits.add(new Edit.Update(before, after));
                all.replaceAll(item -> item.label().equals(before.label()) ? after : item);
            }
        }
        for (int i = 0; i < items.size(); i++) {
            ImportedRecord.requireRoom(items.get(i), corrected.get(i), all.stream());
        }
        if (!edits.isEmpty()) {
            new EditRecords(engagement)
                    .run(
                            "Correct "
                                    + (items.size() == 1
                                            ? items.getFirst().name()
                                            : English.count(edits.size(), "item")),
                            edits);
        }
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
        return ImportedRecord.of(
                item,
                new StoredEvidence(engagement.file(), snapshot, true).scan(item).reading(),
                snapshot);
    }
}
