package app.metes.report.pdf;

import app.metes.report.print.Characters;
import com.ibm.icu.text.Bidi;
import com.openhtmltopdf.bidi.support.ICUBidiReorderer;
import com.openhtmltopdf.bidi.support.ICUBidiSplitter;
import com.openhtmltopdf.pdfboxout.PdfRendererBuilder;

/** Joins and reorders Arabic and Hebrew. ICU is loaded only for a document that has some. */
final class RightToLeft {
    private RightToLeft() {}

    static boolean occursIn(String text) {
        return text.codePoints().anyMatch(Characters::rightToLeft);
    }

    static void enable(PdfRendererBuilder builder) {
        builder.useUnicodeBidiSplitter(new ICUBidiSplitter.ICUBidiSplitterFactory())
                .useUnicodeBidiReorderer(new ICUBidiReorderer());
    }

    /** With each Arabic letter in the form that its neighbours give it. */
    static String joined(String text) {
        return occursIn(text) ? new ICUBidiReorderer().shapeText(text) : text;
    }

    /** One line, in the order in which its characters stand from the left. */
    static String asDrawn(String line) {
        return occursIn(line)
                ? new Bidi(joined(line), Bidi.DIRECTION_DEFAULT_LEFT_TO_RIGHT).writeReordered(Bidi.DO_MIRRORING)
                : line;
    }
}
