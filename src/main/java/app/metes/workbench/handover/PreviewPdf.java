package app.metes.workbench.handover;

import app.metes.report.PdfPages;

/** Shows the pages of any PDF: a draft, a signed assessment or an attachment. Thread-safe; close it when done. */
public final class PreviewPdf implements AutoCloseable {
    private final PdfPages pages;

    /** @param argb row by row from the top */
    public record Page(int width, int height, int[] argb) {}

    /** @param name names the bytes in an error */
    public PreviewPdf(byte[] pdf, String name) {
        pages = new PdfPages(pdf, name);
    }

    public synchronized int pageCount() {
        return pages.count();
    }

    /**
     * @param index from 0
     * @param scale pixels to a point, so that 1 gives an A4 page 595 pixels wide
     */
    public synchronized Page page(int index, double scale) {
        PdfPages.Pixels pixels = pages.page(index, scale);
        return new Page(pixels.width(), pixels.height(), pixels.argb());
    }

    @Override
    public synchronized void close() {
        pages.close();
    }
}
