package app.metes.ui.form;

import app.metes.ui.widget.StagedLayout;
import java.util.Comparator;
import java.util.Objects;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.TextInputControl;
import javafx.scene.layout.Pane;

/** Finds a field among the forms of a screen. */
public final class FieldFinder {
    private FieldFinder() {}

    /** Scrolls to the field of this name in whichever form of a screen shows it, and puts the keyboard there. */
    public static void reveal(Node screen, String field) {
        StagedLayout.finish();
        screen.applyCss();
        screen.lookupAll("#" + field).stream()
                .filter(node ->
                        Stream.iterate(node, Objects::nonNull, Node::getParent).allMatch(Node::isVisible))
                .findFirst()
                .ifPresent(node -> {
                    switch (node) {
                        case OptionalEditor<?> part -> part.open();
                        case Form<?> inner -> inner.focus();
                        case Pane holder ->
                            holder.lookupAll(".text-input").stream()
                                    .filter(input -> input instanceof TextInputControl text
                                            && text.getText().isEmpty())
                                    .min(Comparator.comparing(input -> !(input instanceof GrowingArea)))
                                    .ifPresent(Node::requestFocus);
                        default -> node.requestFocus();
                    }
                    Page.reveal(node);
                });
    }
}
