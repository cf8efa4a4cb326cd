package app.metes.formats.spi;

import app.metes.text.Decoding;
import app.metes.text.LeadingText;
import app.metes.text.Prompts;
import java.util.Iterator;

/** The pieces of a JSON or YAML file, with its prompts, title and footer blanked as if it were held whole. */
final class CleanPieces implements Iterator<String> {
    private final Iterator<String> pieces;
    private final boolean json;
    private boolean first = true;
    private boolean inLine;
    private long lineEnds;
    private long openKey = Long.MAX_VALUE;

    CleanPieces(Iterator<String> pieces, boolean json) {
        this.pieces = pieces;
        this.json = json;
    }

    @Override
    public boolean hasNext() {
        return pieces.hasNext();
    }

    @Override
    public String next() {
        String piece = pieces.next();
        // No prompt begins with a space, and what goes on with a line is none.
        String text = inLine ? Prompts.blank(" " + piece).substring(1) : Prompts.blank(piece);
        inLine = !piece.endsWith("\n");
        if (!text.isBlank()) {
            String written = text.stripTrailing();
            openKey = written.endsWith(":") ? lineEnds + Decoding.lineEnds(written) + 1 : Long.MAX_VALUE;
        }
        lineEnds += Decoding.lineEnds(text);
        String body = json ? LeadingText.json(text, first, !hasNext()) : first ? LeadingText.yaml(text) : text;
        first = false;
        return body;
    }

    /** The last line that has text, where that ends with a colon. Otherwise more than any line. */
    long openKey() {
        return openKey;
    }
}
