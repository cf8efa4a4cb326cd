package app.metes.ui.widget;

import javafx.scene.Node;
import javafx.scene.layout.HBox;

/** A line across the window about the state of the open file. */
public class Banner extends HBox {
    public Banner() {
        getStyleClass().add("banner");
        Layouts.show(this, false);
    }

    public final void show(Mark mark, String text, Node... actions) {
        mark.tone().colour(this);
        getChildren().setAll(new Badge(mark), Layouts.growing(Labels.body(text)));
        getChildren().addAll(actions);
        Layouts.show(this, true);
    }
}
