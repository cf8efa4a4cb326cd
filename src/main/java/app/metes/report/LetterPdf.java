package app.metes.report;

import app.metes.model.Progress;
import app.metes.model.record.Authority;
import app.metes.model.record.Snapshot;
import app.metes.report.content.Letter;
import app.metes.report.pdf.Attachment;
import app.metes.report.pdf.PdfLayout;
import app.metes.report.print.Rendered;
import java.time.Instant;
import java.util.List;

/** The letter of authority as an unsigned, tagged PDF/A-3a, with the signature fields {@code assessor} and {@code owner}. */
public final class LetterPdf {
    public static final String FILE_NAME = "authority.json";

    private LetterPdf() {}

    /** @param json the grant as data, which is attached as {@link #FILE_NAME} */
    public static Rendered render(
            Snapshot records, Authority authority, Instant issued, byte[] json, ReportOptions options) {
        Attachment grant =
                new Attachment(FILE_NAME, "application/json", true, "The authority", issued, out -> out.write(json));
        return new PdfLayout(
                        new Letter(records, authority, issued).write(options.stationeryFor(records)),
                        options.paperFor(records))
                .set(List.of(grant), options.fontFolders(), Progress.NONE);
    }
}
