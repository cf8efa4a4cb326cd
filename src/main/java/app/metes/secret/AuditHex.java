package app.metes.secret;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.util.HexFormat;
import java.util.regex.Pattern;

/** The fields that an audit record writes in hex. A secret may lie within one, and the rest must stay readable. */
final class AuditHex {
    private static final int SHORTEST = 12;
    private static final Pattern COMMAND = Pattern.compile("(?<!\\w)(?:proctitle|cmd|data|a\\d++(?:\\[\\d++])?+)=$");
    private static final Pattern ANY =
            Pattern.compile("(?<!\\w)(?:proctitle|cmd|data|name|cwd|path|a\\d++(?:\\[\\d++])?+)=$");

    private AuditHex() {}

    /** The place of the equals sign itself, unless a command in hex follows it. */
    static int endOfCommand(String text, int sign) {
        int end = sign + 1;
        while (end < text.length() && isDigit(text.charAt(end))) {
            end++;
        }
        return end - sign > SHORTEST && follows(COMMAND, text, sign + 1) ? end - (end - sign - 1) % 2 : sign;
    }

    /** One character for each byte. A zero parts the arguments. */
    static String decoded(String text, int start, int end) {
        return new String(HexFormat.of().parseHex(text, start, end), ISO_8859_1).replace('\0', ' ');
    }

    static boolean holds(String text, int start, int end) {
        int field = start;
        while (field > 0 && start - field < 16_000 && isDigit(text.charAt(field - 1))) {
            field--;
        }
        return text.substring(start, end).chars().allMatch(AuditHex::isDigit) && follows(ANY, text, field);
    }

    static String of(String text) {
        return HexFormat.of().withUpperCase().formatHex(text.getBytes(ISO_8859_1));
    }

    private static boolean follows(Pattern field, String text, int at) {
        return field.matcher(text)
                .useTransparentBounds(true)
                .region(Math.max(0, at - 16), at)
                .find();
    }

    private static boolean isDigit(int letter) {
        return (letter >= '0' && letter <= '9') || (letter >= 'A' && letter <= 'F');
    }
}
