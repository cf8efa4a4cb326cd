package app.metes.ui.widget;

import java.util.List;
import java.util.function.Function;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.ColumnConstraints;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Pane;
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

    /** Side by side, each as wide and as high as the others. */
    public static GridPane columns(List<? extends Node> cells) {
        GridPane grid = new GridPane(8, 8);
        for (Node cell : cells) {
            ColumnConstraints column = new ColumnConstraints(0, 10, Double.MAX_VALUE);
            column.setPercentWidth(100.0 / cells.size());
            grid.add(cell, grid.getColumnConstraints().size(), 0);
            grid.getColumnConstraints().add(column);
        }
        return grid;
    }

    /** Words with a status's shape in the margin. */
    public static HBox marked(Mark mark, Region words) {
        Label shape = new Label("", mark.shape());
        shape.setMinWidth(Region.USE_PREF_SIZE);
        shape.setAccessibleText(mark.word());
        return new HBox(8, shape, growing(words));
    }

    /** Adds the first few items and a link for more, so that a long list never stalls the window. */
    public static <T> void addInBatches(Pane list, List<T> items, int batch, Function<T, Node> row) {
        items.stream().limit(batch).map(row).forEach(list.getChildren()::add);
        if (items.size() > batch) {
            List<T> rest = items.subList(batch, items.size());
            list.getChildren()
                    .add(styled(
                            Buttons.link("Show more (" + rest.size() + " left)", () -> {
                                int link = list.getChildren().size() - 1;
                                addInBatches(list, rest, batch, row);
                                list.getChildren().remove(link);
                            }),
                            "more"));
        }
    }

    /** Sentences under a caption. With no sentence it takes no room. */
    public static VBox points(String title, List<String> sentences) {
        VBox list = new VBox(4, Labels.caption(title));
        addInBatches(
                list, sentences, 8, sentence -> new HBox(styled(Labels.line("•"), "bullet"), Labels.body(sentence)));
        show(list, !sentences.isEmpty());
        return list;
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
