package app.metes.ui.form;

import java.util.List;

/** One part of a form. */
@FunctionalInterface
interface Editor {
    /** Shows the slot's value, unless that would overwrite something that the user has typed. */
    void refresh();

    /** Writes what has been typed and not yet written. */
    default void commit() {}

    /** The form is about to show another record. */
    default void reset() {}

    /** What is wrong with the text that could not be written. */
    default List<String> problems() {
        return List.of();
    }
}
