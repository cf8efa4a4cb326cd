package app.metes.ui.widget;

import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;

/** The arrangements that recur. */
public final class Layouts {
    private Layouts() {}

    /** Side by side, centred on one line. */
    public static HBox row(Node... children) {
        HBox row = new HBox(8, children);
        row.setAlignment(Pos.CENTER_LEFT);
        return row;
    }

    /** Takes the room that is left in a row or a column. */
    public static <N extends Region> N growing(N node) {
        HBox.setHgrow(node, Priority.ALWAYS);
        VBox.setVgrow(node, Priority.ALWAYS);
        node.setMaxWidth(Double.MAX_VALUE);
        return node;
    }

    public static Region spacer() {
        return growing(new Region());
    }

    /** Scrolls up and down only. */
    public static ScrollPane scrolling(Node content) {
        ScrollPane pane = new ScrollPane(content);
        pane.setFitToWidth(true);
        pane.setHbarPolicy(ScrollPane.ScrollBarPolicy.NEVER);
        return growing(pane);
    }

    public static VBox panel(Node... children) {
        return styled(new VBox(8, children), "panel");
    }

    /** A control under its label, which is also its accessible name. */
    public static VBox labelled(String name, Node control) {
        Label label = Labels.line(name, "field-name");
        label.setLabelFor(control);
        control.setAccessibleText(name);
        return new VBox(4, label, control);
    }

    public static <N extends Node> N styled(N node, String... styles) {
        node.getStyleClass().addAll(styles);
        return node;
    }

    /** A hidden node takes no room. */
    public static void show(Node node, boolean shown) {
        node.setVisible(shown);
        node.setManaged(shown);
    }
}
