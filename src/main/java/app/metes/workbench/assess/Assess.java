package app.metes.workbench.assess;

import app.metes.evidence.StoredEvidence;
import app.metes.evidence.WatchedLookup;
import app.metes.judge.Judge;
import app.metes.model.Key;
import app.metes.model.Progress;
import app.metes.model.assessment.Assessment;
import app.metes.model.record.EvidenceLookup;
import app.metes.model.record.Snapshot;
import app.metes.model.record.WorkingCopy;
import app.metes.secret.Masking;
import app.metes.workbench.Engagement;
import java.time.LocalDate;
import java.time.ZoneOffset;
import org.jspecify.annotations.Nullable;

/** Computes the assessment of the engagement as it stands. */
public record Assess(Engagement engagement) {
    /** @param revision null for the last, or in a working copy for the one that was signed */
    public Assessed run(@Nullable Key revision, Progress progress) {
        Snapshot records = engagement.snapshot();
        return of(
                records,
                revision == null
                        ? records.workingCopy().map(WorkingCopy::revision).orElse(null)
                        : revision,
                progress);
    }

    /** @param records as they are, or as an edit would leave them */
    public Assessed of(Snapshot records, @Nullable Key revision, Progress progress) {
        EvidenceLookup lookup = new WatchedLookup(new StoredEvidence(engagement.file(), records, true), progress);
        Assessment assessment = Judge.assess(records, revision, lookup, LocalDate.now(ZoneOffset.UTC));
        Masking masking = new MaskSecrets(engagement).masking(records, lookup, MaskSecrets.Purpose.SCREEN, progress);
        return new Assessed(
                records,
                new ReadSheets(engagement)
                        .weigh(assessment, records, engagement.file().id(), masking),
                masking);
    }
}
