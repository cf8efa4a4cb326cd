package app.metes.seal.pdf;

import app.metes.model.English;
import app.metes.report.print.Face;
import app.metes.report.print.PdfLibrary;
import app.metes.seal.key.Declaration;
import app.metes.seal.key.Signer;
import java.io.IOException;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.apache.fontbox.ttf.CmapLookup;
import org.apache.fontbox.ttf.TrueTypeFont;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDPageContentStream;
import org.apache.pdfbox.pdmodel.PDResources;
import org.apache.pdfbox.pdmodel.common.PDRectangle;
import org.apache.pdfbox.pdmodel.font.PDType0Font;
import org.apache.pdfbox.pdmodel.interactive.annotation.PDAppearanceDictionary;
import org.apache.pdfbox.pdmodel.interactive.annotation.PDAppearanceStream;

/** The visible part of a signature: who signed, when, and what they declared, in an embedded font. */
final class SignatureBlock {

    private static final DateTimeFormatter TIME =
            DateTimeFormatter.ofPattern("uuuu-MM-dd HH:mm 'UTC'", Locale.ROOT).withZone(ZoneOffset.UTC);
    private static final String IN_FULL =
            "Not all of the text can be shown here. The signature's properties hold it in full.";
    private static final float MARGIN = 7;
    private static final float LEADING = 1.32f;
    private static final float LARGEST_TEXT = 9;
    private static final float SMALLEST_TEXT = 4;

    private static final float NOTICE = 7;

    private record Line(String text, float size) {}

    private final PDType0Font font;
    private final CmapLookup glyphs;
    private final float width;
    private final float height;
    private boolean lacksGlyphs;

    private SignatureBlock(PDDocument document, PDRectangle box) throws IOException {
        PdfLibrary.prepare();
        TrueTypeFont face = Face.REGULAR.parse();
        document.registerTrueTypeFontForClosing(face);
        font = PDType0Font.load(document, face, true);
        glyphs = face.getUnicodeCmapLookup();
        width = box.getWidth() - 2 * MARGIN;
        height = box.getHeight() - 2 * MARGIN;
    }

    static PDAppearanceDictionary draw(
            PDDocument document, PDRectangle box, Signer signer, Declaration declaration, Instant now)
            throws IOException {
        var block = new SignatureBlock(document, box);
        var form = new PDAppearanceStream(document);
        form.setBBox(new PDRectangle(box.getWidth(), box.getHeight()));
        form.setResources(new PDResources());
        try (var content = new PDPageContentStream(document, form)) {
            content.beginText();
            content.newLineAtOffset(MARGIN, box.getHeight() - MARGIN + 2);
            for (Line line : block.fitted(signer, declaration, now)) {
                content.setFont(block.font, line.size());
                content.newLineAtOffset(0, -line.size() * LEADING);
                content.showText(line.text());
            }
            content.endText();
        }
        var appearance = new PDAppearanceDictionary();
        appearance.setNormalAppearance(form);
        return appearance;
    }

    /** Shrinks the text until it fits; past the smallest size, cuts the declaration short and says so. */
    private List<Line> fitted(Signer signer, Declaration declaration, Instant now) throws IOException {
        for (float size = LARGEST_TEXT; ; size -= 0.5f) {
            List<Line> lines = new ArrayList<>(wrap("Signed by " + signer.name(), size + 2));
            // The page prints the role's own sentence just above the field.
            for (String sentence : declaration.sentences().stream()
                    .skip(1)
                    .flatMap(String::lines)
                    .filter(English::filled)
                    .toList()) {
                lines.addAll(wrap(sentence, size));
            }
            List<Line> footer = new ArrayList<>(
                    wrap(TIME.format(now) + ", by the signer's own clock", Math.max(size - 1, SMALLEST_TEXT)));
            footer.addAll(wrap("Certificate SHA-256 " + signer.fingerprint(), Math.max(size - 2, SMALLEST_TEXT)));
            boolean fits = heightOf(lines) + heightOf(footer) + (lacksGlyphs ? NOTICE * LEADING : 0) <= height;
            if (fits || size <= SMALLEST_TEXT) {
                if (!fits || lacksGlyphs) {
                    footer.addAll(0, wrap(IN_FULL, NOTICE));
                }
                while (lines.size() > 1 && heightOf(lines) + heightOf(footer) > height) {
                    lines.removeLast();
                }
                lines.addAll(footer);
                return lines;
            }
        }
    }

    private static double heightOf(List<Line> lines) {
        return lines.stream().mapToDouble(line -> line.size() * LEADING).sum();
    }

    private List<Line> wrap(String paragraph, float size) throws IOException {
        String text = printable(paragraph);
        List<Line> lines = new ArrayList<>();
        int start = 0;
        float used = 0;
        for (int at = 0; at < text.length(); at++) {
            used += font.getStringWidth(text.substring(at, at + 1)) * size / 1000;
            if (used > width && at > start) {
                int space = text.lastIndexOf(' ', at);
                int end = space > start ? space : at;
                lines.add(new Line(text.substring(start, end), size));
                start = space > start ? space + 1 : at;
                at = start - 1;
                used = 0;
            }
        }
        lines.add(new Line(text.substring(start), size));
        return lines;
    }

    private String printable(String text) {
        var shown = new StringBuilder();
        text.replaceAll("[\\s\\p{Z}]+", " ").codePoints().forEach(point -> {
            boolean drawn = Character.isBmpCodePoint(point)
                    && !Character.isISOControl(point)
                    && Character.getType(point) != Character.FORMAT
                    && glyphs.getGlyphId(point) != 0;
            lacksGlyphs |= !drawn;
            shown.appendCodePoint(drawn ? point : '?');
        });
        return shown.toString();
    }
}
