package app.metes.ui.surface;

import app.metes.model.English;
import app.metes.model.assessment.Assessment;
import app.metes.model.assessment.InterfaceVerdict;
import app.metes.model.assessment.Subject;
import app.metes.report.map.Matrix;
import app.metes.ui.frame.WorkloadsSheet;
import app.metes.ui.widget.Buttons;
import app.metes.ui.widget.Cells;
import app.metes.ui.widget.EmptyState;
import app.metes.ui.widget.Inputs;
import app.metes.ui.widget.Labels;
import app.metes.ui.widget.Layouts;
import app.metes.ui.widget.ScreenHeader;
import app.metes.ui.widget.StagedLayout;
import app.metes.ui.workspace.Screen;
import app.metes.ui.workspace.ScreenId;
import app.metes.ui.workspace.Workspace;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/** Every interface found, as a list or against the workloads, to filter and to map. */
public final class SurfaceScreen implements Screen {
    private final Workspace workspace;
    private final TextField filter = Inputs.line("", "Filter");
    private final ComboBox<SurfaceViewModel.Showing> showing =
            Cells.choice("Show", List.of(SurfaceViewModel.Showing.values()), SurfaceViewModel.Showing::title);
    private final ComboBox<SurfaceViewModel.Grouping> grouping =
            Cells.choice("Group", List.of(SurfaceViewModel.Grouping.values()), SurfaceViewModel.Grouping::title);
    private final ViewSwitch views = new ViewSwitch("List", "Matrix", this::refresh);
    private final Label shown = Labels.line("", "muted");
    private final Button scope = Buttons.plain("", Feather.BOX, this::pickWorkloads);
    private final WorkloadFocus focus;
    private final SelectionBar bar;
    private final SurfaceTable table;
    private final Node nothingFound;
    private final Node nothingMatches = new EmptyState(
            Feather.FILTER,
            "Nothing matches",
            "No interface fits the filter.",
            Buttons.plain("Show all", this::showAll));
    private final StackPane body = new StackPane();
    private final VBox view;
    private @Nullable MatrixTable matrix;
    private @Nullable Node placed;
    private @Nullable String wanted;

    public SurfaceScreen(Workspace workspace) {
        this.workspace = workspace;
        bar = new SelectionBar(workspace);
        focus = new WorkloadFocus(workspace, this::refresh);
        table = new SurfaceTable(this::selectionChanged);
        nothingFound = new EmptyState(
                Feather.LIST,
                "No interfaces yet",
                "Import the sandbox's configuration, such as docker inspect output or a Pod manifest, and every interface in it appears here.",
                Buttons.primary("Go to Evidence", () -> workspace.go(ScreenId.EVIDENCE)));
        filter.setAccessibleText("Filter interfaces");
        filter.setPrefWidth(170);
        filter.setMinWidth(60);
        shown.setMinWidth(Region.USE_PREF_SIZE);
        Stream.<ObservableValue<?>>of(filter.textProperty(), showing.valueProperty(), grouping.valueProperty())
                .forEach(choice -> choice.addListener((_, _, _) -> refresh()));
        Button add = Buttons.plain("Add an interface…", Feather.PLUS, () -> new NewInterfaceSheet(workspace).ask());
        add.disableProperty().bind(workspace.readOnlyProperty());
        scope.disableProperty().bind(workspace.readOnlyProperty());
        view = new VBox(
                new ScreenHeader("Surface", "The interfaces that the evidence reveals, the worst first.", scope, add),
                Layouts.styled(
                        Layouts.row(views, filter, showing, grouping, focus, Layouts.spacer(), shown), "screen-tools"),
                Layouts.growing(body),
                bar);
        table.setSortPolicy(_ -> {
            refresh();
            return true;
        });
    }

    @Override
    public Node view() {
        return view;
    }

    @Override
    public void refresh() {
        Assessment assessment = workspace.assessment().orElse(null);
        List<InterfaceVerdict> all = assessment == null ? List.of() : assessment.interfaces();
        int assessed = assessment == null ? 0 : assessment.assessedWorkloads().size();
        SurfaceViewModel model = new SurfaceViewModel(
                workspace.snapshot().frame().claimed(),
                filter.getText(),
                showing.getValue(),
                grouping.getValue(),
                table.order(),
                table.openFolds());
        focus.refresh();
        Layouts.show(views, assessed > 1);
        Layouts.show(grouping, !views.showsSecond());
        int described = describedWorkloads().size();
        boolean picked = workspace
                .revision()
                .filter(revision -> !revision.workloads().isEmpty())
                .isPresent();
        scope.setText((picked || assessed < described ? assessed + " of " : "All ")
                + English.count(described, "workload") + " assessed…");
        Layouts.show(scope, described > 1 || picked);
        long count = assessment != null && views.showsSecond()
                ? showMatrix(assessment, model)
                : showList(all, model, assessed);
        shown.setText(all.isEmpty() ? "" : count + " of " + all.size());
        revealWanted(all);
    }

    @Override
    public void select(Subject subject) {
        StagedLayout.finish();
        wanted = subject.label();
        views.show(false);
        refresh();
    }

    private long showList(List<InterfaceVerdict> all, SurfaceViewModel model, int assessed) {
        List<SurfaceRow> rows = model.rows(all.stream().map(focus::narrow).toList());
        Node nothing = NotAssessed.applies(workspace) ? NotAssessed.view(workspace) : nothingFound;
        place(table);
        table.setPlaceholder(all.isEmpty() ? nothing : nothingMatches);
        table.replace(rows, focus.chosen().isPresent() ? 1 : assessed);
        return rows.stream()
                .flatMap(row -> row.members().stream())
                .map(InterfaceVerdict::key)
                .distinct()
                .count();
    }

    private long showMatrix(Assessment assessment, SurfaceViewModel model) {
        if (matrix == null) {
            matrix = Layouts.growing(new MatrixTable(this::selectionChanged, workload -> {
                focus.choose(workload);
                refresh();
            }));
        }
        List<InterfaceVerdict> rows = model.fitting(assessment.interfaces());
        place(matrix);
        matrix.show(
                rows,
                Matrix.of(assessment).columns().stream()
                        .map(Matrix.Column::workloads)
                        .toList(),
                focus.chosen().orElse(null));
        return rows.size();
    }

    /** The table joins the window a frame after the tools, since styling both at once would stall it. */
    private void place(Node shownNow) {
        if (placed == null) {
            StagedLayout.later(body, () -> body.getChildren().setAll(Objects.requireNonNull(placed)));
            StagedLayout.lengthen(table);
        } else if (placed != shownNow) {
            body.getChildren().setAll(shownNow);
        }
        placed = shownNow;
    }

    /** A new interface is selected before the assessment that holds it has arrived. */
    private void revealWanted(List<InterfaceVerdict> all) {
        String key = wanted;
        if (key != null
                && all.stream().anyMatch(verdict -> verdict.key().toString().equals(key))) {
            wanted = null;
            if (!table.reveal(key)) {
                focus.choose(null);
                filter.clear();
                refresh();
                if (!table.reveal(key)) {
                    showAll();
                    table.reveal(key);
                }
            }
        }
    }

    private void selectionChanged() {
        if (matrix != null && views.showsSecond()) {
            MatrixTable.Selection selection = matrix.selection();
            bar.show(selection.interfaces(), selection.workloads());
        } else {
            bar.show(table.selected(), focus.chosen().stream().toList());
        }
    }

    private void showAll() {
        filter.clear();
        showing.setValue(SurfaceViewModel.Showing.ALL);
    }

    private List<String> describedWorkloads() {
        return workspace.assessment().map(Assessment::workloads).orElse(List.of());
    }

    private void pickWorkloads() {
        WorkloadsSheet.ask(workspace);
    }
}
