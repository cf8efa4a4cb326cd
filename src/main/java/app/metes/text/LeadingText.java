package app.metes.text;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds where JSON, XML or YAML begins under a title or a tool's chatter, and blanks what is not part of it. */
public final class LeadingText {
    private static final int MOST_LINES = 12;
    private static final Pattern JSON = Pattern.compile(
            "[ \\t]*+(?:\\[\\s*+)?(?:\\{\\s*+(?:[\"}]|/[/*]|\\z)|(?<=\\[)\\s*+\\z)|\\[\\s*+(?:]\\s*+\\z|\\z)");
    private static final Pattern XML = Pattern.compile("[ \\t]*+<(?:\\?xml|!--|!DOCTYPE|[A-Za-z][\\w:.-]*+[\\s>/])");
    private static final Pattern YAML = Pattern.compile("---|[ \\t]*+(?:- ++)?[\"']?[\\w./-]++[\"']?:(?:\\s|\\z)");
    private static final Pattern STRUCTURE = Pattern.compile("---\\s*+$|[\\w.-]++:\\s*+$|apiVersion:|[\\w.-]++ = ");
    private static final Pattern COMMENTS = Pattern.compile("(?:\\s++|//[^\\n]*+){0,2000}+");
    private static final Pattern PROSE = Pattern.compile("[\\p{L}#=*][^{}\\[\\]\"<]*+");
    private static final Pattern CHATTER = Pattern.compile("(?i)(?:warning|note|title|exported|source): ");

    private LeadingText() {}

    /** The offset of the line on which JSON begins, or -1. */
    public static int jsonStart(String text) {
        int start = afterComments(text);
        if (JSON.matcher(text).region(start, text.length()).lookingAt()) {
            return 0;
        }
        return firstLine(text, JSON);
    }

    /** The offset of the line on which XML begins, or -1. */
    public static int xmlStart(String text) {
        return firstLine(text, XML);
    }

    public static String json(String text) {
        return json(text, true, true);
    }

    /** For one piece of a file, since only the first has a title and only the last a footer. */
    public static String json(String piece, boolean first, boolean last) {
        String body = first ? blankUpTo(piece, jsonStart(piece)) : piece;
        return last ? withoutFooter(body, "}]") : body;
    }

    /** An XML declaration must come first, so one that is not on line 1 is blanked too. */
    public static String xml(String text) {
        String body = withoutFooter(blankUpTo(text, xmlStart(text)), ">");
        int declaration = body.indexOf("<?xml ");
        int end = body.indexOf("?>", Math.max(declaration, 0));
        if (declaration > 0 && end > 0 && body.substring(0, declaration).isBlank()) {
            return blankUpTo(body, end + 2);
        }
        return body;
    }

    public static String yaml(String text) {
        Matcher body = YAML.matcher(text);
        int titleEnd = 0;
        int start = 0;
        for (int line = 0; line < MOST_LINES && start < text.length(); line++) {
            int end = lineEnd(text, start);
            String content = text.substring(start, end);
            if (!CHATTER.matcher(content).lookingAt()
                    && body.region(start, text.length()).lookingAt()) {
                return blankUpTo(text, titleEnd);
            }
            if (content.startsWith("%") || content.startsWith("{") || content.startsWith("- ")) {
                break;
            }
            titleEnd = content.isBlank() || content.startsWith("#") ? titleEnd : end;
            start = end + 1;
        }
        return text;
    }

    private static int firstLine(String text, Pattern opening) {
        Matcher body = opening.matcher(text);
        Matcher structure = STRUCTURE.matcher(text);
        int start = 0;
        for (int lines = 0; lines < MOST_LINES && start < text.length(); ) {
            int end = lineEnd(text, start);
            if (end > start) {
                if (body.region(start, text.length()).lookingAt()) {
                    return start;
                }
                if (structure.region(start, end).lookingAt() && !opensNextLine(text, end, body)) {
                    return -1;
                }
                lines++;
            }
            start = end + 1;
        }
        return -1;
    }

    /** A caption such as "Output:" stands right above a body that is not indented. */
    private static boolean opensNextLine(String text, int end, Matcher body) {
        return end + 1 < text.length()
                && text.charAt(end - 1) == ':'
                && text.charAt(end + 1) != ' '
                && body.region(end + 1, text.length()).lookingAt();
    }

    private static int afterComments(String text) {
        Matcher comments = COMMENTS.matcher(text);
        int at = 0;
        while (comments.region(at, text.length()).lookingAt()) {
            at = comments.end();
            int close = text.startsWith("/*", at) ? text.indexOf("*/", at) : -1;
            if (close < 0) {
                break;
            }
            at = close + 2;
        }
        return at;
    }

    /** Drops a few lines of words below the last closing bracket. */
    private static String withoutFooter(String text, String closers) {
        int end = text.length();
        boolean footer = false;
        for (int lines = 0; lines < MOST_LINES && end > 0; lines++) {
            int start = text.lastIndexOf('\n', end - 1) + 1;
            int last = end - 1;
            while (last >= start && Character.isWhitespace(text.charAt(last))) {
                last--;
            }
            if (last >= start) {
                if (closers.indexOf(text.charAt(last)) >= 0) {
                    return footer ? text.substring(0, end) : text;
                }
                if (!PROSE.matcher(text).region(start, end).matches()) {
                    break;
                }
                footer = true;
            }
            end = start - 1;
        }
        return text;
    }

    private static String blankUpTo(String text, int offset) {
        if (offset <= 0) {
            return text;
        }
        long lines = text.substring(0, offset).chars().filter(c -> c == '\n').count();
        return "\n".repeat((int) lines) + text.substring(offset);
    }

    private static int lineEnd(String text, int start) {
        int end = text.indexOf('\n', start);
        return end < 0 ? text.length() : end;
    }
}
