package app.metes.model.record;

import app.metes.model.Field;
import org.jspecify.annotations.Nullable;

/** One intended change to one record. The store writes only the fields that differ, so concurrent edits to others survive. */
public sealed interface Edit {
    /** The record that is added or removed, or as an update leaves it. */
    Entry entry();

    record Add(Entry entry) implements Edit {}

    /** Where the key differs, the record is renamed and references to it follow. */
    record Update(Entry before, Entry after) implements Edit {
        @Override
        public Entry entry() {
            return after;
        }
    }

    record Remove(Entry entry) implements Edit {}

    static <R extends Entry, V> Edit set(R entry, Field<R, V> field, @Nullable V value) {
        return new Update(entry, field.set(entry, value));
    }

    /** Adds the entry, or updates the one with its label. */
    static Edit put(Snapshot snapshot, Entry entry) {
        return snapshot.find(entry.section(), entry.label())
                .<Edit>map(before -> new Update(before, entry))
                .orElseGet(() -> new Add(entry));
    }
}
