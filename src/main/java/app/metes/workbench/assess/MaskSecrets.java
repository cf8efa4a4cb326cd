package app.metes.workbench.assess;

import app.metes.evidence.StoredEvidence;
import app.metes.formats.Formats;
import app.metes.formats.log.LogFormat;
import app.metes.model.record.Evidence;
import app.metes.model.record.Snapshot;
import app.metes.secret.Masking;
import app.metes.store.EngagementFile;
import app.metes.workbench.Engagement;
import java.nio.file.Path;
import java.util.List;

/** Hides the secret values known from the evidence in anything that is about to be printed. */
public record MaskSecrets(Engagement engagement) {
    /** @param value text, a record, or a list of them */
    public <T> T run(T value) {
        return masking(engagement.snapshot(), true).maskAll(value);
    }

    /** @param useCache false for what leaves the engagement, since a cache could leave a secret out */
    public Masking masking(Snapshot records, boolean useCache) {
        return Masking.of(records, holders(records), new StoredEvidence(engagement.file(), records, useCache));
    }

    /** No reader of logs names a secret, and so masking never has to parse one. */
    public static List<Evidence> holders(Snapshot records) {
        return records.evidence().stream()
                .filter(item -> Formats.named(item.format())
                        .filter(LogFormat.class::isInstance)
                        .isEmpty())
                .toList();
    }

    /** Also hides the secrets that only another copy's evidence holds. */
    public <T> T run(T value, Path otherCopy) {
        try (Engagement other = new Engagement(EngagementFile.openReadOnly(otherCopy, engagement.author()))) {
            return new MaskSecrets(other).run(run(value));
        }
    }
}
