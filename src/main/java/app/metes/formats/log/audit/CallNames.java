package app.metes.formats.log.audit;

import app.metes.text.Shipped;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.StringTokenizer;

/** System calls' names by number, which differ from one architecture to the next. */
final class CallNames {
    private static final String ARM64 = "c00000b7";
    private static final String RISCV64 = "c00000f3";
    private static final Set<String> LOW_DIRECTORY_FLAG = Set.of(ARM64, "40000028", "c0000015");
    /** The io_uring operations that name a file or an address, as the system calls that do the same. */
    private static final Map<String, String> RING_OPERATIONS = Map.ofEntries(
            Map.entry("9", "sendmsg"),
            Map.entry("16", "connect"),
            Map.entry("18", "openat"),
            Map.entry("21", "statx"),
            Map.entry("28", "openat2"),
            Map.entry("35", "renameat"),
            Map.entry("36", "unlinkat"),
            Map.entry("37", "mkdirat"),
            Map.entry("38", "symlinkat"),
            Map.entry("39", "linkat"),
            Map.entry("42", "setxattr"),
            Map.entry("44", "getxattr"));

    private static final Map<String, Map<String, String>> BY_ARCHITECTURE = load();

    private CallNames() {}

    /** The name, or the number where it is unknown. */
    static String of(AuditRecord record) {
        if (record.type() == AuditRecord.Type.URINGOP) {
            String operation = Objects.requireNonNullElse(record.field(" uring_op="), "");
            return RING_OPERATIONS.getOrDefault(
                    operation, operation.matches("[a-z]\\w*+") ? operation : "io_uring_enter");
        }
        String call = Objects.requireNonNullElse(record.field(" syscall="), "");
        String architecture = Objects.requireNonNullElse(record.field(" arch="), "");
        String known = BY_ARCHITECTURE
                .getOrDefault(architecture.equals(RISCV64) ? ARM64 : architecture, Map.of())
                .get(call);
        if (known != null) {
            return known;
        }
        int enriched = record.line().indexOf(" SYSCALL=", record.body());
        return enriched < 0 ? call : Objects.requireNonNullElse(record.field(" SYSCALL="), call);
    }

    static int directoryFlag(AuditRecord record) {
        return LOW_DIRECTORY_FLAG.contains(String.valueOf(record.field(" arch="))) ? 040000 : 0200000;
    }

    private static Map<String, Map<String, String>> load() {

        Map<String, Map<String, String>> all = new HashMap<>();
        Map<String, String> names = new HashMap<>();
        int number = 0;
        String text = Shipped.text(CallNames.class, "system-calls.txt");
        for (StringTokenizer words = new StringTokenizer(text.substring(text.indexOf('@'))); words.hasMoreTokens(); ) {
            String word = words.nextToken();
            if (word.startsWith("@")) {
                names = all.computeIfAbsent(word.substring(1), _ -> new HashMap<>());
                number = 0;
            } else if (word.endsWith(":")) {
                number = Integer.parseInt(word, 0, word.length() - 1, 10);
            } else {
                names.put(Integer.toString(number++), word);
            }
        }
        return all;
    }
}
