package app.metes.report.pdf;

import app.metes.report.print.Characters;
import app.metes.report.print.Face;
import com.openhtmltopdf.outputdevice.helper.BaseRendererBuilder.FontStyle;
import com.openhtmltopdf.pdfboxout.PDFontSupplier;
import com.openhtmltopdf.pdfboxout.PdfRendererBuilder;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.fontbox.ttf.CmapLookup;
import org.apache.fontbox.ttf.TrueTypeFont;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.font.PDFont;
import org.apache.pdfbox.pdmodel.font.PDType0Font;

/** The fonts of one PDF, chosen for its text. A character that none of them has is printed as its number, with a warning. */
final class Typefaces implements Closeable {
    static final int MOST_INSTALLED = 12;

    private record Loaded(PDFont font, CmapLookup characters) {
        boolean has(int character) {
            return characters.getGlyphId(character) > 0;
        }
    }

    private final Map<Face, Loaded> bundled = new EnumMap<>(Face.class);
    private final List<Loaded> fallbacks = new ArrayList<>();
    private final InstalledFonts installed;
    private final SortedSet<Integer> missing = new TreeSet<>();
    private final SortedSet<Integer> beyondBundled;

    Typefaces(PDDocument document, String text, List<Path> fontFolders) throws IOException {
        for (Face face : Face.values()) {
            bundled.put(face, load(document, face.parse()));
        }
        String composed = Normalizer.normalize(text, Normalizer.Form.NFC);
        IntStream.concat(composed.codePoints(), RightToLeft.joined(composed).codePoints())
                .filter(character -> character > '~' && Characters.visible(character))
                .filter(character ->
                        !face(Face.REGULAR).has(character) && !face(Face.MONO).has(character))
                .forEach(missing::add);
        beyondBundled = new TreeSet<>(missing);
        installed = new InstalledFonts(fontFolders);
        for (TrueTypeFont font : installed.covering(missing, MOST_INSTALLED)) {
            fallbacks.add(load(document, font));
        }
        // A joined form that no font has falls back on its letter, so only the letter can be missing.
        missing.retainAll(
                composed.codePoints().filter(missing::contains).boxed().collect(Collectors.toSet()));
    }

    void lendTo(PdfRendererBuilder builder) {
        bundled.forEach((face, loaded) -> builder.useFont(
                new PDFontSupplier(loaded.font()),
                face.family(),
                face.weight(),
                face.italic() ? FontStyle.ITALIC : FontStyle.NORMAL,
                true));
        for (int i = 0; i < fallbacks.size(); i++) {
            // As its own bold too: thickened outlines would fill in an ideograph.
            for (int weight : new int[] {400, 700}) {
                builder.useFont(
                        new PDFontSupplier(fallbacks.get(i).font()),
                        installedFamily(i),
                        weight,
                        FontStyle.NORMAL,
                        true);
            }
        }
    }

    static String installedFamily(int index) {
        return "Installed" + index;
    }

    /** The font that draws a character of printable text. */
    PDFont fontFor(int character, boolean bold) {
        Loaded usual = face(bold ? Face.MEDIUM : Face.REGULAR);
        return Stream.concat(Stream.of(usual, face(Face.MONO)), fallbacks.stream())
                .filter(loaded -> loaded.has(character))
                .findFirst()
                .orElse(usual)
                .font();
    }

    String printable(String text) {
        return Characters.spelt(Normalizer.normalize(text, Normalizer.Form.NFC), missing::contains);
    }

    List<String> warnings() {
        List<String> warnings = new ArrayList<>();
        if (!missing.isEmpty()) {
            warnings.add(
                    "No installed font has %d of the characters used (%s). Each is printed as its number, such as %s. Install a TrueType font that has them, or reword the text."
                            .formatted(
                                    missing.size(), Characters.scripts(missing), Characters.number(missing.first())));
        }
        List<Integer> unshaped = beyondBundled.stream()
                .filter(character -> !missing.contains(character) && Characters.needsShaping(character))
                .toList();
        if (!unshaped.isEmpty()) {
            warnings.add(
                    "Text in %s is printed letter by letter, without its joining or reordering. Check that it can be read, or add a transliteration."
                            .formatted(Characters.scripts(unshaped)));
        }
        return warnings;
    }

    @Override
    public void close() throws IOException {
        installed.close();
    }

    private Loaded face(Face face) {
        return Objects.requireNonNull(bundled.get(face));
    }

    private static Loaded load(PDDocument document, TrueTypeFont font) throws IOException {
        return new Loaded(PDType0Font.load(document, font, true), font.getUnicodeCmapLookup());
    }
}
