package app.metes.formats.log.lines;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * One line of a trace.
 *
 * @param call empty for a signal or an exit
 * @param rest the arguments and the result, as far as this line has them
 */
record TraceLine(long number, String pid, String time, String call, boolean resumes, String rest) {
    private static final Pattern START =
            Pattern.compile("(?:\\[pid ++(\\d++)(?:<[^>]*+>)?] |(\\d{1,8}+)(?:<[^>]*+>)? )? *+"
                    + "(?:(\\d\\d:\\d\\d:\\d\\d(?:\\.\\d++)?|\\d{9,10}+(?:\\.\\d++)?|\\d++\\.\\d++) )?"
                    + "(?:\\(\\+ *+[\\d.]++\\) )?(?:\\[[ \\da-f?]++] ){0,2}+"
                    + "(?:([a-z_][a-z0-9_]*+)\\(|<\\.\\.\\. ([a-z0-9_]++) resumed>|(?:\\+\\+\\+|---) [A-Za-z])");
    private static final Pattern RESULT = Pattern.compile("-1 E[A-Z0-9_]++ \\(|\\?|\\d");

    static @Nullable TraceLine parse(String line, long number) {
        Matcher start = START.matcher(line);
        if (!start.lookingAt()) {
            return null;
        }
        return new TraceLine(
                number,
                either(start.group(1), start.group(2)),
                either(start.group(3), null),
                either(start.group(4), start.group(5)),
                start.group(5) != null,
                line.substring(start.end()));
    }

    boolean suspended() {
        return rest.stripTrailing().endsWith("<unfinished ...>")
                || rest.stripTrailing().endsWith("<detached ...>");
    }

    /** What follows the equals sign, or null where the line has no whole result. */
    @Nullable
    String result() {
        int equals = suspended() ? -1 : rest.lastIndexOf(" = ");
        if (equals < 0 || !rest.substring(0, equals).stripTrailing().endsWith(")")) {
            return null;
        }
        String result = rest.substring(equals + 3);
        return RESULT.matcher(result).lookingAt() ? result : null;
    }

    private static String either(@Nullable String first, @Nullable String second) {
        return first != null ? first : second != null ? second : "";
    }
}
