package app.metes.formats.log;

import app.metes.text.Times;
import java.time.Instant;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The time that syslog, the journal, dmesg or Proxmox puts before a message. */
public final class SyslogHeader {
    /** Ends the header of a journal's entry that the kernel did not write. */
    public static final String FROM_A_PROCESS = " - process: ";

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

    public static boolean isPresent(String line) {
        return hasTime(line) || UPTIME.matcher(line).lookingAt();
    }

    public static boolean hasTime(String line) {
        return TIME.matcher(line).lookingAt();
    }

    public static @Nullable Instant time(String line, long number, Times times, LogTally tally, String cure) {
        Matcher time = TIME.matcher(line);
        if (!time.lookingAt()) {
            tally.timeless(number, cure);
            return null;
        }
        return tally.time(times.parse(time.group(1)), number);
    }

    /** Whether the header is only a time and a colon, as in a program's own start-up lines. */
    public static boolean isBareTime(String line) {
        Matcher time = TIME.matcher(line);
        return time.lookingAt() && line.startsWith(": ", time.end());
    }

    /** What follows the header, so that a host's name is never taken for part of the message. */
    public static String message(String line) {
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
