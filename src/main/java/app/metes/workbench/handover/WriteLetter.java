package app.metes.workbench.handover;

import static java.nio.charset.StandardCharsets.UTF_8;

import app.metes.evidence.StoredEvidence;
import app.metes.judge.Judge;
import app.metes.model.BadInput;
import app.metes.model.English;
import app.metes.model.Key;
import app.metes.model.Progress;
import app.metes.model.assessment.TestedSystem;
import app.metes.model.record.Authority;
import app.metes.model.record.EvidenceLookup;
import app.metes.model.record.Snapshot;
import app.metes.model.record.WorkingCopy;
import app.metes.plan.Json;
import app.metes.report.LetterPdf;
import app.metes.report.content.Letter;
import app.metes.report.print.Rendered;
import app.metes.seal.key.Declaration;
import app.metes.seal.key.KeySource;
import app.metes.seal.key.Paper;
import app.metes.seal.key.Signer;
import app.metes.seal.key.SignerRole;
import app.metes.seal.key.SigningKey;
import app.metes.seal.pdf.PdfSigner;
import app.metes.secret.Masking;
import app.metes.store.AtomicFiles;
import app.metes.workbench.Engagement;
import app.metes.workbench.OutputFiles;
import app.metes.workbench.assess.MaskSecrets;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Writes the letter by which the owner gives permission to test, from the authority's own record. */
public record WriteLetter(Engagement engagement) {
    /** @param signer the assessor, where a key was given */
    public record Written(Key authority, @Nullable Signer signer, List<String> warnings) {}

    /**
     * @param chosen null for the last authority
     * @param source the assessor's key, or null: only the owner has to sign
     */
    public Written run(OutputFiles.Target out, @Nullable Key chosen, @Nullable KeySource source) {
        OutputFiles.requireApart(out.path(), source == null ? null : source.path(), "the signing key");
        OutputFiles.require(out, OutputFiles.Type.PDF, engagement);
        Snapshot written = engagement.snapshot();
        WorkingCopy.refuseIn(written, "issue a letter");
        Key key = authorityOf(written, chosen).key();
        try (SigningKey signing = source == null ? null : source.unlock()) {
            EvidenceLookup lookup = new StoredEvidence(engagement.file(), written, false);
            Masking masking =
                    new MaskSecrets(engagement).masking(written, lookup, MaskSecrets.Purpose.SIGNING, Progress.NONE);
            Snapshot records = masking.maskAll(written);
            Authority authority = authorityOf(records, key);
            List<TestedSystem> tested = masking.maskAll(written.revisions().stream()
                    .filter(revision -> authority.revisions().contains(revision.key()))
                    .flatMap(revision -> Judge.tested(written, revision, lookup).stream())
                    .distinct()
                    .toList());
            Instant now = Instant.now().truncatedTo(ChronoUnit.SECONDS);
            byte[] json =
                    (Json.pretty(LetterTerms.of(engagement.file().id(), records, authority)) + "\n").getBytes(UTF_8);
            Rendered letter = LetterPdf.render(
                    new Letter(records, authority, tested, now),
                    json,
                    new WriteReport(engagement).options(null, false));
            AtomicFiles.write(
                    out.path(),
                    signing == null
                            ? letter.bytes()
                            : PdfSigner.sign(
                                    letter.bytes(),
                                    signing,
                                    Declaration.on(Paper.LETTER, SignerRole.ASSESSOR, null),
                                    now));
            return new Written(key, signing == null ? null : signing.signer(), letter.warnings());
        }
    }

    private Authority authorityOf(Snapshot records, @Nullable Key key) {
        List<Authority> all = records.all(Authority.class);
        if (all.isEmpty()) {
            throw new BadInput(engagement.path()
                    + " has no authority yet. Record what the owner is to permit, and then write the letter.");
        }
        return key == null
                ? all.getLast()
                : records.find(Authority.class, key)
                        .orElseThrow(() -> new BadInput(engagement.path() + " has no authority " + key + ". It has "
                                + English.list(all.stream().map(Authority::key).toList()) + "."));
    }
}
