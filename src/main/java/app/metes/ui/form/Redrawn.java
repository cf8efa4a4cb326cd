package app.metes.ui.form;

import app.metes.ui.widget.Layouts;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import javafx.scene.Node;
import org.jspecify.annotations.Nullable;

/** A part of a screen that is drawn from a value, and drawn again only when the value changes. */
public final class Redrawn<T> extends MeasuredBox {
    private final Function<T, List<? extends Node>> drawing;
    private @Nullable T shown;

    public Redrawn(Function<T, List<? extends Node>> drawing) {
        setSpacing(8);
        this.drawing = drawing;
        Layouts.show(this, false);
    }

    /** Null draws nothing, and takes no room. */
    public void show(@Nullable T value) {
        if (!Objects.equals(value, shown)) {
            shown = value;
            getChildren().setAll(value == null ? List.of() : drawing.apply(value));
            Layouts.show(this, !getChildren().isEmpty());
        }
    }
}
