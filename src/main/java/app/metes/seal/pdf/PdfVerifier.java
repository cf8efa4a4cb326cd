package app.metes.seal.pdf;

import app.metes.model.English;
import app.metes.seal.key.SealState;
import app.metes.seal.key.SignatureCheck;
import app.metes.seal.key.SignerRole;
import app.metes.seal.key.Trust;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;

/** Checks each signature of a PDF, that only signing follows any of them, and that its pages belong with what it embeds. */
public final class PdfVerifier {
    private static final int MOST_SIGNATURES = 24;

    private PdfVerifier() {}

    /** Never throws for a damaged or hostile file: that is a result. */
    public static PdfCheck verify(byte[] pdf, Trust trust) {
        try (PDDocument document = Loader.loadPDF(pdf)) {
            return check(pdf, document, trust);
        } catch (IOException | RuntimeException | StackOverflowError e) {
            return PdfFiles.wasOnceSigned(pdf)
                    ? PdfCheck.failed(SealState.ALTERED, "The file was signed, but is now too damaged to read.")
                    : PdfCheck.failed(SealState.UNREADABLE, "The file is not a PDF, or is damaged or encrypted.");
        }
    }

    private static PdfCheck check(byte[] pdf, PDDocument document, Trust trust) throws IOException {
        List<EmbeddedSignature> embedded = EmbeddedSignature.allIn(document);
        if (embedded.size() > MOST_SIGNATURES) {
            return PdfCheck.failed(SealState.UNREADABLE, "The file has more than " + MOST_SIGNATURES + " signatures.");
        }
        List<String> problems = new ArrayList<>();
        if (embedded.isEmpty() && PdfFiles.wasOnceSigned(pdf)) {
            problems.add("The file was signed, but its signature has been removed or damaged.");
        }
        List<SignatureCheck> signatures = new ArrayList<>();
        List<String> additions = new ArrayList<>();
        for (EmbeddedSignature signature : embedded) {
            SignatureCheck check = signature.check(pdf, trust);
            if (!check.valid()) {
                problems.add((signature.isTimestamp() ? "The timestamp \"" : "The signature \"") + check.field()
                        + "\" is not valid. " + check.doubt());
            }
            if (!signature.isTimestamp()) {
                signatures.add(check);
            } else if (check.signer() != null && check.signedAt() != null) {
                additions.add("Added: a document timestamp of " + English.time(check.signedAt()) + ", from "
                        + check.signer().name()
                        + (check.trusted()
                                ? ", a service that you trust."
                                : ". That service is not one that you trust, so do not rely on the time."));
            }
        }
        if (problems.isEmpty()) {
            LaterSaves later = new LaterSaves(pdf, embedded);
            problems.addAll(later.problems());
            additions.addAll(0, later.additions());
        }
        SealState state = SealState.of(signatures, problems);
        if (state == SealState.ALTERED) {
            // A later revision can rewrite a signature's words without breaking it, so an altered file shows none.
            return new PdfCheck(
                    state,
                    signatures.stream()
                            .map(signature -> signature.declaring(null))
                            .toList(),
                    awaiting(document),
                    problems,
                    List.of(),
                    null,
                    null,
                    null);
        }
        PdfFiles.Embedded data = PdfFiles.embeddedIn(document);
        Consistency consistency = Consistency.of(document, data, signatures);
        problems.addAll(consistency.problems());
        if (!problems.isEmpty()) {
            state = SealState.INCONSISTENT;
        } else if (!signatures.isEmpty() && !isIssued(data.kind(), signatures)) {
            state = SealState.UNSIGNED;
            problems.add(
                    data.kind() == PdfFiles.Kind.LETTER
                            ? "It has a signature, but none in the owner's or the assessor's field."
                            : "It has a signature, but none in the assessor's field.");
        }
        return new PdfCheck(
                state,
                signatures,
                awaiting(document),
                problems,
                additions,
                consistency.compared(),
                data.conclusion(),
                data.issue());
    }

    /** An assessment and a finding are issued by their assessor. A letter may have the owner's signature alone. */
    private static boolean isIssued(PdfFiles.Kind kind, List<SignatureCheck> signatures) {
        return signatures.stream()
                .map(SignatureCheck::field)
                .anyMatch(field -> field.equals(SignerRole.ASSESSOR.id())
                        || (kind == PdfFiles.Kind.LETTER && field.equals(SignerRole.OWNER.id())));
    }

    private static List<SignerRole> awaiting(PDDocument document) {
        return Arrays.stream(SignerRole.values())
                .filter(role -> document.getSignatureFields().stream()
                        .anyMatch(field ->
                                field.getSignature() == null && role.id().equals(field.getFullyQualifiedName())))
                .toList();
    }
}
