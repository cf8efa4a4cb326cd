package app.metes.secret;

import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * A JSON string that holds a command, its output or a whole file. It is searched as that text, so that no value runs past its end.
 *
 * @param places where each character of the text is written, and then where the string ends
 */
record EscapedText(String text, List<Integer> places) {
    private static final Pattern CODE_POINT = Pattern.compile("\\\\u\\p{XDigit}{4}");

    /** Empty unless this quote opens a value that has an escape, and ends on its line. */
    static Optional<EscapedText> at(String outer, int quote) {
        int before = quote - 1;
        while (before >= 0 && quote - before < 80 && Character.isWhitespace(outer.charAt(before))) {
            before--;
        }
        if (before < 0 || ":[,=".indexOf(outer.charAt(before)) < 0) {
            return Optional.empty();
        }
        boolean escaped = false;
        for (int at = quote + 1; at < outer.length() && outer.charAt(at) != '\n'; at++) {
            if (outer.charAt(at) == '"') {
                return escaped ? Optional.of(between(outer, quote + 1, at)) : Optional.empty();
            }
            if (outer.charAt(at) == '\\') {
                at++;
                escaped |= outer.startsWith("n", at) || outer.startsWith("\"", at);
            }
        }
        return Optional.empty();
    }

    int end() {
        return places.getLast();
    }

    SecretScan.Found outside(SecretScan.Found found) {
        return new SecretScan.Found(
                found.kind(),
                places.get(found.start()),
                places.get(found.end()),
                places.get(found.opening()),
                found.loose());
    }

    private static EscapedText between(String outer, int start, int end) {
        StringBuilder text = new StringBuilder();
        List<Integer> places = new ArrayList<>(end - start + 1);
        for (int at = start; at < end; at++) {
            places.add(at);
            int escape = outer.charAt(at) == '\\' ? "nrt\"\\/".indexOf(outer.charAt(at + 1)) : -1;
            if (escape >= 0) {
                text.append("\n\r\t\"\\/".charAt(escape));
                at++;
            } else if (outer.charAt(at) == '\\'
                    && CODE_POINT.matcher(outer).region(at, end).lookingAt()) {
                text.append((char) HexFormat.fromHexDigits(outer, at + 2, at + 6));
                at += 5;
            } else {
                text.append(outer.charAt(at));
            }
        }
        places.add(end);
        return new EscapedText(text.toString(), places);
    }
}
