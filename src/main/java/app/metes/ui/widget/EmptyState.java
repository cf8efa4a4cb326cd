package app.metes.ui.widget;

import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.javafx.FontIcon;

/** Says what belongs in an empty place, and offers the action. */
public final class EmptyState extends VBox {
    public EmptyState(Ikon icon, String title, String explanation, Node... actions) {
        getStyleClass().add("empty-state");
        HBox buttons = Layouts.row(actions);
        buttons.setAlignment(Pos.CENTER);
        getChildren().addAll(new FontIcon(icon), Labels.heading(title), Labels.muted(explanation), buttons);
        Layouts.growing(this);
    }
}
