package app.metes.ui.surface;

import app.metes.model.English;
import app.metes.model.PosixPaths;
import app.metes.model.assessment.InterfaceVerdict;
import app.metes.model.assessment.Status;
import app.metes.model.catalogue.InterfaceKey;
import app.metes.ui.widget.Badge;
import app.metes.ui.widget.Buttons;
import app.metes.ui.widget.Cells;
import app.metes.ui.widget.Labels;
import app.metes.ui.widget.Layouts;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.beans.InvalidationListener;
import javafx.css.PseudoClass;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.SelectionMode;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TablePosition;
import javafx.scene.control.TableView;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/** Workloads against interfaces. A cell, a row's name or a column's heading can be selected for mapping. */
final class MatrixTable extends VBox {
    private static final double NAME_WIDTH = 250;
    private static final double COLUMN_WIDTH = 84;
    private static final int LETTERS_IN_A_LINE = 13;

    /** @param workloads empty for all of them */
    record Selection(List<InterfaceVerdict> interfaces, List<String> workloads) {}

    private final TableView<InterfaceVerdict> table = new TableView<>();
    private final TableColumn<InterfaceVerdict, InterfaceVerdict> names =
            Cells.text("Interface", NAME_WIDTH, InterfaceVerdict::title);
    private final Map<TableColumn<InterfaceVerdict, ?>, List<String>> workloadsOf = new HashMap<>();
    private final Label range = Labels.line("", "muted");
    private final Button earlier = Buttons.icon("Earlier workloads", Feather.CHEVRON_LEFT, () -> turn(-1));
    private final Button later = Buttons.icon("Later workloads", Feather.CHEVRON_RIGHT, () -> turn(1));
    private final HBox pager = Layouts.styled(Layouts.row(Layouts.spacer(), range, earlier, later), "matrix-pager");
    private final Runnable selectionChanged;
    private final Consumer<@Nullable String> focus;
    private List<List<String>> columns = List.of();
    private List<List<String>> shown = List.of();
    private @Nullable String focused;
    private int first;
    private boolean replacing;

    MatrixTable(Runnable selectionChanged, Consumer<@Nullable String> focus) {
        this.selectionChanged = selectionChanged;
        this.focus = focus;
        table.setId("matrix");
        table.setAccessibleText("Workloads against interfaces");
        table.setFixedCellSize(28);
        table.setColumnResizePolicy(TableView.CONSTRAINED_RESIZE_POLICY_ALL_COLUMNS);
        table.getSelectionModel().setCellSelectionEnabled(true);
        table.getSelectionModel().setSelectionMode(SelectionMode.MULTIPLE);
        table.getSelectionModel().getSelectedCells().addListener((InvalidationListener) _ -> {
            if (!replacing) {
                selectionChanged.run();
            }
        });
        table.setPlaceholder(Labels.muted("No interface fits the filter."));
        names.getStyleClass().add("leading");
        names.setMinWidth(NAME_WIDTH - 60);
        getChildren().addAll(Layouts.growing(table), pager);
        widthProperty().addListener((_, _, _) -> arrange());
    }

    /** @param alike the workloads of each column, the worst first */
    void show(List<InterfaceVerdict> rows, List<List<String>> alike, @Nullable String workload) {
        columns = alike;
        if (!Objects.equals(workload, focused) && workload != null) {
            int at = IntStream.range(0, alike.size())
                    .filter(i -> alike.get(i).contains(workload))
                    .findFirst()
                    .orElse(0);
            first = at - at % fitting();
        }
        focused = workload;
        keepingSelection(() -> {
            if (!rows.equals(table.getItems())) {
                table.getItems().setAll(rows);
            }
            arrange();
        });
        selectionChanged.run();
    }

    Selection selection() {
        List<TablePosition<InterfaceVerdict, ?>> cells = selectedCells();
        List<String> workloads = cells.stream().anyMatch(cell -> cell.getTableColumn() == names)
                ? List.of()
                : cells.stream()
                        .flatMap(cell -> workloadsOf.getOrDefault(cell.getTableColumn(), List.of()).stream())
                        .distinct()
                        .toList();
        List<InterfaceVerdict> interfaces = cells.stream()
                .map(cell -> table.getItems().get(cell.getRow()))
                .distinct()
                .toList();
        return new Selection(interfaces, workloads);
    }

    private List<TablePosition<InterfaceVerdict, ?>> selectedCells() {
        List<TablePosition<InterfaceVerdict, ?>> cells = new ArrayList<>();
        for (TablePosition<?, ?> cell : table.getSelectionModel().getSelectedCells()) {
            if (cell.getRow() >= 0 && cell.getRow() < table.getItems().size() && cell.getColumn() >= 0) {
                cells.add(new TablePosition<>(
                        table, cell.getRow(), table.getColumns().get(cell.getColumn())));
            }
        }
        return cells;
    }

    /** A mapping changes the rows and can split a column, and the user's place must outlive both. */
    private void keepingSelection(Runnable change) {
        Selection before = selection();
        List<InterfaceKey> keys =
                before.interfaces().stream().map(InterfaceVerdict::key).toList();
        replacing = true;
        change.run();
        if (!before.equals(selection())) {
            table.getSelectionModel().clearSelection();
            for (int row = 0; row < table.getItems().size(); row++) {
                for (TableColumn<InterfaceVerdict, ?> column : table.getColumns()) {
                    boolean wanted = column == names
                            ? before.workloads().isEmpty()
                            : before.workloads().containsAll(workloadsOf.getOrDefault(column, List.of()));
                    if (wanted && keys.contains(table.getItems().get(row).key())) {
                        table.getSelectionModel().select(row, column);
                    }
                }
            }
        }
        replacing = false;
    }

    private int fitting() {
        return Math.max(2, (int) ((getWidth() - NAME_WIDTH) / COLUMN_WIDTH));
    }

    private void turn(int pages) {
        first += pages * fitting();
        keepingSelection(this::arrange);
        selectionChanged.run();
    }

    private void arrange() {
        first = Math.clamp(first, 0, Math.max(0, columns.size() - 1));
        List<List<String>> page = columns.subList(first, Math.min(columns.size(), first + fitting()));
        if (!page.equals(shown)) {
            shown = List.copyOf(page);
            workloadsOf.clear();
            table.getColumns()
                    .setAll(Stream.concat(Stream.of(names), page.stream().map(this::column))
                            .toList());
        }
        workloadsOf.forEach((column, workloads) -> column.getGraphic()
                .pseudoClassStateChanged(
                        PseudoClass.getPseudoClass("chosen"), focused != null && workloads.contains(focused)));
        Layouts.show(pager, page.size() < columns.size());
        range.setText("Columns " + (first + 1) + " to " + (first + page.size()) + " of " + columns.size()
                + ", the worst first");
        earlier.setDisable(first == 0);
        later.setDisable(first + page.size() == columns.size());
    }

    private TableColumn<InterfaceVerdict, InterfaceVerdict> column(List<String> workloads) {
        String name = workloads.getFirst();
        TableColumn<InterfaceVerdict, InterfaceVerdict> column =
                Cells.column("", COLUMN_WIDTH, Badge::new, (badge, verdict) -> {
                    InterfaceVerdict there = WorkloadFocus.narrow(verdict, name);
                    badge.show(InterfaceMarks.inCell(there));
                    badge.pseudoClassStateChanged(PseudoClass.getPseudoClass("quiet"), there.status() == Status.CLOSED);
                });
        String title = twoLines(PosixPaths.baseName(name))
                + (workloads.size() > 1 ? "\n+ " + (workloads.size() - 1) + " alike" : "");
        Button heading = Layouts.styled(new Button(title), "matrix-heading");
        heading.setMnemonicParsing(false);
        heading.prefWidthProperty().bind(column.widthProperty().subtract(2));
        heading.setAccessibleText(English.list(workloads));
        Buttons.tip(heading, () -> English.list(workloads) + (workloads.size() > 1 ? " have the same surface." : ""));
        heading.setOnAction(_ -> selectColumn(column, name));
        column.setGraphic(heading);
        column.setMinWidth(COLUMN_WIDTH - 4);
        column.setMaxWidth(COLUMN_WIDTH * 2);
        workloadsOf.put(column, workloads);
        return column;
    }

    /** JavaFX would break a long name in the middle of a word. */
    private static String twoLines(String name) {
        int hyphen = name.lastIndexOf('-', LETTERS_IN_A_LINE - 1);
        return name.length() <= LETTERS_IN_A_LINE || hyphen < 0
                ? name
                : name.substring(0, hyphen + 1) + "\n" + name.substring(hyphen + 1);
    }

    /** Selects what is still to be mapped there. A second click lets the workload go again. */
    private void selectColumn(TableColumn<InterfaceVerdict, InterfaceVerdict> column, String workload) {
        boolean again = workload.equals(focused);
        replacing = true;
        table.getSelectionModel().clearSelection();
        IntStream.range(0, again ? 0 : table.getItems().size())
                .filter(row -> WorkloadFocus.narrow(table.getItems().get(row), workload)
                        .blocking())
                .forEach(row -> table.getSelectionModel().select(row, column));
        replacing = false;
        focus.accept(again ? null : workload);
    }
}
