package app.metes.ui.history;

import app.metes.model.assessment.Subject;
import app.metes.store.changes.HistoryItem;
import app.metes.ui.widget.Buttons;
import app.metes.ui.widget.Cells;
import app.metes.ui.widget.Inputs;
import app.metes.ui.widget.Labels;
import app.metes.ui.widget.Layouts;
import app.metes.ui.widget.ScreenHeader;
import app.metes.ui.widget.StagedLayout;
import app.metes.ui.workspace.Screen;
import app.metes.ui.workspace.Workspace;
import app.metes.workbench.edit.ReadHistory;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.TableView;
import javafx.scene.control.TextField;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/** Every change, the latest first, with the values before and after. */
public final class HistoryScreen implements Screen {
    private static final int PAGE = 500;
    private static final int LONGEST_VALUE = 600;

    /** Ties a probe's case keys to digests of their criteria, which tells a reader nothing. */
    private static final String BINDINGS = "bindings";

    private final Workspace workspace;
    private final TextField filter = Inputs.line("", "Filter by person, record or change");
    private final TableView<HistoryItem> table = new TableView<>();
    private final VBox detail = Layouts.styled(new VBox(), "screen-body");
    private final Hyperlink older = Buttons.link("Load older changes", this::loadOlder);
    private final VBox view;
    private List<HistoryItem> items = List.of();
    private int limit = PAGE;

    public HistoryScreen(Workspace workspace) {
        this.workspace = workspace;
        table.setId("history");
        table.setAccessibleText("Changes");
        table.setFixedCellSize(30);
        table.setPlaceholder(Labels.muted("No change fits the filter."));
        table.setColumnResizePolicy(TableView.CONSTRAINED_RESIZE_POLICY_FLEX_LAST_COLUMN);
        table.getColumns().add(Cells.text("When", 165, item -> Labels.time(item.at()), "muted"));
        table.getColumns().add(Cells.text("Who", 150, HistoryItem::author));
        table.getColumns().add(Cells.text("What", 400, item -> workspace.mask(item.summary())));
        table.getColumns().subList(0, 2).forEach(column -> column.setMaxWidth(200));
        table.getColumns().getFirst().getStyleClass().add("leading");
        table.getSelectionModel().selectedItemProperty().subscribe(this::describe);
        filter.setAccessibleText("Filter changes");
        filter.setPrefWidth(300);
        filter.textProperty().addListener((_, _, _) -> show());
        Button undo = Buttons.plain("Undo", Feather.ROTATE_CCW, workspace::undo);
        Button redo = Buttons.plain("Redo", Feather.ROTATE_CW, workspace::redo);
        Stream.of(undo, redo).forEach(button -> button.disableProperty().bind(workspace.readOnlyProperty()));
        BorderPane body = new BorderPane();
        body.setMinHeight(0);
        StagedLayout.later(body, () -> body.setRight(Layouts.styled(Layouts.scrolling(detail), "side-pane")));
        StagedLayout.later(body, () -> body.setCenter(table));
        StagedLayout.lengthen(table);
        view = new VBox(
                new ScreenHeader(
                        "History",
                        "Every change is kept, with who made it. Undo works after a restart too.",
                        undo,
                        redo),
                Layouts.styled(Layouts.row(filter, Layouts.spacer(), older), "screen-tools"),
                Layouts.growing(body));
    }

    @Override
    public Node view() {
        return view;
    }

    @Override
    public boolean usesWhyPane() {
        return false;
    }

    @Override
    public void refresh() {
        int wanted = limit;
        workspace.load(_ -> new ReadHistory(workspace.engagement()).run(wanted), read -> {
            Layouts.show(older, read.size() >= wanted);
            if (!read.equals(items)) {
                items = read;
                show();
            }
        });
    }

    private void loadOlder() {
        limit *= 4;
        refresh();
    }

    private void show() {
        String wanted = filter.getText().strip().toLowerCase(Locale.ROOT);
        table.getItems()
                .setAll(items.stream()
                        .filter(item -> wanted.isEmpty() || searchable(item).contains(wanted))
                        .toList());
        table.getSelectionModel().selectFirst();
    }

    private static String searchable(HistoryItem item) {
        return Stream.concat(
                        Stream.of(item.author(), item.summary()),
                        item.records().stream().map(HistoryItem.RecordChange::describe))
                .collect(Collectors.joining(" "))
                .toLowerCase(Locale.ROOT);
    }

    private void describe(@Nullable HistoryItem item) {
        detail.getChildren().clear();
        if (item != null) {
            detail.getChildren()
                    .add(new VBox(
                            2,
                            Labels.heading(workspace.mask(item.summary())),
                            Labels.muted(item.author() + ", " + Labels.time(item.at()))));
            Layouts.addInBatches(detail, item.records(), 4, this::describe);
        }
    }

    private Node describe(HistoryItem.RecordChange change) {
        String title = workspace.mask(change.verb().title() + " " + change.name());
        VBox card = Layouts.panel(
                change.verb() == HistoryItem.Verb.REMOVED
                        ? Labels.body(title, "strong")
                        : Buttons.link(title, () -> workspace.show(new Subject(change.section(), change.label()))));
        for (HistoryItem.FieldChange field : change.fields()) {
            if (field.field().equals(BINDINGS)) {
                continue;
            }
            VBox values = new VBox(2, Labels.caption(inWords(field.field())));
            if (field.before() != null) {
                values.getChildren().add(Labels.muted("Was: " + shortened(field.before())));
            }
            values.getChildren().add(Labels.body(field.after() == null ? "Cleared" : shortened(field.after())));
            card.getChildren().add(values);
        }
        return card;
    }

    private static String inWords(String field) {
        return field.isEmpty()
                ? field
                : field.substring(0, 1).toUpperCase(Locale.ROOT)
                        + field.substring(1).replace('-', ' ');
    }

    private String shortened(String value) {
        String masked = workspace.mask(value);
        return masked.length() > LONGEST_VALUE ? masked.substring(0, LONGEST_VALUE) + "…" : masked;
    }
}
