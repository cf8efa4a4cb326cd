package app.metes.ui.workspace;

import app.metes.model.assessment.Subject;
import app.metes.model.record.Reference;
import javafx.scene.Node;

/** One entry of the rail. It is built when first shown, and refreshed only while it is shown. */
public interface Screen {
    Node view();

    /** Called on being shown, and whenever the records or the assessment change. */
    void refresh();

    /** Selects a record of one of its sections. The label may be empty, or name a record that is gone. */
    default void select(Subject subject) {}

    /** Shows evidence at its line. Only the evidence screen is asked. */
    default void open(Reference reference) {}

    /** False for a screen that needs the whole width. */
    default boolean usesWhyPane() {
        return true;
    }
}
