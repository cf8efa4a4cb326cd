package app.metes.workbench.assess;

import app.metes.judge.checklist.Checklist;
import app.metes.model.assessment.Assessment;
import app.metes.model.assessment.ChecklistItem;
import app.metes.model.assessment.SignedLetter;
import app.metes.model.record.Snapshot;
import app.metes.secret.Masking;
import java.util.List;

/**
 * An assessment with the records from which it was computed.
 *
 * @param snapshot unmasked, for editing
 * @param assessment masked
 */
public record Assessed(Snapshot snapshot, Assessment assessment, Masking masking) {
    public boolean isSameAs(Assessed other) {
        return snapshot.equals(other.snapshot)
                && assessment.equals(other.assessment)
                && masking.learnt().equals(other.masking.learnt());
    }

    /** Masked. Only signing needs it, so it is worked out when it is asked for. */
    public List<ChecklistItem> checklist(List<SignedLetter> letters) {
        return masking.maskAll(Checklist.of(snapshot.asOf(assessment.revision()), assessment, letters));
    }
}
