package app.metes.workbench.handover;

import app.metes.model.BadInput;
import app.metes.model.Key;
import app.metes.seal.key.Trust;
import app.metes.seal.pdf.PdfCheck;
import app.metes.seal.pdf.PdfFiles;
import app.metes.seal.pdf.PdfVerifier;
import app.metes.store.AtomicFiles;
import app.metes.store.FiledReport;
import app.metes.workbench.Engagement;
import app.metes.workbench.OutputFiles;
import java.time.Instant;
import java.util.List;

/** The signed PDFs that an engagement keeps. */
public record ReadFiledPdfs(Engagement engagement) {
    /** @param current whether the records are still as they were when it was signed */
    public record Filed(String sha256, int issue, Instant filedAt, boolean current, PdfCheck check) {}

    /** The last issue first, and its newest copy first. */
    public List<Filed> run(Trust trust) {
        return new ReadIssues(engagement)
                .run().reversed().stream()
                        .flatMap(issue -> issue.copies().reversed().stream()
                                .filter(FiledReport::held)
                                .map(report -> new Filed(
                                        report.sha256(),
                                        issue.name().number(),
                                        report.filedAt(),
                                        engagement.file().isAsReportedAt(report.head()),
                                        PdfVerifier.verify(bytes(report.sha256()), trust))))
                        .toList();
    }

    /** It grows with each PDF that is filed, which changes the next report although no record does. */
    public int count() {
        return engagement.file().reports().list().size();
    }

    /** Whether one was signed for this revision with the records as they are now. */
    public boolean hasCurrent(Key revision) {
        return engagement.file().reports().list().stream()
                .filter(report -> engagement.file().isAsReportedAt(report.head()))
                .flatMap(report -> engagement.file().reports().read(report.sha256()).stream())
                .flatMap(pdf -> PdfFiles.handOverIn(pdf, "The filed PDF").stream())
                .anyMatch(signed -> signed.assessment().revision().equals(revision));
    }

    public byte[] bytes(String sha256) {
        return engagement
                .file()
                .reports()
                .read(sha256)
                .orElseThrow(() -> new BadInput(engagement.path() + " no longer holds that PDF."));
    }

    public void save(String sha256, OutputFiles.Target out) {
        OutputFiles.require(out, OutputFiles.Type.PDF, engagement);
        AtomicFiles.write(out.path(), bytes(sha256));
    }
}
