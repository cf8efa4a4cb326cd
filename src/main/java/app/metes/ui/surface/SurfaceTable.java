package app.metes.ui.surface;

import app.metes.model.English;
import app.metes.model.NaturalOrder;
import app.metes.model.PosixPaths;
import app.metes.model.assessment.InterfaceVerdict;
import app.metes.model.catalogue.InterfaceKey;
import app.metes.model.catalogue.Kind;
import app.metes.model.catalogue.Mechanism;
import app.metes.ui.widget.Badge;
import app.metes.ui.widget.Cells;
import app.metes.ui.widget.Labels;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javafx.collections.ListChangeListener;
import javafx.css.PseudoClass;
import javafx.scene.control.Label;
import javafx.scene.control.SelectionMode;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableRow;
import javafx.scene.control.TableView;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** The table of interfaces. It keeps its selection when its rows are replaced. */
final class SurfaceTable extends TableView<SurfaceRow> {
    private static final PseudoClass HEADING = PseudoClass.getPseudoClass("group");

    private final Map<TableColumn<SurfaceRow, ?>, Comparator<InterfaceVerdict>> orders = new HashMap<>();
    private final TableColumn<SurfaceRow, SurfaceRow> workloads = text("Workloads", 150, this::whoHasIt);
    private final TableColumn<SurfaceRow, SurfaceRow> authority = text("Authority", 76, SurfaceViewModel::authorityOf);
    private final TableColumn<SurfaceRow, SurfaceRow> role =
            text("Role", 70, verdict -> verdict.role().title());
    private final TableColumn<SurfaceRow, SurfaceRow> state =
            text("Evidence", 76, verdict -> verdict.state().title());
    private final TableColumn<SurfaceRow, SurfaceRow> inShort = text("In short", 204, SurfaceTable::inShort);
    private final Runnable selectionChanged;
    private boolean replacing;
    private int assessed;

    private final Set<String> openFolds = new HashSet<>();

    SurfaceTable(Runnable selectionChanged) {
        this.selectionChanged = selectionChanged;
        addEventHandler(KeyEvent.KEY_PRESSED, key -> {
            if (key.getCode() == KeyCode.ENTER) {
                toggle(getSelectionModel().getSelectedItem());
            }
        });
        setId("surface-table");
        setAccessibleText("Interfaces");
        setFixedCellSize(30);
        setColumnResizePolicy(CONSTRAINED_RESIZE_POLICY_ALL_COLUMNS);
        getSelectionModel().setSelectionMode(SelectionMode.MULTIPLE);
        add(
                Cells.column("Interface", 388, () -> Labels.line(""), SurfaceTable::name),
                Comparator.comparing(InterfaceVerdict::title, NaturalOrder::compare));
        add(role, Comparator.comparing(InterfaceVerdict::role));
        add(state, Comparator.comparing(InterfaceVerdict::state));
        add(workloads, Comparator.comparing(verdict -> verdict.workloads().size()));
        add(authority, Comparator.comparing(SurfaceViewModel::authorityOf));
        add(
                Cells.column("Status", 115, Badge::new, SurfaceTable::status),
                Comparator.comparing(InterfaceVerdict::status));
        add(inShort, Comparator.comparing(InterfaceVerdict::summary));
        getColumns().getFirst().getStyleClass().add("leading");
        widthProperty().subscribe(this::fitColumns);
        setRowFactory(_ -> new TableRow<>() {
            @Override
            protected void updateItem(@Nullable SurfaceRow row, boolean empty) {
                super.updateItem(row, empty);
                pseudoClassStateChanged(HEADING, row instanceof SurfaceRow.Heading);
                setOnMouseClicked(_ -> toggle(row));
            }
        });
        getSelectionModel().getSelectedIndices().addListener((ListChangeListener<Integer>) _ -> {
            if (!replacing) {
                selectionChanged.run();
            }
        });
    }

    /** The order of the column whose heading was clicked, if any. */
    @Nullable
    Comparator<InterfaceVerdict> order() {
        if (getSortOrder().isEmpty()) {
            return null;
        }
        TableColumn<SurfaceRow, ?> column = getSortOrder().getFirst();
        Comparator<InterfaceVerdict> order = Objects.requireNonNull(orders.get(column));
        return column.getSortType() == TableColumn.SortType.ASCENDING ? order : order.reversed();
    }

    Set<String> openFolds() {
        return Set.copyOf(openFolds);
    }

    List<InterfaceVerdict> selected() {
        return getSelectionModel().getSelectedItems().stream()
                .filter(Objects::nonNull)
                .flatMap(row -> row.members().stream())
                .distinct()
                .toList();
    }

    /** @param workloadCount of those that the rows speak for */
    void replace(List<SurfaceRow> rows, int workloadCount) {
        assessed = workloadCount;
        fitColumns();
        if (!rows.equals(getItems())) {
            Set<String> kept = getSelectionModel().getSelectedItems().stream()
                    .map(SurfaceRow::identity)
                    .collect(Collectors.toSet());
            replacing = true;
            getSelectionModel().clearSelection();
            getItems().setAll(rows);
            int[] indices = IntStream.range(0, rows.size())
                    .filter(i -> kept.contains(rows.get(i).identity()))
                    .toArray();
            if (indices.length > 0) {
                getSelectionModel().selectIndices(indices[0], indices);
            }
            replacing = false;
        }
        selectionChanged.run();
    }

    /** Selects one interface, and says whether the table has it. */
    boolean reveal(String key) {
        getItems().stream()
                .filter(row -> row instanceof SurfaceRow.Fold(var members, boolean open)
                        && !open
                        && members.stream().anyMatch(one -> one.key().toString().equals(key)))
                .findFirst()
                .ifPresent(this::toggle);
        OptionalInt index = IntStream.range(0, getItems().size())
                .filter(i -> getItems().get(i).identity().equals(key))
                .findFirst();
        index.ifPresent(found -> {
            getSelectionModel().clearAndSelect(found);
            scrollTo(Math.max(0, found - 4));
            requestFocus();
        });
        return index.isPresent();
    }

    /** A narrow table drops the columns that the why pane can supply, so that the names stay readable. */
    private void fitColumns() {
        double width = getWidth();
        inShort.setVisible(width >= 640);
        state.setVisible(width >= 760);
        workloads.setVisible(assessed > 1 && width >= 760);
        authority.setVisible(assessed <= 1 && width >= 760);
        role.setVisible(width >= 940);
    }

    private void add(TableColumn<SurfaceRow, SurfaceRow> column, Comparator<InterfaceVerdict> order) {
        column.setSortable(true);
        column.setMinWidth(Math.min(column.getPrefWidth(), 125));
        if (column.getPrefWidth() < 150) {
            column.setMaxWidth(column.getPrefWidth() + 40);
        }
        orders.put(column, order);
        getColumns().add(column);
    }

    private static TableColumn<SurfaceRow, SurfaceRow> text(
            String title, double width, Function<InterfaceVerdict, String> text) {
        return Cells.text(title, width, row -> row.shown().map(text).orElse(""), "muted");
    }

    private static void name(Label label, SurfaceRow row) {
        label.setText(
                switch (row) {
                    case SurfaceRow.Heading(var title, var members) -> title + " · " + members.size();
                    case SurfaceRow.Fold fold ->
                        kindOf(fold.members().getFirst().key()) + " × "
                                + fold.members().size();
                    case SurfaceRow.One(var verdict) -> InterfaceMarks.title(verdict);
                });
        label.setGraphic(
                row instanceof SurfaceRow.Fold fold
                        ? new FontIcon(fold.open() ? Feather.CHEVRON_DOWN : Feather.CHEVRON_RIGHT)
                        : null);
    }

    /** Sorting asks the screen for the rows again. */
    private void toggle(@Nullable SurfaceRow row) {
        if (row instanceof SurfaceRow.Fold fold) {
            if (!openFolds.remove(fold.identity())) {
                openFolds.add(fold.identity());
            }
            sort();
        }
    }

    private static String inShort(InterfaceVerdict verdict) {
        Mechanism mechanism = verdict.mechanism();
        if (InterfaceMarks.isWaivedInVain(verdict)) {
            return verdict.status().id() + ", but it reaches too far";
        }
        if (mechanism != null && !verdict.blocking()) {
            return mechanism.because();
        }
        return verdict.findings().isEmpty() ? verdict.summary() : "in finding " + English.list(verdict.findings());
    }

    private String whoHasIt(InterfaceVerdict verdict) {
        List<String> names = verdict.workloads();
        if (names.size() == assessed) {
            return "All " + assessed;
        }
        return names.isEmpty()
                ? ""
                : PosixPaths.baseName(names.getFirst()) + (names.size() > 1 ? " +" + (names.size() - 1) : "");
    }

    private static void status(Badge badge, SurfaceRow row) {
        badge.setVisible(row.shown().isPresent());
        row.shown().map(InterfaceMarks::of).ifPresent(badge::show);
    }

    private static String kindOf(InterfaceKey key) {
        return key.builtIn().map(Kind::title).orElse(key.kind());
    }
}
