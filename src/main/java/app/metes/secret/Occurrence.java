package app.metes.secret;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A known value at one place in a text. */
record Occurrence(String value, int start) {
    private static final int UNMISTAKABLE = 12;
    private static final String JOINS = "/._-";
    private static final Pattern WORDS_ALONE = Pattern.compile("[A-Za-z._/-]++");
    private static final Pattern KEY_ENDS =
            Pattern.compile("[\\w./-]{0,200}+(?:(\\\\*+[\"'] ?:)|:(?:\\s|$)| *+=|]{1,2}+\\r?(?:\\n|$))");
    private static final Pattern NAMES = Pattern.compile("(?:\\b[nN]ame\"?: ?\"?| [&*])$");

    int end() {
        return start + value.length();
    }

    /** A short or simple value could be a part of any word. */
    boolean isWholeIn(String text) {
        boolean afterEscape = start > 1 && text.charAt(start - 2) == '\\';
        boolean afterOption = text.startsWith("-p", start - 2);
        return isUnmistakable()
                || !((Ordinary.isWordPart(text, start - 1) && !afterEscape && !afterOption)
                        || Ordinary.isWordPart(text, end()));
    }

    /** Whether the text uses it as a key, as a name, or as a part of a path. Nobody names anything with a random value. */
    boolean isNameIn(String text) {
        if (Ordinary.isRandom(value)) {
            return false;
        }
        int name = start;
        while (name > 0
                && start - name < 200
                && (Ordinary.isWordPart(text, name - 1) || (JOINS + "[").indexOf(text.charAt(name - 1)) >= 0)) {
            name--;
        }
        Matcher sign = KEY_ENDS.matcher(text).region(end(), text.length());
        boolean joined = (start > 0 && JOINS.indexOf(text.charAt(start - 1)) >= 0)
                || (end() < text.length()
                        && JOINS.indexOf(text.charAt(end())) >= 0
                        && Ordinary.isWordPart(text, end() + 1));
        return (joined && !isUnmistakable())
                || (sign.lookingAt() && (sign.group(1) != null || WrittenValue.startsLine(text, name)))
                || NAMES.matcher(text)
                        .useTransparentBounds(true)
                        .region(Math.max(0, start - 8), start)
                        .find();
    }

    private boolean isUnmistakable() {
        return value.length() >= UNMISTAKABLE && (!WORDS_ALONE.matcher(value).matches() || Ordinary.isRandom(value));
    }
}
