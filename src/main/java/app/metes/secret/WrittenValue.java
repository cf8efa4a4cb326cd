package app.metes.secret;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Where a value ends in text whose language is not known: a shell, JSON at any depth of escaping, YAML or a log. */
record WrittenValue(int start, int end) {
    private static final int LONGEST = 16_000;

    /** A stop ends a word only before a space or another setting, since a password may hold one. */
    private static final Pattern WORD_ENDS = Pattern.compile(
            "\\s|[\"'`…]|\\\\++[nrt\"']|\\\\u0000|\\x00|[&;,](?=[\\w.-]{1,40}+=)|&&|[;,)\\]}.]++(?=\\s|$|\\\\*+[\"'])|</");

    private static final Pattern LINE_ENDS = Pattern.compile("[ \\t]*+(?:\\r?\\n|$|…|\\\\++[nr])| #");
    private static final Pattern ITEM_ENDS = Pattern.compile(", | ?[}\\]]");
    private static final Pattern GOES_ON_AS_COMMAND = Pattern.compile("\\s[-/.~|&<>\\\\]|;|\\s[\\w.-]++=|\\s\\S*/");

    /** What names a secret, fetches it in a program, or says that there is none. */
    private static final Pattern STAND_IN = Pattern.compile(
            "\\$[A-Z_][A-Z0-9_]*+|\\\\?\\$[{(].*+|\\{\\{.*+|%[A-Z_]++%|%s|<[\\w -]++>|[*.…]++|\\[(?:masked|blanked)\\b.*+|\\[[a-z ]++]"
                    + "|(?i:true|false|yes|no|on|off|none|null|nil|0|1|~|\\(null\\)?)|[\\[{]\\s*+[\\]}]?+"
                    + "|(?=[A-Za-z]*+[._])[A-Za-z_.]{6,}+[(\\[].*+|(?:self|this|process|settings|args)\\.[A-Za-z_.]++");

    /** One word, or what stands between quotes. */
    static Optional<WrittenValue> argumentAt(String text, int at) {
        int word = at;
        while (word > 0 && at - word < 200 && " \t\n\"'".indexOf(text.charAt(word - 1)) < 0) {
            word--;
        }
        return text.startsWith("-", at) && word == at ? Optional.empty() : after(text, word, at, false);
    }

    /**
     * @param name where the name starts. A quote before it, or the start of a line, lets the value hold spaces.
     * @param wholeLine whether the value takes the rest of the line, whatever that looks like
     */
    static Optional<WrittenValue> after(String text, int name, int at, boolean wholeLine) {
        String own = quoteAt(text, at);
        if (!own.isEmpty() && !own.equals(quoteBefore(text, name))) {
            return of(at + own.length(), closing(text, at + own.length(), own));
        }
        String around = quoteBefore(text, name);
        int word = first(WORD_ENDS, text, at, text.length());
        if (around.isEmpty() && !wholeLine && !startsLine(text, name)) {
            return of(at, word);
        }
        int end = around.isEmpty() ? first(LINE_ENDS, text, at, text.length()) : closing(text, at, around);
        if (wholeLine) {
            end = first(LINE_ENDS, text, at, end);
            return of(
                    at,
                    name > 1 && "{,".contains(text.substring(name - 2, name).strip()) && !startsLine(text, name)
                            ? first(ITEM_ENDS, text, at, end)
                            : end);
        }
        return of(
                at,
                word == at || first(GOES_ON_AS_COMMAND, text, at, end) < end
                        ? Math.min(word, end)
                        : first(LINE_ENDS, text, at, end));
    }

    /** The lines of a YAML block, which are those that stand further in than its name. */
    static Optional<WrittenValue> block(String text, int at, int indent) {
        Matcher lines = Pattern.compile("[|>][+-]?\\d?[ \\t]*+\\r?\\n( {" + (indent + 1) + ",}+)")
                .matcher(text)
                .region(at, text.length());
        if (!lines.lookingAt()) {
            return Optional.empty();
        }
        Pattern outdented = Pattern.compile("\\r?\\n(?! {" + (indent + 1) + "}|\\r?\\n)");
        return of(lines.end(), first(outdented, text, lines.end(), text.length()));
    }

    /** After nothing but indentation and the marks of a list, a quotation or a diff. */
    static boolean startsLine(String text, int at) {
        int start = at - indentOf(text, at);
        return start == 0 || text.charAt(start - 1) == '\n';
    }

    static int indentOf(String text, int at) {
        int start = at;
        while (start > 0 && at - start < 200 && " \t-><+".indexOf(text.charAt(start - 1)) >= 0) {
            start--;
        }
        return at - start;
    }

    /** With the backslashes that escape it, or empty. */
    static String quoteAt(String text, int at) {
        int end = at;
        while (end < text.length() && end - at < 8 && text.charAt(end) == '\\') {
            end++;
        }
        return end < text.length() && isQuote(text.charAt(end)) ? text.substring(at, end + 1) : "";
    }

    static String quoteBefore(String text, int at) {
        if (at == 0 || !isQuote(text.charAt(at - 1))) {
            return "";
        }
        int start = at - 1;
        while (start > 0 && at - start < 8 && text.charAt(start - 1) == '\\') {
            start--;
        }
        return text.substring(start, at);
    }

    String in(String text) {
        return text.substring(start, end);
    }

    boolean isStandIn(String text) {
        return in(text).isBlank() || STAND_IN.matcher(in(text).strip()).matches();
    }

    SecretScan.Found found(String kind, boolean loose) {
        return new SecretScan.Found(kind, start, end, start, loose);
    }

    private static Optional<WrittenValue> of(int start, int end) {
        return end > start ? Optional.of(new WrittenValue(start, end)) : Optional.empty();
    }

    /** A quote with more backslashes lies within the value. One with fewer ends the text that holds it. */
    private static int closing(String text, int from, String quote) {
        int limit = Math.min(text.length(), from + LONGEST);
        char mark = quote.charAt(quote.length() - 1);
        int backslashes = 0;
        for (int at = from; at < limit; at++) {
            char letter = text.charAt(at);
            if (letter == '\n' || letter == '\r' || letter == '…') {
                return at;
            }
            if (letter == '\'' && mark == '\'' && text.startsWith("'", at + 1)) {
                at++;
            } else if (letter == mark && (backslashes % (2 * quote.length()) < quote.length())) {
                return at - backslashes % (2 * quote.length());
            }
            backslashes = letter == '\\' ? backslashes + 1 : 0;
        }
        return limit;
    }

    private static int first(Pattern pattern, String text, int from, int until) {
        int limit = Math.max(from, Math.min(until, from + LONGEST));
        Matcher match = pattern.matcher(text).region(from, limit);
        return match.find() ? match.start() : limit;
    }

    private static boolean isQuote(char letter) {
        return letter == '"' || letter == '\'';
    }
}
