package app.metes.formats.log;

import java.util.function.Supplier;

/**
 * A run of whole lines of a log. A record belongs to the part in which it begins, and may be completed from the next.
 *
 * @param before the part above, or nothing at the start of the file
 * @param after the part below, or nothing at the end
 */
public record LogPart(String file, long firstLine, String text, Supplier<String> before, Supplier<String> after) {
    /** Parts the records that one wrapper holds, which share its line. Decoded text has no returns of its own. */
    public static final char NEXT_RECORD = '\r';

    /** Is given each line that is not blank. */
    @FunctionalInterface
    public interface Lines {
        /** @param unended whether the file stops in this line, so that it may be incomplete */
        void accept(String line, long number, boolean unended);
    }

    public static LogPart whole(String file, String text) {
        return new LogPart(file, 1, text, () -> "", () -> "");
    }

    /** For the empty part that stands at the end of another: the part that starts there. */
    public LogPart next() {
        return new LogPart(file, firstLine, after.get(), before, () -> "");
    }

    /** @return the number of the line that follows this part */
    public long forEachLine(Lines lines) {
        return forEachLine(text, firstLine, lines);
    }

    /** @return the number of the line that follows the text */
    public static long forEachLine(String text, long firstLine, Lines lines) {
        long number = firstLine;
        boolean batched = text.indexOf(NEXT_RECORD) >= 0;
        for (int start = 0; start < text.length(); number++) {
            int end = text.indexOf('\n', start);
            String line = text.substring(start, end < 0 ? text.length() : end);
            if (batched) {
                for (String record : line.lines().filter(one -> !one.isBlank()).toList()) {
                    lines.accept(record, number, false);
                }
            } else if (!line.isBlank()) {
                lines.accept(line, number, end < 0);
            }
            start += line.length() + 1;
        }
        return number;
    }
}
