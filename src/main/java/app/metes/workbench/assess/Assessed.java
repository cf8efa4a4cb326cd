package app.metes.workbench.assess;

import app.metes.judge.Judge;
import app.metes.judge.checklist.Checklist;
import app.metes.model.Key;
import app.metes.model.assessment.Assessment;
import app.metes.model.assessment.ChecklistItem;
import app.metes.model.record.EvidenceLookup;
import app.metes.model.record.Snapshot;
import app.metes.secret.Masking;
import java.time.LocalDate;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An assessment with the records from which it was computed.
 *
 * @param snapshot unmasked, for editing
 * @param assessment masked
 */
public record Assessed(Snapshot snapshot, Assessment assessment, Masking masking) {
    public static Assessed of(Snapshot snapshot, @Nullable Key revision, EvidenceLookup lookup, LocalDate today) {
        Assessment assessment = Judge.assess(snapshot, revision, lookup, today);
        Masking masking = Masking.of(snapshot, lookup);
        return new Assessed(snapshot, masking.maskAll(assessment), masking);
    }

    /** Masked. Only signing needs it, so it is worked out when it is asked for. */
    public List<ChecklistItem> checklist() {
        return masking.maskAll(Checklist.of(snapshot, assessment));
    }
}
