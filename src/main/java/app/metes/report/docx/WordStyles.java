package app.metes.report.docx;

import app.metes.report.map.Ink;
import app.metes.report.map.PrintColours;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import org.apache.poi.xwpf.usermodel.XWPFDocument;
import org.apache.poi.xwpf.usermodel.XWPFStyle;
import org.apache.poi.xwpf.usermodel.XWPFStyles;
import org.apache.xmlbeans.XmlException;
import org.openxmlformats.schemas.wordprocessingml.x2006.main.CTStyle;
import org.openxmlformats.schemas.wordprocessingml.x2006.main.CTStyles;
import org.openxmlformats.schemas.wordprocessingml.x2006.main.StylesDocument;

/** The document's styles and colours. A template's style serves wherever it has the name of a bundled one. */
final class WordStyles {
    private final PrintColours palette;
    private final Map<String, String> ids = new HashMap<>();

    WordStyles(XWPFDocument document, PrintColours palette) throws IOException {
        this.palette = palette;
        CTStyles bundled = bundled();
        XWPFStyles styles = document.getStyles();
        if (styles == null) {
            document.createStyles().setStyles(bundled);
            return;
        }
        // Word translates a style's id into the user's language, but never its name.
        Map<String, String> idsByName = new HashMap<>();
        styles.getStyles()
                .forEach(style ->
                        idsByName.put(String.valueOf(style.getName()).toLowerCase(Locale.ROOT), style.getStyleId()));
        for (CTStyle style : bundled.getStyleList()) {
            String theirs = idsByName.get(style.getName().getVal().toLowerCase(Locale.ROOT));
            ids.put(style.getStyleId(), Objects.requireNonNullElse(theirs, "Metes" + style.getStyleId()));
            if (theirs == null) {
                style.setStyleId(id(style.getStyleId()));
                if (style.isSetBasedOn()) {
                    style.getBasedOn().setVal(id(style.getBasedOn().getVal()));
                }
                if (style.isSetNext()) {
                    style.getNext().setVal(id(style.getNext().getVal()));
                }
                styles.addStyle(new XWPFStyle(style));
            }
        }
    }

    /** @param bundled a style's id in styles.xml */
    String id(String bundled) {
        return ids.getOrDefault(bundled, bundled);
    }

    PrintColours palette() {
        return palette;
    }

    String colour(Ink ink) {
        return "%06X".formatted(palette.of(ink));
    }

    String wash(Ink ink) {
        return "%06X".formatted(palette.wash(ink));
    }

    private CTStyles bundled() throws IOException {
        try (InputStream in = Objects.requireNonNull(WordStyles.class.getResourceAsStream("styles.xml"))) {
            String xml = new String(in.readAllBytes(), StandardCharsets.UTF_8);
            return StylesDocument.Factory.parse(xml.replace("ACCENT", colour(Ink.ACCENT)))
                    .getStyles();
        } catch (XmlException e) {
            throw new IOException("The bundled styles cannot be read", e);
        }
    }
}
