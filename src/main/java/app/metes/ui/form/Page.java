package app.metes.ui.form;

import javafx.geometry.Bounds;
import javafx.scene.Node;
import javafx.scene.control.ScrollPane;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;

/** Scrolls a column of fields, and keeps the focused one in view. */
final class Page extends ScrollPane {
    private static final double MARGIN = 36;

    Page(Region column) {
        super(column);
        setFitToWidth(true);
        setHbarPolicy(ScrollBarPolicy.NEVER);
        setFocusTraversable(false);
        VBox.setVgrow(this, Priority.ALWAYS);
        addEventFilter(KeyEvent.KEY_RELEASED, key -> {
            if (key.getCode() == KeyCode.TAB && key.getTarget() instanceof Node focused) {
                reveal(column, column.sceneToLocal(focused.localToScene(focused.getLayoutBounds())));
            }
        });
    }

    /** Scrolls the page that holds this node to it. */
    static void reveal(Node node) {

        node.getScene().getRoot().layout();
        for (Node outer = node; outer != null; outer = outer.getParent()) {
            if (outer instanceof Page page && page.getContent() instanceof Region column) {
                page.reveal(column, column.sceneToLocal(node.localToScene(node.getLayoutBounds())));
            }
        }
    }

    private void reveal(Region column, Bounds field) {
        double height = getViewportBounds().getHeight();
        double hidden = column.getHeight() - height;
        if (hidden > 0) {
            double top = Math.min(
                    Math.max(getVvalue() * hidden, field.getMaxY() + MARGIN - height), field.getMinY() - MARGIN);
            setVvalue(Math.clamp(top / hidden, 0, 1));
        }
    }
}
