package app.metes.workbench.handover;

import app.metes.model.BadInput;
import app.metes.model.Digests;
import app.metes.model.Progress;
import app.metes.model.Records;
import app.metes.model.assessment.SignedLetter;
import app.metes.model.record.Authority;
import app.metes.model.record.Evidence;
import app.metes.model.record.Snapshot;
import app.metes.seal.key.SignatureCheck;
import app.metes.seal.key.Signer;
import app.metes.seal.key.SignerRole;
import app.metes.seal.key.Trust;
import app.metes.seal.pdf.PdfCheck;
import app.metes.seal.pdf.PdfVerifier;
import app.metes.secret.Masking;
import app.metes.workbench.Engagement;
import app.metes.workbench.assess.MaskSecrets;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Finds the signed letters of authority among the evidence. It reads their bytes each time, and trusts no note about them. */
public record ReadLetters(Engagement engagement) {
    private static final int LARGEST = 16 << 20;

    public List<SignedLetter> run() {
        Snapshot records = engagement.snapshot();
        return in(
                records,
                engagement.file().id(),
                new MaskSecrets(engagement).masking(records, MaskSecrets.Purpose.SCREEN, Progress.NONE));
    }

    /**
     * Those that still cover their authority come first, and then the latest.
     *
     * @param id of the engagement that must have issued them
     */
    public List<SignedLetter> in(Snapshot records, String id, Masking masking) {
        Map<String, Authority> citing = new HashMap<>();
        records.all(Authority.class)
                .forEach(authority -> authority
                        .cites()
                        .forEach(citation -> records.cited(citation.evidence(), citation.sha256(), null)
                                .ifPresent(item -> citing.putIfAbsent(item.sha256(), authority))));
        Set<String> seen = new HashSet<>();
        return records.evidence().stream()
                .filter(item -> item.purged() == null
                        && item.size() <= LARGEST
                        && item.format().equals(Evidence.ATTACHMENT))
                .filter(item -> citing.containsKey(item.sha256())
                        || item.name().toLowerCase(Locale.ROOT).endsWith(".pdf"))
                .filter(item -> seen.add(item.sha256()))
                .flatMap(item -> letterOf(item, records, id, masking, citing.get(item.sha256())).stream())
                .sorted(Comparator.comparing(SignedLetter::current)
                        .thenComparing(SignedLetter::signedAt, Comparator.nullsFirst(Comparator.naturalOrder()))
                        .reversed()
                        .thenComparing(SignedLetter::sha256))
                .toList();
    }

    /** @param citing stands in where the authority has been given another key */
    private Optional<SignedLetter> letterOf(
            Evidence item, Snapshot records, String id, Masking masking, @Nullable Authority citing) {
        byte[] pdf = new EvidenceImages(engagement)
                .apply(item)
                .filter(bytes -> Digests.hex(bytes).equals(item.sha256()))
                .orElse(null);
        LetterTerms terms = pdf == null ? null : termsIn(pdf, item.name());
        if (pdf == null || terms == null || !terms.engagement().equals(id)) {
            return Optional.empty();
        }
        PdfCheck check = PdfVerifier.verify(pdf, Trust.NOBODY);
        SignatureCheck owners = check.signatureOf(SignerRole.OWNER).orElse(null);
        Signer owner = owners == null ? null : owners.signer();
        Authority authority =
                records.find(Authority.class, terms.authority().key()).orElse(citing);
        if (!check.state().intact() || owners == null || !owners.trustable() || owner == null || authority == null) {
            return Optional.empty();
        }
        LetterTerms today = masking.maskAll(LetterTerms.of(id, records, authority));
        LetterTerms signed = withMasksFilled(masking.maskAll(terms), today);
        List<String> differences = new ArrayList<>(signed.exceededBy(today, records));
        boolean selfSigned = check.signatureOf(SignerRole.ASSESSOR)
                .map(SignatureCheck::signer)
                .filter(owner::equals)
                .isPresent();
        if (selfSigned) {
            differences.add("The assessor's own key signed for the owner.");
        }
        return Optional.of(new SignedLetter(
                authority.key(),
                item.label(),
                item.sha256(),
                owner.name(),
                owner.fingerprint(),
                owners.signedAt(),
                differences.isEmpty(),
                List.copyOf(differences),
                selfSigned,
                signed.granted(masking.maskAll(LetterTerms.of(id, records, terms.authority())), records)));
    }

    /** What a letter masked may no longer be, as when a password was also a folder's name. The owner signed for one word there. */
    private static LetterTerms withMasksFilled(LetterTerms signed, LetterTerms today) {
        Set<String> written = Set.copyOf(Records.partsOf(signed, String.class));
        List<String> current = Records.partsOf(today, String.class);
        return Records.mapText(
                signed,
                text -> !text.contains(Masking.MASK) || current.contains(text)
                        ? text
                        : current.stream()
                                .filter(Pattern.compile(Pattern.quote(text).replace(Masking.MASK, "\\E[^/\\s]+\\Q"))
                                        .asMatchPredicate())
                                .filter(filled -> !written.contains(filled))
                                .findFirst()
                                .orElse(text));
    }

    private static @Nullable LetterTerms termsIn(byte[] pdf, String name) {
        try {
            return new String(pdf, 0, Math.min(pdf.length, 5), StandardCharsets.ISO_8859_1).equals("%PDF-")
                    ? LetterTerms.in(pdf, name).orElse(null)
                    : null;
        } catch (BadInput damaged) {
            return null;
        }
    }
}
