package app.metes.secret;

import app.metes.text.Shipped;
import java.util.Arrays;
import java.util.Locale;
import java.util.regex.Pattern;

/** Tells a value that can only be the secret from one that could as well be a word, a number or a place. */
public final class Ordinary {
    public static final int SHORTEST_SECRET = 6;

    private static final Pattern WORD_OR_NUMBER = Pattern.compile(
            "(?!(?i:.*[^aeiouy]{5}))(?:[A-Za-z][a-z]{0,11}|[A-Za-z][a-z]{0,5}-[a-z]{1,5}|[A-Z]{1,12})|(?!.*\\d{14})\\d[\\d.:/TZ +-]{0,40}");
    private static final Pattern PLACE = Pattern.compile(
            "(?:[.~]{0,2}/|[A-Z]:\\\\|[a-z+]{2,12}://)[\\w./\\\\:* -]*+|[a-z0-9-]++(?:\\.[a-z0-9-]++){2,}+(?::\\d++)?+"
                    + "|[a-z0-9-]++(?:\\.[a-z0-9-]++)++/[\\w./-]++");
    private static final Pattern UNSPEAKABLE = Pattern.compile("(?i)[b-df-hj-np-tv-xz]{7}");
    private static final int LONGEST_PHRASE = 200;

    private Ordinary() {}

    /** Every text that Metes can print or that a reader looks for. The build gathers it, and few runs need it. */
    private static final class Own {
        static final String WORDS = Shipped.text(Ordinary.class, "own-words.txt");
    }

    /** In lower case, and with hyphens for underscores. */
    public static String ownWords() {
        return Own.WORDS;
    }

    static boolean isPlain(String value) {
        return value.length() < SHORTEST_SECRET || WORD_OR_NUMBER.matcher(value).matches() || isPlace(value);
    }

    static boolean isPlace(String value) {
        return PLACE.matcher(value).matches()
                && Arrays.stream(value.split("[/.]", -1)).noneMatch(Ordinary::isRandom);
    }

    /** It changes between letters and digits, or into capitals, far more often than a name does. */
    static boolean isRandom(String value) {
        int changes = 0;
        for (int at = 1; at < value.length(); at++) {
            char before = value.charAt(at - 1);
            char letter = value.charAt(at);
            boolean both = Character.isLetterOrDigit(before) && Character.isLetterOrDigit(letter);
            changes += both
                            && (Character.isDigit(before) != Character.isDigit(letter)
                                    || (Character.isLowerCase(before) && Character.isUpperCase(letter)))
                    ? 1
                    : 0;
        }
        return value.length() >= 12
                && ((changes >= 4 && changes * 6 >= value.length())
                        || UNSPEAKABLE.matcher(value).find());
    }

    public static boolean isOwnWord(String value) {
        if (value.length() > LONGEST_PHRASE || isRandom(value)) {
            return false;
        }
        String sought = value.toLowerCase(Locale.ROOT).replace('_', '-').replaceFirst("^cap-(?=.)", "");
        String words = ownWords();
        for (int at = words.indexOf(sought); at >= 0; at = words.indexOf(sought, at + 1)) {
            if (!isWordPart(words, at - 1) && !isWordPart(words, at + sought.length())) {
                return true;
            }
        }
        return false;
    }

    static boolean isWordPart(String text, int index) {
        return index >= 0 && index < text.length() && Character.isLetterOrDigit(text.charAt(index));
    }
}
