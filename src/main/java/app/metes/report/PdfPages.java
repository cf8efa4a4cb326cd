package app.metes.report;

import app.metes.model.BadInput;
import app.metes.report.print.PdfLibrary;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.UncheckedIOException;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.common.PDRectangle;
import org.apache.pdfbox.pdmodel.encryption.InvalidPasswordException;
import org.apache.pdfbox.rendering.PDFRenderer;

/** The pages of any PDF, as pixels. Not thread-safe. */
public final class PdfPages implements AutoCloseable {
    private static final double MOST_PIXELS = 12_000_000;

    private final PDDocument document;
    private final String name;

    /** @param argb row by row from the top */
    public record Pixels(int width, int height, int[] argb) {}

    public PdfPages(byte[] pdf, String name) {
        PdfLibrary.prepare();
        this.name = name;
        try {
            document = Loader.loadPDF(pdf);
        } catch (InvalidPasswordException e) {
            throw new BadInput(name + " is protected by a password, so it cannot be shown here.", e);
        } catch (IOException | RuntimeException | StackOverflowError e) {
            throw new BadInput(name + " is not a PDF, or is damaged.", e);
        }
    }

    public int count() {
        return document.getNumberOfPages();
    }

    /** @param scale pixels to a point; less is used where the page would otherwise be huge */
    public Pixels page(int index, double scale) {
        try {
            PDRectangle box = document.getPage(index).getCropBox();
            double area = (box.getWidth() + 1.0) * (box.getHeight() + 1.0);
            PDFRenderer renderer = new PDFRenderer(document);
            renderer.setSubsamplingAllowed(true);
            BufferedImage image = renderer.renderImage(index, (float) Math.min(scale, Math.sqrt(MOST_PIXELS / area)));
            int width = image.getWidth();
            return new Pixels(width, image.getHeight(), image.getRGB(0, 0, width, image.getHeight(), null, 0, width));
        } catch (IOException | RuntimeException | StackOverflowError e) {
            throw new BadInput("Page " + (index + 1) + " of " + name + " cannot be shown: it is damaged.", e);
        }
    }

    @Override
    public void close() {
        try {
            document.close();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
