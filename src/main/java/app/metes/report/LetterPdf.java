package app.metes.report;

import app.metes.model.Progress;
import app.metes.model.record.Snapshot;
import app.metes.report.content.Content;
import app.metes.report.content.DecisionSheet;
import app.metes.report.content.Letter;
import app.metes.report.content.Stationery;
import app.metes.report.pdf.Attachment;
import app.metes.report.pdf.PdfLayout;
import app.metes.report.print.Rendered;
import java.util.List;
import java.util.function.Function;

/** The letter of authority and the decision sheet, each as an unsigned, tagged PDF/A-3a with a field for the owner's signature. */
public final class LetterPdf {
    public static final String FILE_NAME = "authority.json";

    public static final String SHEET_FILE_NAME = "decisions.json";

    private LetterPdf() {}

    /** @param json the grant as data, which is attached as {@link #FILE_NAME} */
    public static Rendered render(Letter letter, byte[] json, ReportOptions options) {
        Attachment grant = new Attachment(
                FILE_NAME, "application/json", true, "The authority", letter.issued(), out -> out.write(json));
        return render(letter::write, letter.records(), grant, options);
    }

    /** @param json the decisions as data, which are attached as {@link #SHEET_FILE_NAME} */
    public static Rendered render(DecisionSheet sheet, byte[] json, ReportOptions options) {
        Attachment decisions = new Attachment(
                SHEET_FILE_NAME, "application/json", true, "The decisions", sheet.issued(), out -> out.write(json));
        return render(sheet::write, sheet.records(), decisions, options);
    }

    private static Rendered render(
            Function<Stationery, Content> paper, Snapshot records, Attachment terms, ReportOptions options) {
        return new PdfLayout(paper.apply(options.stationeryFor(records)), options.paperFor(records))
                .set(List.of(terms), options.fontFolders(), Progress.NONE);
    }
}
