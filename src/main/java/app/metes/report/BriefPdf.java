package app.metes.report;

import app.metes.model.Progress;
import app.metes.model.assessment.Brief;
import app.metes.model.record.Snapshot;
import app.metes.plan.Json;
import app.metes.report.content.BriefPages;
import app.metes.report.pdf.Attachment;
import app.metes.report.pdf.PdfLayout;
import app.metes.report.print.Rendered;
import java.util.List;

/** The brief as an unsigned, tagged PDF/A-3a, with the signature field {@code assessor}. It is given nothing of the report but the brief. */
public final class BriefPdf {
    private BriefPdf() {}

    /** @param records give the paper size, and nothing else */
    public static Rendered render(Brief brief, Snapshot records, ReportOptions options) {
        Attachment data = new Attachment(
                Brief.FILE_NAME,
                "application/json",
                true,
                "The brief as data",
                brief.issued(),
                out -> Json.pretty(brief, out));
        return new PdfLayout(new BriefPages(brief).write(options.firm(), options.draft()), options.paperFor(records))
                .set(List.of(data), options.fontFolders(), Progress.NONE);
    }
}
