package app.metes.report.print;

import com.openhtmltopdf.util.XRLog;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import javax.imageio.ImageIO;
import org.apache.fontbox.FontBoxFont;
import org.apache.fontbox.ttf.TrueTypeFont;
import org.apache.pdfbox.pdmodel.font.CIDFontMapping;
import org.apache.pdfbox.pdmodel.font.FontMapper;
import org.apache.pdfbox.pdmodel.font.FontMappers;
import org.apache.pdfbox.pdmodel.font.FontMapping;
import org.apache.pdfbox.pdmodel.font.PDCIDSystemInfo;
import org.apache.pdfbox.pdmodel.font.PDFontDescriptor;
import org.jspecify.annotations.Nullable;

/** Keeps the PDF libraries from scanning the system's fonts, writing caches and temporary files, or logging. */
public final class PdfLibrary {
    static {
        System.getProperties().putIfAbsent("java.awt.headless", "true");
        FontMappers.set(new BundledSubstitutes());
        XRLog.setLoggingEnabled(false);
    }

    private PdfLibrary() {}

    /** Call it before opening any PDF. */
    public static void prepare() {
        ImageIO.setUseCache(false);
    }

    /** Stands a bundled face in for any font that a PDF names and does not embed. */
    private static final class BundledSubstitutes implements FontMapper {
        private final Map<Face, TrueTypeFont> parsed = new ConcurrentHashMap<>();

        @Override
        public FontMapping<TrueTypeFont> getTrueTypeFont(String name, PDFontDescriptor descriptor) {
            return new FontMapping<>(substitute(name), false);
        }

        @Override
        public FontMapping<FontBoxFont> getFontBoxFont(String name, PDFontDescriptor descriptor) {
            return new FontMapping<>(substitute(name), false);
        }

        @Override
        public CIDFontMapping getCIDFont(String name, PDFontDescriptor descriptor, PDCIDSystemInfo system) {
            return new CIDFontMapping(null, substitute(name), true);
        }

        private TrueTypeFont substitute(@Nullable String name) {
            String lower = String.valueOf(name).toLowerCase(Locale.ROOT);
            Face face = lower.contains("bold") ? Face.MEDIUM : Face.REGULAR;
            return parsed.computeIfAbsent(
                    lower.contains("courier") || lower.contains("mono") ? Face.MONO : face, Face::parse);
        }
    }
}
