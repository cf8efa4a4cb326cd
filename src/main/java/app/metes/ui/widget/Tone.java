package app.metes.ui.widget;

import java.util.Locale;
import javafx.css.PseudoClass;
import javafx.scene.Node;

/** The colour of a statement. It never stands alone: a {@link Mark} adds a shape and a word. */
public enum Tone {
    GOOD,
    BAD,
    WARNING,
    INFO,
    NEUTRAL;

    private final PseudoClass state = PseudoClass.getPseudoClass(name().toLowerCase(Locale.ROOT));

    /** Sets the looked-up colours {@code -tone} and {@code -tone-subtle} on a node and its children. */
    public <N extends Node> N colour(N node) {
        if (!node.getStyleClass().contains("toned")) {
            node.getStyleClass().add("toned");
        }
        for (Tone tone : values()) {
            node.pseudoClassStateChanged(tone.state, tone == this);
        }
        return node;
    }
}
