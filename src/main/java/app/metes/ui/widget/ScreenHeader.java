package app.metes.ui.widget;

import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;

/** A screen's title, one line on what it is for, and its buttons. */
public final class ScreenHeader extends HBox {
    private final Label purpose;

    public ScreenHeader(String title, String purpose, Node... actions) {
        this.purpose = Labels.line(purpose, "muted");
        getStyleClass().add("screen-header");
        VBox words = new VBox(1, Labels.line(title, "screen-title"), this.purpose);
        words.setMinWidth(0);
        getChildren().add(Layouts.growing(words));
        getChildren().addAll(actions);
    }

    public void setPurpose(String text) {
        purpose.setText(text);
    }
}
