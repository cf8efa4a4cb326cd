package app.metes.formats.log.audit;

import static java.nio.charset.StandardCharsets.UTF_8;

import app.metes.formats.log.SyslogHeader;
import java.util.HexFormat;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * One line of an audit event. Fields are found when asked for, since most are never needed.
 *
 * @param stamp the time and serial between the brackets; empty in the journal's text, which leaves them out
 * @param body the offset of the space before the first field
 */
record AuditRecord(String line, long number, Type type, String node, String stamp, int body) {
    /** The kernel writes no record of even 9,000 characters. */
    private static final int LONGEST = 16_384;

    private static final char ENRICHED = 0x1D;
    private static final List<String> FIRST_ENRICHED = List.of("FSUID=", "AUID=", "OUID=", "UID=", "ARCH=", "SADDR=");
    private static final Pattern JOURNAL = Pattern.compile(" audit(?:\\[\\d++])?: ([A-Z][A-Z_0-9]++)(?= |$)");

    enum Type {
        SYSCALL,
        URINGOP,
        PATH,
        CWD,
        SOCKADDR,
        OPENAT2,
        BPRM_FCAPS,
        AVC,
        SECCOMP,
        /** Says more about a system call, but nothing that is used. */
        DETAIL,
        OTHER;

        static Type named(String name) {
            return switch (name.startsWith("UNKNOWN[") ? name.substring(8).replace("]", "") : name) {
                case "SYSCALL", "1300" -> SYSCALL;
                case "URINGOP", "1336" -> URINGOP;
                case "PATH", "1302" -> PATH;
                case "CWD", "1307" -> CWD;
                case "SOCKADDR", "1306" -> SOCKADDR;
                case "OPENAT2", "1337" -> OPENAT2;
                case "BPRM_FCAPS", "1321" -> BPRM_FCAPS;
                case "AVC", "1400", "APPARMOR_DENIED", "1503", "APPARMOR_ALLOWED", "1502", "LANDLOCK_ACCESS", "1423" ->
                    AVC;
                case "SECCOMP", "1326" -> SECCOMP;
                case "PROCTITLE", "1327", "EXECVE", "1309", "EOE", "1320", "CAPSET", "MMAP", "OBJ_PID" -> DETAIL;
                default -> OTHER;
            };
        }
    }

    /** Null for a line that carries no audit record. */
    static @Nullable AuditRecord parse(String line, long number) {
        if (line.length() > LONGEST || (!line.startsWith("type=") && line.contains(SyslogHeader.FROM_A_PROCESS))) {
            return null;
        }
        int open = line.indexOf("audit(");
        int type = open < 0 ? -1 : line.startsWith("type=") ? 0 : line.lastIndexOf("type=", open);
        int close = type < 0 ? -1 : line.indexOf(')', open);
        int typeEnd = type < 0 ? -1 : line.indexOf(' ', type);
        if (close < 0 || typeEnd < 0 || typeEnd > open || open - typeEnd > " msg=".length()) {
            return fromJournal(line, number);
        }
        String stamp = line.substring(open + "audit(".length(), close);
        if (stamp.indexOf(':') < 1) {
            return null;
        }
        int node = type == 0 ? -1 : line.lastIndexOf("node=", type);
        return new AuditRecord(
                line,
                number,
                Type.named(line.substring(type + "type=".length(), typeEnd)),
                node < 0 ? "" : line.substring(node, type),
                stamp,
                close + 1);
    }

    private static @Nullable AuditRecord fromJournal(String line, long number) {
        int tag = line.indexOf(" audit");
        if (tag < 0) {
            return null;
        }
        Matcher journal = JOURNAL.matcher(line);
        return journal.find(tag) && SyslogHeader.isPresent(line)
                ? new AuditRecord(line, number, Type.named(journal.group(1)), "", "", journal.end())
                : null;
    }

    /** Whether {@code ausearch -i} has already turned its numbers into words. */
    boolean interpreted() {
        return stamp.indexOf(' ') >= 0;
    }

    /** @param key with its leading space and its equals sign, such as {@code " uid="} */
    @Nullable
    String field(String key) {
        int at = line.indexOf(key, body);
        return at < 0 ? null : valueAt(at + key.length());
    }

    /** A field that the kernel writes in quotes or, where it has awkward characters, in hex. */
    @Nullable
    String text(String key) {
        int at = line.indexOf(key, body);
        if (at < 0) {
            return null;
        }
        int start = at + key.length();
        if (line.startsWith("\"", start)) {
            return valueAt(start);
        }
        String value = interpreted() ? upToNextField(start) : valueAt(start);
        if (value.equals("(null)")) {
            return null;
        }
        return !interpreted() && isHex(value) ? new String(HexFormat.of().parseHex(value), UTF_8) : value;
    }

    boolean contains(String text) {
        return line.indexOf(text, body) >= 0;
    }

    /** For a line with no line end: whether it reaches the last field that matters. */
    boolean looksComplete() {
        if (line.chars().filter(c -> c == '"').count() % 2 != 0) {
            return false;
        }
        return switch (type) {
            case SYSCALL, URINGOP -> contains(" key=");
            case PATH -> contains("type=") && !line.endsWith("type=");
            case AVC ->
                contains("apparmor=")
                        ? contains(" comm=")
                        : (contains(" tclass=") || contains(" ino=")) && !line.endsWith("=");
            case SECCOMP ->
                !Objects.requireNonNullElse(field(" code="), "").matches("|0|0x|0x[1-9a-f].{0,3}|0x7ff.{2,4}");
            case SOCKADDR -> line.endsWith("}") || line.length() - body > " saddr=".length() + 32;
            case CWD, OPENAT2, BPRM_FCAPS, DETAIL, OTHER -> !line.endsWith("=");
        };
    }

    static boolean isHex(String value) {
        if (value.isEmpty() || value.length() % 2 != 0) {
            return false;
        }
        for (int i = 0; i < value.length(); i++) {
            if (!HexFormat.isHexDigit(value.charAt(i))) {
                return false;
            }
        }
        return true;
    }

    private String valueAt(int start) {
        if (line.startsWith("\"", start)) {
            int close = line.indexOf('"', start + 1);
            return line.substring(start + 1, close < 0 ? line.length() : close);
        }
        int end = start;
        for (; end < line.length(); end++) {
            char c = line.charAt(end);
            if (c == ' ' || c == ENRICHED) {
                break;
            }
            int glued = c == '=' ? enrichedKeyBefore(start, end) : -1;
            if (glued >= 0) {
                return line.substring(start, glued);
            }
        }
        return line.substring(start, end);
    }

    /** Copying can lose the byte that parts the last field from the enriched ones. */
    private int enrichedKeyBefore(int start, int equals) {
        for (String key : FIRST_ENRICHED) {
            int at = equals + 1 - key.length();
            if (at >= start && line.startsWith(key, at)) {
                return at;
            }
        }
        return -1;
    }

    /** Interpreted names keep their spaces and lose their quotes. */
    private String upToNextField(int start) {
        int next = line.indexOf('=', start);
        while (next >= 0) {
            int word = next;
            while (word > start && (Character.isLetter(line.charAt(word - 1)) || line.charAt(word - 1) == '_')) {
                word--;
            }
            if (word > start && line.charAt(word - 1) == ' ') {
                return line.substring(start, word - 1).strip();
            }
            next = line.indexOf('=', next + 1);
        }
        return line.substring(start).strip();
    }
}
