package app.metes.formats.config.docker;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A value after {@code ${NAME:-default}} has taken its default. Any other variable stays as {@code ${NAME}}.
 *
 * @param variable whether the environment could make it something else
 * @param unresolved whether a variable without a default remains in it
 * @param defaulted whether it holds a variable's default
 */
public record Interpolated(String text, boolean variable, boolean unresolved, boolean defaulted) {
    private static final int DEEPEST = 8;
    private static final Pattern WITH_OPERATOR = Pattern.compile("\\w++:?([-?+=])");

    public static Interpolated literal(String text) {
        return new Interpolated(text, false, false, false);
    }

    public static Interpolated of(String written) {
        return of(written, 0);
    }

    /** Splits at each separator that stands outside braces and brackets. */
    public static List<String> split(String text, char separator) {
        List<String> parts = new ArrayList<>();
        int depth = 0;
        int start = 0;
        for (int at = 0; at < text.length(); at++) {
            char c = text.charAt(at);
            if ("{[(".indexOf(c) >= 0) {
                depth++;
            } else if ("}])".indexOf(c) >= 0) {
                depth = Math.max(0, depth - 1);
            } else if (c == separator && depth == 0) {
                parts.add(text.substring(start, at));
                start = at + 1;
            }
        }
        parts.add(text.substring(start));
        return parts;
    }

    private static Interpolated of(String written, int depth) {
        StringBuilder text = new StringBuilder();
        boolean variable = written.contains("{{") || written.contains("`");
        boolean unresolved = variable;
        boolean defaulted = false;
        int at = 0;
        while (at < written.length()) {
            char next = at + 1 < written.length() ? written.charAt(at + 1) : ' ';
            if (written.charAt(at) != '$' || next == '$') {
                text.append(written.charAt(at));
                at += written.charAt(at) == '$' ? 2 : 1;
            } else if (next == '{') {
                int end = closingBrace(written, at + 2);
                Interpolated part = braced(written.substring(at + 2, end), depth);
                text.append(part.text());
                variable = true;
                unresolved |= part.unresolved();
                defaulted |= part.defaulted();
                at = end + 1;
            } else {
                boolean named = Character.isLetterOrDigit(next) || "_(@*".indexOf(next) >= 0;
                variable |= named;
                unresolved |= named;
                text.append('$');
                at++;
            }
        }
        return new Interpolated(text.toString(), variable, unresolved, defaulted);
    }

    private static Interpolated braced(String body, int depth) {
        Matcher operator = WITH_OPERATOR.matcher(body);
        if (!operator.lookingAt() || depth >= DEEPEST) {
            return new Interpolated("${" + body + "}", true, true, false);
        }
        if (operator.group(1).equals("-") || operator.group(1).equals("=")) {
            Interpolated fallback = of(body.substring(operator.end()), depth + 1);
            return new Interpolated(fallback.text(), true, fallback.unresolved(), true);
        }
        return new Interpolated("${" + body.split("[:?+]", 2)[0] + "}", true, true, false);
    }

    private static int closingBrace(String text, int from) {
        int depth = 1;
        for (int at = from; at < text.length(); at++) {
            depth += text.charAt(at) == '{' ? 1 : text.charAt(at) == '}' ? -1 : 0;
            if (depth == 0) {
                return at;
            }
        }
        return text.length();
    }
}
