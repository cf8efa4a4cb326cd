package app.metes.ui.widget;

import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.Supplier;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.collections.FXCollections;
import javafx.scene.Node;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.Labeled;
import javafx.scene.control.TableCell;
import javafx.scene.control.TableColumn;
import javafx.util.StringConverter;
import org.jspecify.annotations.Nullable;

/** Table and list cells that make their nodes once, so that scrolling makes none. */
public final class Cells {
    private Cells() {}

    /** A column whose cells see the whole row. */
    public static <R, N extends Node> TableColumn<R, R> column(
            String title, double width, Supplier<N> node, BiConsumer<N, R> fill) {
        TableColumn<R, R> column = plain(title, width);
        column.setCellFactory(_ -> new TableCell<>() {
            private final N content = wholeOnHover(node.get());

            @Override
            protected void updateItem(@Nullable R row, boolean empty) {
                super.updateItem(row, empty);
                setGraphic(empty || row == null ? null : content);
                setAccessibleText(null);
                if (!empty && row != null) {
                    fill.accept(content, row);
                    setAccessibleText(content instanceof Label label ? label.getText() : content.getAccessibleText());
                }
            }
        });
        return column;
    }

    public static <R> TableColumn<R, R> text(String title, double width, Function<R, String> text, String... styles) {
        TableColumn<R, R> column = plain(title, width);
        column.setCellFactory(_ -> Layouts.styled(
                wholeOnHover(new TableCell<R, R>() {
                    @Override
                    protected void updateItem(@Nullable R row, boolean empty) {
                        super.updateItem(row, empty);
                        setText(empty || row == null ? null : text.apply(row));
                    }
                }),
                styles));
        return column;
    }

    private static <R> TableColumn<R, R> plain(String title, double width) {
        TableColumn<R, R> column = new TableColumn<>(title);
        column.setPrefWidth(width);
        column.setReorderable(false);
        column.setSortable(false);
        column.setCellValueFactory(cell -> new ReadOnlyObjectWrapper<>(cell.getValue()));
        return column;
    }

    /** Text that a narrow column cuts short is shown whole in a tooltip. */
    private static <N extends Node> N wholeOnHover(N content) {
        if (content instanceof Labeled label) {
            Buttons.tip(label, () -> label.isTextTruncated() ? label.getText() : null);
        }
        return content;
    }

    /** A drop-down list that shows each choice by this name, with the first chosen. */
    public static <T> ComboBox<T> choice(String name, List<T> choices, Function<T, String> title) {
        ComboBox<T> box = new ComboBox<>(FXCollections.observableArrayList(choices));
        box.setAccessibleText(name);
        box.setConverter(new StringConverter<>() {
            @Override
            public String toString(@Nullable T choice) {
                return choice == null ? "" : title.apply(choice);
            }

            @Override
            public @Nullable T fromString(String text) {
                return null;
            }
        });
        box.getSelectionModel().selectFirst();
        return box;
    }
}
