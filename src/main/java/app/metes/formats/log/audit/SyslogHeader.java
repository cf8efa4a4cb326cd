package app.metes.formats.log.audit;

import app.metes.formats.log.LogTally;
import app.metes.text.Times;
import java.time.Instant;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The time that syslog, the journal, dmesg or Proxmox puts before a kernel message. */
final class SyslogHeader {
    private static final String CLOCK = "\\d\\d:\\d\\d:\\d\\d(?:[.,]\\d{1,9}+)?";
    private static final Pattern TIME = Pattern.compile("(?:<\\d{1,3}+>(?:1 )?|\\d++ \\d \\S++ |\\[)?("
            + String.join(
                    "|",
                    "(?:[A-Z][a-z]{2} )?\\d{4}-\\d\\d-\\d\\d[T ]" + CLOCK + "(?:Z| ?[+-]\\d\\d:?\\d\\d| UTC)?",
                    "[A-Z][a-z]{2} [A-Z][a-z]{2} ++\\d\\d? " + CLOCK + " \\d{4}",
                    "[A-Z][a-z]{2} ++\\d\\d? " + CLOCK,
                    "\\d\\d/[A-Z][a-z]{2}/\\d{4}:" + CLOCK + " [+-]\\d{4}",
                    "\\d{10}\\.\\d{1,9}+")
            + ")");
    private static final Pattern UPTIME = Pattern.compile("\\[ *+\\d++\\.\\d++]");

    private SyslogHeader() {}

    static boolean isPresent(String line) {
        return TIME.matcher(line).lookingAt() || UPTIME.matcher(line).lookingAt();
    }

    static @Nullable Instant time(String line, long number, Times times, LogTally tally) {
        Matcher time = TIME.matcher(line);
        if (!time.lookingAt()) {
            tally.timeless(number, "Collect it with journalctl -k -o short-iso-precise.");
            return null;
        }
        return tally.time(times.parse(time.group(1)), number);
    }

    /** What follows the header, so that a host's name is never taken for part of the message. */
    static String message(String line) {
        int tag = line.indexOf(" kernel: ");
        if (tag >= 0) {
            return line.substring(tag + " kernel: ".length());
        }
        Matcher time = TIME.matcher(line);
        if (!time.lookingAt()) {
            return line;
        }
        boolean namesHost = time.start(1) == 0 || line.charAt(0) == '<';
        return line.substring(namesHost ? Math.max(time.end(), line.indexOf(' ', time.end() + 1)) : time.end());
    }
}
