package app.metes.ui.form;

import app.metes.model.Field;
import app.metes.model.Records;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Where an editor's value lives: a stored record, a draft, or a part of either. */
public interface Slot<V> {
    @Nullable
    V get();

    /** @param what the field's label, for the history */
    void set(String what, @Nullable V value);

    /** Whether a change is cheap and private enough to be made at every keystroke. */
    default boolean isDraft() {
        return false;
    }

    /** Names the stored record that holds the value. A draft has none. */
    default Optional<String> address() {
        return Optional.empty();
    }

    default void change(String what, UnaryOperator<@Nullable V> change) {
        set(what, change.apply(get()));
    }

    /** A component of this record. While there is no record, a change starts one from blank. */
    default <W> Slot<W> field(Class<V> type, Field<V, W> field) {
        return new Part<>(this, record -> record == null ? null : field.get(record), (record, value) -> {
            if (record == null && value == null) {
                return null;
            }
            return field.set(record == null ? Records.blank(type) : record, value);
        });
    }

    /** The same record, which becomes null when all of its fields are cleared. */
    default Slot<V> nullWhenBlank(Class<V> type) {
        return new Part<>(
                this, record -> record, (_, record) -> Records.blank(type).equals(record) ? null : record);
    }

    /** One item of a list. Setting it to null removes it. */
    static <T> Slot<T> item(Slot<List<T>> list, int index) {
        return new Part<>(
                list, items -> items == null || index >= items.size() ? null : items.get(index), (items, item) -> {
                    if (items == null || index >= items.size()) {
                        return items;
                    }
                    List<T> changed = new ArrayList<>(items);
                    if (item == null) {
                        changed.remove(index);
                    } else {
                        changed.set(index, item);
                    }
                    return changed;
                });
    }

    /** One value of a map. Setting it to null removes it. */
    static <T> Slot<T> value(Slot<Map<String, T>> map, String name) {
        return new Part<>(map, values -> values == null ? null : values.get(name), (values, value) -> {
            Map<String, T> changed = new TreeMap<>(Objects.requireNonNullElse(values, Map.of()));
            changed.compute(name, (_, _) -> value);
            return changed;
        });
    }
}
