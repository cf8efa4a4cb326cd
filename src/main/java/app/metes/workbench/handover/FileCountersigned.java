package app.metes.workbench.handover;

import app.metes.model.BadInput;
import app.metes.model.Digests;
import app.metes.seal.key.Trust;
import app.metes.seal.pdf.PdfCheck;
import app.metes.seal.pdf.PdfFiles;
import app.metes.seal.pdf.PdfVerifier;
import app.metes.store.FiledReport;
import app.metes.store.FiledReports;
import app.metes.workbench.Engagement;
import java.nio.file.Path;
import java.util.Arrays;

/** Keeps a countersigned copy in the engagement that issued it, matched by the digest of the assessment that it embeds. */
public record FileCountersigned(Engagement engagement) {
    /** @return the copy's check, in which nobody is trusted */
    public PdfCheck run(Path path) {
        String name = path.toString();
        byte[] pdf = PdfFiles.read(path);
        PdfCheck check = PdfVerifier.verify(pdf, Trust.NOBODY);
        Countersign.requireIssued(check, path);
        String assessment = Digests.hex(
                PdfFiles.assessmentJson(pdf, name).orElseThrow(() -> new BadInput(name + " embeds no assessment.")));
        FiledReports reports = engagement.file().reports();
        // The assessment alone could be copied into other pages, so the copy must grow from the very file that was
        // issued.
        FiledReport issued = reports.list().stream()
                .filter(report -> report.assessment().equals(assessment))
                .filter(report -> !report.held()
                        || reports.read(report.sha256())
                                .filter(filed -> startsWith(pdf, filed))
                                .isPresent())
                .findFirst()
                .orElseThrow(() -> new BadInput(name + " is not a copy of any PDF that was signed from "
                        + engagement.path() + ". Open the engagement that issued it, or merge that copy in first."));
        if (!reports.file(assessment, issued.head(), pdf).held()) {
            throw new BadInput(
                    name + " was signed before a purge and may quote what was purged, so only its digest was kept.");
        }
        return check;
    }

    private static boolean startsWith(byte[] whole, byte[] start) {
        return whole.length >= start.length && Arrays.equals(whole, 0, start.length, start, 0, start.length);
    }
}
