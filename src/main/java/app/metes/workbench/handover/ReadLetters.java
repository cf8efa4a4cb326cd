package app.metes.workbench.handover;

import app.metes.model.Progress;
import app.metes.model.Records;
import app.metes.model.assessment.SignedLetter;
import app.metes.model.record.Authority;
import app.metes.model.record.Evidence;
import app.metes.model.record.Snapshot;
import app.metes.seal.key.Paper;
import app.metes.secret.Masking;
import app.metes.workbench.Engagement;
import app.metes.workbench.assess.Assessed;
import app.metes.workbench.assess.MaskSecrets;
import app.metes.workbench.assess.SignedPapers;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Finds the signed letters of authority among the evidence. One that the owner signed with words other than consent is none. */
public record ReadLetters(Engagement engagement) {

    public List<SignedLetter> run() {
        Snapshot records = engagement.snapshot();
        return in(
                records,
                engagement.file().id(),
                new MaskSecrets(engagement).masking(records, MaskSecrets.Purpose.SCREEN, Progress.NONE));
    }

    public List<SignedLetter> of(Assessed assessed) {
        return in(assessed.snapshot(), engagement.file().id(), assessed.masking());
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
        return new SignedPapers(engagement)
                .in(records, Paper.LETTER, citing.keySet()).entrySet().stream()
                        .flatMap(paper -> letterOf(
                                paper.getKey(),
                                paper.getValue(),
                                records,
                                id,
                                masking,
                                citing.get(paper.getKey().sha256()))
                                .stream())
                        .sorted(Comparator.comparing(SignedLetter::current)
                                .thenComparing(SignedLetter::signedAt, Comparator.nullsFirst(Comparator.naturalOrder()))
                                .reversed()
                                .thenComparing(SignedLetter::sha256))
                        .toList();
    }

    /** @param citing stands in where the authority has been given another key */
    private static Optional<SignedLetter> letterOf(
            Evidence item,
            SignedPapers.Signed paper,
            Snapshot records,
            String id,
            Masking masking,
            @Nullable Authority citing) {
        LetterTerms terms = paper.terms(LetterTerms::read).orElse(null);
        if (terms == null || !terms.engagement().equals(id) || paper.objection() != null) {
            return Optional.empty();
        }
        Authority authority =
                records.find(Authority.class, terms.authority().key()).orElse(citing);
        if (authority == null) {
            return Optional.empty();
        }
        LetterTerms today = masking.maskAll(LetterTerms.of(id, records, authority));
        LetterTerms signed = withMasksFilled(masking.maskAll(terms), today);
        List<String> differences = new ArrayList<>(signed.exceededBy(today, records));
        if (paper.selfSigned()) {
            differences.add("The assessor's own key signed for the owner.");
        }
        return Optional.of(new SignedLetter(
                authority.key(),
                item.label(),
                item.sha256(),
                paper.owner().name(),
                paper.owner().fingerprint(),
                paper.signedAt(),
                differences.isEmpty(),
                List.copyOf(differences),
                paper.selfSigned(),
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
}
