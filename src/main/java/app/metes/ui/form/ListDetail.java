package app.metes.ui.form;

import app.metes.ui.widget.Labels;
import app.metes.ui.widget.Layouts;
import app.metes.ui.widget.Mark;
import app.metes.ui.widget.StagedLayout;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.geometry.Insets;
import javafx.scene.Node;
import javafx.scene.control.ListView;
import javafx.scene.control.MultipleSelectionModel;
import javafx.scene.control.SelectionMode;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/** A list, and beside it the details of what is selected. With no rows it shows what belongs there. */
public final class ListDetail extends StackPane {
    private static final int ROWS_WORTH_A_FILTER = 10;

    private final ListView<String> list = Layouts.styled(Layouts.growing(new ListView<>()), "row-list");
    private final ObjectProperty<Map<String, Row>> rows = new SimpleObjectProperty<>(Map.of());
    private final TextField filter = new TextField();
    private final HBox tools = Layouts.styled(Layouts.row(), "list-tools");
    private final StackPane detail = Layouts.growing(new StackPane());
    private final VBox side;
    private final HBox filled;
    private final Node empty;
    private final Consumer<String> onSelection;
    private @Nullable String selected;
    private List<String> several = List.of();
    private Runnable onSeveral = () -> {};
    private boolean updating;

    /** @param onSelection is told each label that becomes the selected one */
    public ListDetail(String name, Node empty, Consumer<String> onSelection) {
        this.empty = empty;
        this.onSelection = onSelection;
        list.setAccessibleText(name);
        list.setFixedCellSize(50);
        list.setCellFactory(_ -> new RowCell(rows));
        list.setPlaceholder(Parts.hint("Nothing matches."));
        list.getSelectionModel().selectedItemProperty().addListener((_, _, label) -> {
            if (!updating
                    && label != null
                    && list.getSelectionModel().getSelectedIndices().size() < 2) {
                choose(label);
            }
        });
        filter.setPromptText("Filter");
        filter.setAccessibleText("Filter " + name.toLowerCase(Locale.ROOT));
        filter.textProperty().addListener((_, _, _) -> fill());
        VBox.setMargin(filter, new Insets(0, 8, 6, 8));
        side = Layouts.styled(new VBox(tools, filter, list), "list-side");
        takeShare(0.3);
        side.setMinWidth(USE_PREF_SIZE);
        detail.setMinWidth(0);
        detail.setPrefWidth(0);
        filled = new HBox();
        Stream.of(side, detail)
                .forEach(part ->
                        StagedLayout.later(filled, () -> filled.getChildren().add(part)));
        filled.setVisible(false);
        setMinSize(0, 0);
        getChildren().add(filled);
        Layouts.growing(this);
    }

    /** Leaves more room for the details. */
    public ListDetail narrow() {
        takeShare(0.2);
        return this;
    }

    /** For a reader, who would otherwise have to select each row to learn what it is. */
    public void wholeTitles() {
        list.setFixedCellSize(USE_COMPUTED_SIZE);
        list.setCellFactory(_ -> new RowCell(rows).wrapping());
    }

    private void takeShare(double share) {
        side.prefWidthProperty()
                .bind(widthProperty()
                        .map(width -> Math.clamp(
                                Math.floor(width.doubleValue() * share), width.doubleValue() < 850 ? 190 : 250, 380)));
    }

    /** Lets any number of rows be selected, with Shift, Ctrl or the link above the list. */
    public void allowSeveral(Runnable changed) {
        onSeveral = changed;
        MultipleSelectionModel<String> selection = list.getSelectionModel();
        selection.setSelectionMode(SelectionMode.MULTIPLE);
        selection.getSelectedIndices().subscribe(() -> {
            if (!updating) {
                noteSeveral();
            }
        });
        tools(
                Parts.action("Select all", Feather.CHECK_SQUARE, () -> {
                    list.requestFocus();
                    selection.selectAll();
                }),
                Layouts.spacer(),
                Labels.line("or Shift+click", "field-hint"));
    }

    /** The selected labels, where there are two or more. */
    public List<String> several() {
        return several;
    }

    /** Puts buttons above the list. */
    public void tools(Node... buttons) {
        tools.getChildren().setAll(buttons);
    }

    public void detail(Node view) {
        if (!detail.getChildren().contains(view)) {
            detail.getChildren().setAll(view);
        }
    }

    public void onDelete(Runnable remove) {
        list.setOnKeyPressed(key -> {
            // A Mac's keyboard has no Delete key of its own.
            if (key.getCode() == KeyCode.DELETE || (key.isShortcutDown() && key.getCode() == KeyCode.BACK_SPACE)) {
                remove.run();
            }
        });
    }

    public Optional<String> selected() {
        return Optional.ofNullable(selected);
    }

    /** Shows these rows. Where the selected one is gone, its neighbour is selected. */
    public void show(List<Row> shown) {
        int place = List.copyOf(rows.get().keySet()).indexOf(Objects.toString(selected, ""));
        Map<String, Row> byLabel = new LinkedHashMap<>();
        shown.forEach(row -> byLabel.put(row.label(), row));
        rows.set(byLabel);
        filled.setVisible(!shown.isEmpty());
        empty.setVisible(shown.isEmpty());
        if (shown.isEmpty() && empty.getParent() == null) {
            getChildren().add(empty);
        }
        Layouts.show(
                filter, shown.size() > ROWS_WORTH_A_FILTER || !filter.getText().isEmpty());
        if (shown.isEmpty()) {
            selected = null;
        } else if (selected == null || !byLabel.containsKey(selected)) {
            choose(shown.get(Math.clamp(place, 0, shown.size() - 1)).label());
        }
        fill();
    }

    /** Keeps the selection on a record whose label is about to change in the next rows. */
    public void follow(String label) {
        selected = label;
    }

    public void select(String label) {
        if (rows.get().containsKey(label)) {
            filter.clear();
            list.getSelectionModel().clearSelection();
            choose(label);
            fill();
            list.scrollTo(Math.max(0, list.getItems().indexOf(label) - 4));
        }
    }

    private void choose(String label) {
        if (!label.equals(selected)) {
            selected = label;
            onSelection.accept(label);
        }
    }

    private void fill() {
        String wanted = filter.getText().strip().toLowerCase(Locale.ROOT);
        List<String> labels = rows.get().values().stream()
                .filter(row -> wanted.isEmpty() || words(row).contains(wanted))
                .map(Row::label)
                .toList();
        updating = true;
        if (!labels.equals(list.getItems())) {
            list.getItems().setAll(labels);
        }
        int index = labels.indexOf(Objects.toString(selected, ""));
        Set<String> kept = new HashSet<>(several);
        int[] again = IntStream.range(0, labels.size())
                .filter(row -> kept.contains(labels.get(row)))
                .toArray();
        if (again.length > 1) {
            list.getSelectionModel().selectIndices(again[0], again);
        } else if (index != list.getSelectionModel().getSelectedIndex() || !several.isEmpty()) {
            list.getSelectionModel().clearAndSelect(index);
        }
        updating = false;
        if (!several.isEmpty()) {
            noteSeveral();
        }
    }

    private void noteSeveral() {
        List<String> now = List.copyOf(list.getSelectionModel().getSelectedItems());
        if (now.size() > 1 ? !now.equals(several) : !several.isEmpty()) {
            several = now.size() > 1 ? now : List.of();
            if (now.size() == 1) {
                choose(now.getFirst());
            }
            onSeveral.run();
        }
    }

    private static String words(Row row) {
        Mark mark = row.mark();
        return RecordWording.joined(row.title(), row.detail(), mark == null ? null : mark.word())
                .toLowerCase(Locale.ROOT);
    }
}
