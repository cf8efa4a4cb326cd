package app.metes.report;

import app.metes.model.Progress;
import app.metes.model.assessment.HandOver;
import app.metes.report.content.Content;
import app.metes.report.pdf.PdfLayout;
import app.metes.report.print.Rendered;
import java.io.IOException;
import java.io.UncheckedIOException;

/** The assessment as an unsigned, tagged PDF/A-3a with its data attached and three empty signature fields. */
public final class PdfReport {
    private PdfReport() {}

    public static Rendered render(HandOver handOver, ReportOptions options, Progress progress) {
        Content content = Content.of(handOver, options.draft(), options.images());
        try {
            return new PdfLayout(content, options.paperFor(handOver)).set(handOver, options.fontFolders(), progress);
        } catch (IOException e) {
            throw new UncheckedIOException("The PDF could not be made", e);
        }
    }
}
