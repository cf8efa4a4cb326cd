package app.metes.ui.widget;

import javafx.geometry.Bounds;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.Region;
import javafx.stage.Popup;

/** A pop-over beneath a control, kept inside the window. Escape, or a click elsewhere, closes it. */
public final class Dropdown extends Popup {
    public Dropdown(Region content) {
        getContent().add(Layouts.styled(content, "picker"));
        setAutoHide(true);
        // A list or a calendar would take Escape for itself.
        content.addEventFilter(KeyEvent.KEY_PRESSED, key -> {
            if (key.getCode() == KeyCode.ESCAPE) {
                key.consume();
                hide();
            }
        });
    }

    public void showUnder(Region control, double width, double height) {
        Bounds place = control.localToScreen(control.getLayoutBounds());
        Node root = control.getScene().getRoot();
        Bounds window = root.localToScreen(root.getLayoutBounds());
        show(
                control,
                Math.max(window.getMinX(), Math.min(place.getMinX(), window.getMaxX() - width - 8)),
                place.getMaxY() + height < window.getMaxY() ? place.getMaxY() + 2 : place.getMinY() - height);
    }
}
