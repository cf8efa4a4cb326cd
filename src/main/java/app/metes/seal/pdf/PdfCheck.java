package app.metes.seal.pdf;

import app.metes.model.assessment.Conclusion;
import app.metes.model.assessment.Issue;
import app.metes.seal.key.SealState;
import app.metes.seal.key.SignatureCheck;
import app.metes.seal.key.Signer;
import app.metes.seal.key.SignerRole;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What checking a PDF found.
 *
 * @param signatures in the order of signing
 * @param awaiting the roles whose fields are still empty
 * @param problems each way in which it was altered, or why it cannot be read
 * @param added what signing programs added that changes nothing shown or embedded, as sentences
 * @param compared null where no page was: in a draft, or a PDF that was altered
 * @param conclusion of the assessment that it embeds; null where it embeds none, or was altered
 * @param issue null too where it comes from release 1 or 2
 */
public record PdfCheck(
        SealState state,
        List<SignatureCheck> signatures,
        List<SignerRole> awaiting,
        List<String> problems,
        List<String> added,
        @Nullable Compared compared,
        @Nullable Conclusion conclusion,
        @Nullable Issue issue) {
    static PdfCheck failed(SealState state, String problem) {
        return new PdfCheck(state, List.of(), List.of(), List.of(problem), List.of(), null, null, null);
    }

    /** What a check has to add to its result, as sentences: what was compared, and then what signing programs added. */
    public List<String> notes() {
        return Stream.concat(Stream.ofNullable(compared).map(Compared::sentence), added.stream())
                .toList();
    }

    public Optional<SignatureCheck> signatureOf(SignerRole role) {
        return signatures.stream()
                .filter(signature -> signature.field().equals(role.id()))
                .findFirst();
    }

    /** Whether this is the certificate in the assessor's field. */
    public boolean isAssessor(Signer signer) {
        return signatureOf(SignerRole.ASSESSOR)
                .map(SignatureCheck::signer)
                .filter(assessor -> assessor.fingerprint().equals(signer.fingerprint()))
                .isPresent();
    }
}
