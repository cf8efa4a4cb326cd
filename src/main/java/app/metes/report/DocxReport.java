package app.metes.report;

import app.metes.model.assessment.HandOver;
import app.metes.report.content.Content;
import app.metes.report.docx.DocxLayout;
import app.metes.report.print.Rendered;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;

/** The PDF's content as an editable Word document. It cannot be signed, so it is always marked as a draft. */
public final class DocxReport {
    private DocxReport() {}

    public static Rendered render(HandOver handOver, ReportOptions options) {
        Content content = options.asDraft().contentOf(handOver);
        String template = options.firm().wordTemplate();
        try {
            return new Rendered(
                    DocxLayout.set(
                            content,
                            options.paperFor(handOver.records()),
                            template == null ? null : Path.of(template),
                            options.fontFolders()),
                    content.warnings());
        } catch (IOException e) {
            throw new UncheckedIOException("The Word document could not be made", e);
        }
    }
}
