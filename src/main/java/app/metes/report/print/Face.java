package app.metes.report.print;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Objects;
import org.apache.fontbox.ttf.TTFParser;
import org.apache.fontbox.ttf.TrueTypeFont;
import org.apache.pdfbox.io.RandomAccessReadBuffer;

/** The typefaces that ship with the product. */
public enum Face {
    LIGHT("roboto/Roboto-Light", "Sans", 300, false),
    REGULAR("roboto/Roboto-Regular", "Sans", 400, false),
    ITALIC("roboto/Roboto-Italic", "Sans", 400, true),
    MEDIUM("roboto/Roboto-Medium", "Sans", 700, false),
    MEDIUM_ITALIC("roboto/Roboto-MediumItalic", "Sans", 700, true),
    MONO("jetbrains_mono/JetBrainsMono-Regular", "Mono", 400, false),
    MONO_BOLD("jetbrains_mono/JetBrainsMono-Bold", "Mono", 700, false);

    private final String file;
    private final String family;
    private final int weight;
    private final boolean italic;

    Face(String file, String family, int weight, boolean italic) {
        this.file = file;
        this.family = family;
        this.weight = weight;
        this.italic = italic;
    }

    public String family() {
        return family;
    }

    /** As a style sheet asks for it: the medium face serves as bold. */
    public int weight() {
        return weight;
    }

    public boolean italic() {
        return italic;
    }

    /** A copy of its own for each caller, since a parsed font is not safe to share between threads. */
    public TrueTypeFont parse() {
        try (InputStream in = Face.class.getResourceAsStream("/com/formdev/flatlaf/fonts/" + file + ".ttf")) {
            TrueTypeFont font = new TTFParser()
                    .parse(new RandomAccessReadBuffer(Objects.requireNonNull(in).readAllBytes()));
            font.setEnableGsub(false); // A ligature would change how a path reads, and how it copies.
            return font;
        } catch (IOException e) {
            throw new UncheckedIOException("The bundled font " + file + " cannot be read", e);
        }
    }
}
