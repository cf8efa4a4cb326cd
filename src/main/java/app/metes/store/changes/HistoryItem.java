package app.metes.store.changes;

import app.metes.model.Term;
import app.metes.model.record.Section;
import java.time.Instant;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** One change, in words: who made it, when, and what it did to each record. */
public record HistoryItem(
        String id, Instant at, String author, ChangeKind kind, String summary, List<RecordChange> records) {

    /**
     * @param label the record's label today
     * @param name such as "case C1"
     */
    public record RecordChange(Section section, String label, String name, Verb verb, List<FieldChange> fields) {
        /** Such as "Changed case C1: title, fixture". */
        public String describe() {
            String what = verb.title() + " " + name;
            return verb == Verb.CHANGED
                    ? what + fields.stream().map(FieldChange::field).collect(Collectors.joining(", ", ": ", ""))
                    : what;
        }
    }

    public enum Verb implements Term {
        ADDED,
        CHANGED,
        REMOVED,
        RESTORED
    }

    /** A null side means that the field was empty. */
    public record FieldChange(
            String field, @Nullable String before, @Nullable String after) {}
}
