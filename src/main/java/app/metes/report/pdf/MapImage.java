package app.metes.report.pdf;

import app.metes.report.map.BoundaryMap;
import app.metes.report.map.PrintColours;
import app.metes.report.print.Images;
import app.metes.report.print.PdfLibrary;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDPage;
import org.apache.pdfbox.pdmodel.PDPageContentStream;
import org.apache.pdfbox.pdmodel.common.PDRectangle;
import org.apache.pdfbox.rendering.PDFRenderer;

/** The boundary map as a PNG, for documents that cannot hold the PDF's vectors. */
public final class MapImage {
    private static final float PIXELS_A_UNIT = 2.5f;

    private MapImage() {}

    public static byte[] png(BoundaryMap map, PrintColours palette, List<Path> fontFolders) throws IOException {
        PdfLibrary.prepare();
        ByteArrayOutputStream saved = new ByteArrayOutputStream();
        try (PDDocument document = new PDDocument();
                Typefaces typefaces = new Typefaces(document, map.description(), fontFolders)) {
            PDPage page = new PDPage(new PDRectangle((float) map.width(), (float) map.height()));
            document.addPage(page);
            try (var out = new PDPageContentStream(document, page)) {
                out.drawForm(PdfMapDrawing.draw(map, document, typefaces, palette));
            }
            document.save(saved); // Fonts are embedded only on saving.
        }
        try (PDDocument document = Loader.loadPDF(saved.toByteArray())) {
            return Images.png(new PDFRenderer(document).renderImage(0, PIXELS_A_UNIT));
        }
    }
}
