package app.metes.secret;

import java.util.BitSet;

/** Rewrites one file's text without its secrets, piece by piece. It keeps every line's number, and stays in its format. */
public final class Redaction {
    /** The usual mask has brackets, which YAML would read as a list. */
    public static final String REDACTED = "REDACTED";

    private final Masking masking;
    private String before = "";

    public Redaction(Masking masking) {
        this.masking = masking;
    }

    /** The characters to hide in the next piece. */
    public BitSet hiddenIn(String piece) {
        BitSet hidden = masking.hiddenAfter(before, piece);
        before = piece;
        return hidden;
    }

    public String next(String piece) {
        return Masking.replace(piece, hiddenIn(piece), (start, end) -> standIn(piece, start, end));
    }

    private static String standIn(String text, int start, int end) {
        if (AuditHex.holds(text, start, end)) {
            return AuditHex.of(REDACTED);
        }
        // A number in JSON has no quotes of its own.
        int colon = start - (text.startsWith(": ", start - 2) ? 2 : 1);
        String quote = text.startsWith(":", colon) && text.substring(start, end).matches("\\d++")
                ? WrittenValue.quoteBefore(text, colon)
                : "";
        return quote + REDACTED + quote;
    }
}
