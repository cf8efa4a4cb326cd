package app.metes.workbench.edit;

import app.metes.model.BadInput;
import app.metes.model.record.Edit;
import app.metes.model.record.Entry;
import app.metes.model.record.Evidence;
import app.metes.model.record.Keeping;
import app.metes.model.record.RecordChecks;
import app.metes.model.record.Snapshot;
import app.metes.workbench.Engagement;
import java.util.ArrayList;
import java.util.List;

/** Adds, changes and removes records, as one change that can be undone. */
public record EditRecords(Engagement engagement) {
    /**
     * @param summary for the history and the Undo menu, such as "Rename case C1"
     * @return the records afterwards
     * @throws BadInput for a blank or duplicate key, for removing a record that others refer to, and for deleting an
     *     approved case
     */
    public Snapshot run(String summary, List<Edit> edits) {
        edits.forEach(edit -> RecordChecks.refusal(edit).ifPresent(problem -> {
            throw new BadInput(problem);
        }));
        Snapshot records = engagement.snapshot();
        List<Edit> all = new ArrayList<>(new Keeping(records).with(Amendments.recorded(records, edits)));
        if (edits.stream().anyMatch(EditRecords::changesEvidence)) {
            all.addAll(new Retractions(engagement).tracesOf(records.after(edits)));
        }
        return engagement.file().commit(summary, all);
    }

    private static boolean changesEvidence(Edit edit) {
        return edit instanceof Edit.Update(Evidence _, Entry _) || edit instanceof Edit.Remove(Evidence _);
    }
}
