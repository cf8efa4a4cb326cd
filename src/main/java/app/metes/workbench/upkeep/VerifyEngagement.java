package app.metes.workbench.upkeep;

import app.metes.model.BadInput;
import app.metes.model.Progress;
import app.metes.model.assessment.HandOver;
import app.metes.seal.key.Trust;
import app.metes.seal.pdf.PdfCheck;
import app.metes.seal.pdf.PdfFiles;
import app.metes.seal.pdf.PdfVerifier;
import app.metes.store.Inspection;
import app.metes.store.Integrity;
import java.nio.file.Path;
import java.util.List;

/** Checks an engagement file's changes, evidence and filed PDFs. Damage and tampering are results, not errors. */
public record VerifyEngagement(Path path) {
    public Integrity run(Progress progress) {
        return Inspection.of(path, VerifyEngagement::headSignedBy, progress);
    }

    /** From the PDF itself, since the file's own note of the head is signed by nobody. */
    private static List<String> headSignedBy(byte[] pdf) {
        PdfCheck check = PdfVerifier.verify(pdf, Trust.NOBODY);
        if (!check.state().intact()) {
            throw new BadInput(String.join(" ", check.problems()));
        }
        return PdfFiles.handOverIn(pdf, "It")
                .map(HandOver::head)
                .orElseThrow(() -> new BadInput("It embeds no assessment."));
    }
}
