package app.metes.store.changes;

import app.metes.model.record.Keyed;
import app.metes.model.record.Section;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Every write to one record, and what they come to. */
final class RecordHistory {
    static final String KEY = "key";
    static final String EXISTS = "$exists";
    static final String SAME_AS = "$same-as";

    final String id;
    final Section section;
    final Position origin;
    private final Map<String, List<Write>> writes = new TreeMap<>();
    private @Nullable State state;

    private record State(boolean exists, ObjectNode fields, Map<String, List<Write>> conflicts) {}

    RecordHistory(String id, Section section, Position origin) {
        this.id = id;
        this.section = section;
        this.origin = origin;
    }

    void add(String field, Write write) {
        List<Write> earlier = writes.computeIfAbsent(field, _ -> new ArrayList<>(1));
        earlier.add(write);
        state = null;
    }

    Map<String, List<Write>> writes() {
        return writes;
    }

    List<Write> writesTo(String field) {
        return writes.getOrDefault(field, List.of());
    }

    boolean exists() {
        return state().exists();
    }

    /** The fields that hold something, those unknown to this release among them. Not to be changed. */
    ObjectNode fields() {
        return state().fields();
    }

    ObjectNode fieldsWhenMade() {
        ObjectNode fields = Values.object();
        writes.forEach((field, all) -> {
            if (!isBookkeeping(field) && all.getFirst().position() == origin) {
                fields.set(field, all.getFirst().value());
            }
        });
        return fields;
    }

    Map<String, List<Write>> conflicts() {
        return state().conflicts();
    }

    boolean isKeyed() {
        return Keyed.class.isAssignableFrom(section.type());
    }

    String key() {
        return fields().path(KEY).asText();
    }

    static boolean isBookkeeping(String field) {
        return field.startsWith("$");
    }

    private State state() {
        if (state == null) {
            ObjectNode fields = Values.object();
            Map<String, List<Write>> conflicts = new TreeMap<>();
            writes.forEach((field, all) -> {
                FieldValue now = FieldValue.after(all);
                if (!isBookkeeping(field) && !now.value().isNull()) {
                    fields.set(field, now.value());
                }
                if (!isBookkeeping(field) && !now.rivals().isEmpty()) {
                    conflicts.put(field, now.rivals());
                }
            });
            boolean exists = section.isSingle()
                    || FieldValue.after(writesTo(EXISTS)).value().asBoolean();
            state = new State(exists, fields, conflicts);
        }
        return state;
    }
}
