package app.metes.workbench.bundle;

import app.metes.evidence.StoredEvidence;
import app.metes.evidence.WatchedLookup;
import app.metes.judge.Judge;
import app.metes.model.Progress;
import app.metes.model.assessment.Assessment;
import app.metes.model.assessment.HandOver;
import app.metes.model.record.Evidence;
import app.metes.model.record.EvidenceLookup;
import app.metes.model.record.Snapshot;
import app.metes.seal.bag.BundleContents;
import app.metes.seal.bag.Restorations;
import app.metes.seal.bag.Verdicts;
import app.metes.secret.Masking;
import app.metes.workbench.Engagement;
import app.metes.workbench.assess.MaskSecrets;
import app.metes.workbench.assess.ReadSheets;
import app.metes.workbench.handover.ReadLetters;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.List;

/**
 * Judges a signed assessment's records again from whatever evidence a bundle holds, with no cache.
 *
 * @param records with their masked secrets put back, and without the items whose bytes are absent
 */
record Recomputation(Snapshot records, Assessment assessment, Verdicts verdicts) {
    /** @param holder has the bytes, each under its original's digest */
    static Recomputation of(
            HandOver signed, List<BundleContents.Restoration> restorations, Engagement holder, Progress progress) {
        Snapshot records = withoutAbsent(signed.records(), holder);
        if (!restorations.isEmpty()) {
            var secrets = Restorations.secretsIn(
                    MaskSecrets.holders(records), new StoredEvidence(holder.file(), records, false));
            records = withoutAbsent(Restorations.apply(signed.records(), restorations, secrets), holder);
        }
        EvidenceLookup lookup = new WatchedLookup(new StoredEvidence(holder.file(), records, false), progress);
        LocalDate then = LocalDate.ofInstant(signed.issued(), ZoneOffset.UTC);
        Assessment again = Judge.assess(records, signed.assessment().revision(), lookup, then);
        Masking masking = new MaskSecrets(holder).masking(records, lookup, MaskSecrets.Purpose.SCREEN, progress);
        Assessment masked = new ReadSheets(holder).weigh(again, records, signed.engagement(), masking);
        return new Recomputation(
                records,
                masked,
                new Verdicts(
                        masked,
                        new ReadLetters(holder).in(records, signed.engagement(), masking),
                        signed.formatVersion()));
    }

    private static Snapshot withoutAbsent(Snapshot records, Engagement holder) {
        return Snapshot.of(records.entries().stream()
                .filter(entry -> !(entry instanceof Evidence item)
                        || item.purged() != null
                        || holder.file().evidence().has(item.sha256()))
                .toList());
    }
}
