package app.metes.ui.widget;

import javafx.scene.control.Label;
import org.kordamp.ikonli.javafx.FontIcon;

/** Shows a {@link Mark}. A table cell keeps one and calls {@link #show}. */
public final class Badge extends Label {
    private final FontIcon shape = new FontIcon();

    public Badge() {
        getStyleClass().add("badge");
        setMinWidth(USE_PREF_SIZE);
        setGraphic(shape);
    }

    public Badge(Mark mark) {
        this();
        show(mark);
    }

    public void show(Mark mark) {
        setText(mark.word());
        shape.setIconCode(mark.icon());
        mark.tone().colour(this);
    }

    /** On a tinted ground, for the one status that a view is about. */
    public Badge filled() {
        getStyleClass().add("filled");
        return this;
    }
}
