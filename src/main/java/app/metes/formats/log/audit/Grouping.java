package app.metes.formats.log.audit;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The records of one part, by event. Neighbouring parts apply the same reach, so each record falls to just one. */
final class Grouping {
    private final Map<String, List<AuditRecord>> events = new LinkedHashMap<>();
    private final Set<String> begunAbove = new HashSet<>();
    private @Nullable AuditRecord previous;
    private String previousKey = "";

    void addAbove(String line, long number) {
        AuditRecord record = AuditRecord.parse(line, number);
        if (record != null) {
            begunAbove.add(keyOf(record));
        }
    }

    void forgetAbove() {
        if (!begunAbove.isEmpty()) {
            begunAbove.clear();
        }
    }

    void add(AuditRecord record) {
        String key = keyOf(record);
        if (begunAbove.isEmpty() || !begunAbove.contains(key)) {
            events.computeIfAbsent(key, _ -> new ArrayList<>(6)).add(record);
        }
    }

    /** @param reachable the first line that the next part can see */
    void addBelow(String line, long number, long reachable) {
        AuditRecord record = AuditRecord.parse(line, number);
        List<AuditRecord> event = record == null ? null : events.get(keyOf(record));
        if (event != null && event.getLast().number() >= reachable) {
            event.add(record);
        }
    }

    Collection<List<AuditRecord>> events() {
        return events.values();
    }

    private String keyOf(AuditRecord record) {
        AuditRecord last = previous;
        if (last == null || !continues(last, record)) {
            previousKey = record.stamp().isEmpty()
                    ? "line " + record.number()
                    : record.node().isEmpty() ? record.stamp() : record.node() + record.stamp();
        }
        previous = record;
        return previousKey;
    }

    /** The journal's text has no serial, so there only the order of records can tell. */
    private static boolean continues(AuditRecord last, AuditRecord next) {
        if (!last.stamp().equals(next.stamp()) || !last.node().equals(next.node())) {
            return false;
        }
        return !next.stamp().isEmpty()
                || switch (next.type()) {
                    case PATH, CWD, SOCKADDR, OPENAT2, BPRM_FCAPS, DETAIL -> true;
                    case SYSCALL ->
                        last.type() == AuditRecord.Type.AVC && Objects.equals(last.field(" pid="), next.field(" pid="));
                    case AVC, URINGOP, SECCOMP, OTHER -> false;
                };
    }
}
