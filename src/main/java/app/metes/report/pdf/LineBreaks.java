package app.metes.report.pdf;

import com.openhtmltopdf.extend.FSTextBreaker;
import java.text.BreakIterator;

/** Lets a line break at spaces and between ideographs. A path or file name stays whole unless it is long. */
final class LineBreaks implements FSTextBreaker {
    private static final int LONG_WORD = 28;
    private static final int LONGEST_PIECE = 160;
    private static final String SEPARATORS = "/\\-_,;&";
    private static final String NEVER_FIRST = "、。，．！？：；）」』】";

    private String text = "";
    private int at;
    private int longUntil;

    @Override
    public void setText(String newText) {
        text = newText;
        at = 0;
        longUntil = 0;
    }

    @Override
    public int next() {
        if (at >= text.length()) {
            return BreakIterator.DONE;
        }
        int start = at;
        int end = start;
        while (end < text.length() && end - start < LONGEST_PIECE && text.charAt(end) != ' ') {
            end++;
        }
        if (end - start > LONG_WORD) {
            longUntil = end;
        }
        do {
            at += Character.charCount(text.codePointAt(at));
        } while (at < text.length() && at - start < LONGEST_PIECE && !breaksHere(start));
        return at;
    }

    private boolean breaksHere(int start) {
        int before = text.codePointBefore(at);
        int after = text.codePointAt(at);
        if (after == ' ' || NEVER_FIRST.indexOf(after) >= 0) {
            return false;
        }
        return before == ' '
                || before == '\n'
                || unspaced(before)
                || unspaced(after)
                || (at < longUntil && at - start > 1 && SEPARATORS.indexOf(before) >= 0);
    }

    /** Of Chinese or Japanese, which are written without spaces. */
    private static boolean unspaced(int character) {
        return Character.isIdeographic(character) || (character >= 0x3000 && character <= 0x30ff);
    }
}
