package app.metes.seal.pdf;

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
import org.jspecify.annotations.Nullable;

/** Checks each signature of a PDF, and that nothing but the filling of a signature field follows any of them. */
public final class PdfVerifier {
    private static final int MOST_SIGNATURES = 12;
    private static final int MOST_PARTS_NAMED = 12;

    private final byte[] pdf;
    private final Trust trust;
    private final List<String> problems = new ArrayList<>();

    private PdfVerifier(byte[] pdf, Trust trust) {
        this.pdf = pdf;
        this.trust = trust;
    }

    /** Never throws for a damaged or hostile file: that is a result. */
    public static PdfCheck verify(byte[] pdf, Trust trust) {
        var verifier = new PdfVerifier(pdf, trust);
        try (PDDocument document = Loader.loadPDF(pdf)) {
            return verifier.check(document);
        } catch (IOException | RuntimeException | StackOverflowError | OutOfMemoryError e) {
            // PDFBox inflates packed objects whole, so a small file can ask for more than the heap.
            return PdfFiles.wasOnceSigned(pdf)
                    ? PdfCheck.failed(SealState.ALTERED, "The file was signed, but is now too damaged to read.")
                    : PdfCheck.failed(SealState.UNREADABLE, "The file is not a PDF, or is damaged or encrypted.");
        }
    }

    private PdfCheck check(PDDocument document) {
        List<EmbeddedSignature> embedded = EmbeddedSignature.allIn(document);
        if (embedded.size() > MOST_SIGNATURES) {
            return PdfCheck.failed(SealState.UNREADABLE, "The file has more than " + MOST_SIGNATURES + " signatures.");
        }
        if (embedded.isEmpty() && PdfFiles.wasOnceSigned(pdf)) {
            problems.add("The file was signed, but its signature has been removed or damaged.");
        }
        List<SignatureCheck> signatures =
                embedded.stream().map(signature -> signature.check(pdf, trust)).toList();
        signatures.stream()
                .filter(signature -> !signature.valid())
                .forEach(signature ->
                        problems.add("The signature \"" + signature.field() + "\" is not valid. " + signature.doubt()));
        if (problems.isEmpty()) {
            for (int i = 0; i < embedded.size(); i++) {
                checkWhatFollows(embedded.get(i), i + 1 < embedded.size() ? embedded.get(i + 1) : null);
            }
        }
        List<SignerRole> awaiting = Arrays.stream(SignerRole.values())
                .filter(role -> document.getSignatureFields().stream()
                        .anyMatch(field ->
                                field.getSignature() == null && role.id().equals(field.getFullyQualifiedName())))
                .toList();
        return new PdfCheck(
                SealState.of(signatures, problems), vouchedFor(signatures), awaiting, List.copyOf(problems));
    }

    /** A later revision can rewrite a signature's words without breaking it, so an altered file shows none. */
    private List<SignatureCheck> vouchedFor(List<SignatureCheck> signatures) {
        return problems.isEmpty()
                ? signatures
                : signatures.stream()
                        .map(signature -> signature.declaring(null))
                        .toList();
    }

    private void checkWhatFollows(EmbeddedSignature signed, @Nullable EmbeddedSignature next) {
        long end = next == null ? pdf.length : next.end();
        if (next == null && end == signed.end()) {
            return;
        }
        String since = " after the signature \"" + signed.field() + "\"";
        List<String> parts = List.of();
        boolean onlyFilled;
        try (var before = new PdfRevision(pdf, (int) signed.end());
                var after = new PdfRevision(pdf, (int) end)) {
            parts = PdfChanges.changedParts(before.pdf(), after.pdf(), next == null ? null : next.field());
            onlyFilled = next != null && next.gapStart() > signed.end() && after.isOneCleanSaveAfter(before);
        } catch (IOException | RuntimeException malformed) {
            onlyFilled = false;
        }
        parts.stream().limit(MOST_PARTS_NAMED).forEach(part -> problems.add("Changed" + since + ": " + part + "."));
        if (parts.size() > MOST_PARTS_NAMED) {
            problems.add((parts.size() - MOST_PARTS_NAMED) + " more parts were changed" + since + ".");
        }
        if (next == null) {
            long extra = end - signed.end();
            problems.add((extra == 1 ? "1 byte was" : extra + " bytes were") + " appended" + since
                    + ", and no signature covers that.");
        } else if (!onlyFilled && parts.isEmpty()) {
            problems.add("More than the signature \"" + next.field() + "\" was appended" + since + ".");
        }
    }
}
