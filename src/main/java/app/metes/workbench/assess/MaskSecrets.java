package app.metes.workbench.assess;

import app.metes.evidence.StoredEvidence;
import app.metes.model.record.Snapshot;
import app.metes.secret.Masking;
import app.metes.store.EngagementFile;
import app.metes.workbench.Engagement;
import java.nio.file.Path;

/** Hides the secret values known from the evidence in anything that is about to be printed. */
public record MaskSecrets(Engagement engagement) {
    /** @param value text, a record, or a list of them */
    public <T> T run(T value) {
        Snapshot records = engagement.snapshot();
        return Masking.of(records, new StoredEvidence(engagement.file(), records, true))
                .maskAll(value);
    }

    /** Also hides the secrets that only another copy's evidence holds. */
    public <T> T run(T value, Path otherCopy) {
        try (Engagement other = new Engagement(EngagementFile.openReadOnly(otherCopy, engagement.author()))) {
            return new MaskSecrets(other).run(run(value));
        }
    }
}
