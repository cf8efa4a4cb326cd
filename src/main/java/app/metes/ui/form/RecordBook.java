package app.metes.ui.form;

import app.metes.model.Key;
import app.metes.model.Records;
import app.metes.model.record.Keyed;
import java.util.List;
import java.util.Optional;

/** What a {@link RecordList} needs to know of one kind of record. A screen's view model implements it. */
public interface RecordBook<R extends Keyed> {
    Class<R> type();

    Invitation invitation();

    Row row(R entry);

    /** The rows for a reader, who starts with what matters most. */
    default List<Row> worstFirst(List<R> entries) {
        return entries.stream().map(this::row).sorted(Row.WORST_FIRST).toList();
    }

    /** A new record, with what can be filled in for the user. */
    default R fresh(Key key) {
        return Records.blank(type(), key);
    }

    /** Fills the why pane for the selected record, where it has a verdict. */
    default void explain(R entry) {}

    /** Why the record must stay, where it must. */
    default Optional<String> keptBecause(R entry) {
        return Optional.empty();
    }
}
