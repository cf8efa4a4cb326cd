package app.metes.seal.pdf;

import app.metes.model.assessment.Conclusion;
import app.metes.report.print.PdfLibrary;
import java.io.IOException;
import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.text.PDFTextStripper;
import org.apache.pdfbox.text.TextPosition;

/** The conclusions that the first page of a PDF states. */
final class PageOneText extends PDFTextStripper {
    /** In every release the conclusion is the only text this large, but for the title, which has a face of its own. */
    private static final float HEADLINE = 13.9f;

    private static final String TITLE_FACE = "Roboto-Light";

    private final StringBuilder headlines = new StringBuilder();

    private PageOneText() {
        setEndPage(1);
    }

    /** @param orLines whether, where no headline states one, a conclusion that has a line to itself counts */
    static List<Conclusion> conclusionsOf(PDDocument document, boolean orLines) throws IOException {
        PdfLibrary.prepare();
        var page = new PageOneText();
        List<String> lines =
                page.getText(document).lines().map(PageOneText::letters).toList();
        String headlines = letters(page.headlines.toString());
        List<Conclusion> stated = Stream.of(Conclusion.values())
                .filter(conclusion -> headlines.contains(letters(conclusion.id())))
                .toList();
        return !stated.isEmpty() || !orLines
                ? stated
                : Stream.of(Conclusion.values())
                        .filter(conclusion -> lines.contains(letters(conclusion.id()))
                                || lines.contains("conclusion" + letters(conclusion.id())))
                        .toList();
    }

    @Override
    protected void processTextPosition(TextPosition letter) {
        super.processTextPosition(letter);
        if (letter.getYScale() >= HEADLINE
                && !String.valueOf(letter.getFont().getName()).contains(TITLE_FACE)) {
            headlines.append(letter.getUnicode());
        }
    }

    private static String letters(String text) {
        return Normalizer.normalize(text, Normalizer.Form.NFKC)
                .toLowerCase(Locale.ROOT)
                .replaceAll("\\P{L}", "");
    }
}
