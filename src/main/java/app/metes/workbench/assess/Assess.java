package app.metes.workbench.assess;

import app.metes.evidence.StoredEvidence;
import app.metes.evidence.WatchedLookup;
import app.metes.model.Key;
import app.metes.model.Progress;
import app.metes.model.record.Snapshot;
import app.metes.workbench.Engagement;
import java.time.LocalDate;
import java.time.ZoneOffset;
import org.jspecify.annotations.Nullable;

/** Computes the assessment of the engagement as it stands. */
public record Assess(Engagement engagement) {
    /** @param revision null for the last */
    public Assessed run(@Nullable Key revision, Progress progress) {
        Snapshot snapshot = engagement.snapshot();
        return Assessed.of(
                snapshot,
                revision,
                new WatchedLookup(new StoredEvidence(engagement.file(), snapshot, true), progress),
                LocalDate.now(ZoneOffset.UTC));
    }
}
