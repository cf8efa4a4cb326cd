package app.metes.ui.surface;

import app.metes.model.English;
import app.metes.model.assessment.Assessment;
import app.metes.model.assessment.InterfaceVerdict;
import app.metes.model.assessment.Subject;
import app.metes.ui.overview.NotAssessed;
import app.metes.ui.widget.Buttons;
import app.metes.ui.widget.Cells;
import app.metes.ui.widget.EmptyState;
import app.metes.ui.widget.Inputs;
import app.metes.ui.widget.Labels;
import app.metes.ui.widget.Layouts;
import app.metes.ui.widget.ScreenHeader;
import app.metes.ui.workspace.Destination;
import app.metes.ui.workspace.Screen;
import app.metes.ui.workspace.Workspace;
import java.util.List;
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/** Every interface found, to filter, sort, group and map. */
public final class SurfaceScreen implements Screen {
    private final Workspace workspace;
    private final TextField filter = Inputs.line("", "Filter");
    private final ComboBox<SurfaceViewModel.Showing> showing =
            Cells.choice("Show", List.of(SurfaceViewModel.Showing.values()), SurfaceViewModel.Showing::title);
    private final ComboBox<SurfaceViewModel.Grouping> grouping =
            Cells.choice("Group", List.of(SurfaceViewModel.Grouping.values()), SurfaceViewModel.Grouping::title);
    private final Label shown = Labels.line("", "muted");
    private final Button workloads = Buttons.plain("Workloads…", Feather.BOX, this::pickWorkloads);
    private final SelectionBar bar;
    private final SurfaceTable table;
    private final Node nothingFound;
    private final Node nothingMatches = new EmptyState(
            Feather.FILTER,
            "Nothing matches",
            "No interface fits the filter.",
            Buttons.plain("Show all", this::showAll));
    private final VBox view;
    private @Nullable String wanted;

    public SurfaceScreen(Workspace workspace) {
        this.workspace = workspace;
        bar = new SelectionBar(workspace);
        table = new SurfaceTable(workspace::mask, this::selectionChanged);
        table.setSortPolicy(_ -> {
            refresh();
            return true;
        });
        nothingFound = new EmptyState(
                Feather.LIST,
                "No interfaces yet",
                "Import the sandbox's configuration, such as docker inspect output or a Pod manifest, and every interface in it appears here.",
                Buttons.primary("Go to Evidence", () -> workspace.go(Destination.EVIDENCE)));
        filter.setAccessibleText("Filter interfaces");
        filter.setPrefWidth(220);
        Stream.<ObservableValue<?>>of(filter.textProperty(), showing.valueProperty(), grouping.valueProperty())
                .forEach(choice -> choice.addListener((_, _, _) -> refresh()));
        Button add = Buttons.plain("Add an interface…", Feather.PLUS, () -> new NewInterfaceSheet(workspace).ask());
        add.disableProperty().bind(workspace.readOnlyProperty());
        workloads.disableProperty().bind(workspace.readOnlyProperty());
        view = new VBox(
                new ScreenHeader("Surface", "Every way out of the sandbox, and where each stands.", workloads, add),
                Layouts.styled(Layouts.row(filter, showing, grouping, Layouts.spacer(), shown), "screen-tools"),
                Layouts.growing(table),
                bar);
    }

    @Override
    public Node view() {
        return view;
    }

    @Override
    public void refresh() {
        List<InterfaceVerdict> all =
                workspace.assessment().map(Assessment::interfaces).orElse(List.of());
        List<SurfaceRow> rows = new SurfaceViewModel(
                        filter.getText(), showing.getValue(), grouping.getValue(), table.order())
                .rows(all);
        Node nothing = NotAssessed.applies(workspace) ? NotAssessed.view(workspace) : nothingFound;
        table.setPlaceholder(all.isEmpty() ? nothing : nothingMatches);
        table.replace(rows);
        shown.setText(
                all.isEmpty()
                        ? ""
                        : rows.stream().filter(SurfaceRow.One.class::isInstance).count() + " of " + all.size()
                                + " shown");
        int picked = workspace
                .revision()
                .map(revision -> revision.workloads().size())
                .orElse(0);
        workloads.setText(
                picked == 0
                        ? "All " + describedWorkloads().size() + " workloads…"
                        : English.count(picked, "workload") + "…");
        Layouts.show(workloads, describedWorkloads().size() > 1 || picked > 0);
        // A new interface is selected before the assessment that holds it has arrived.
        String key = wanted;
        if (key != null
                && all.stream().anyMatch(verdict -> verdict.key().toString().equals(key))) {
            wanted = null;
            if (!table.reveal(key)) {
                showAll();
                table.reveal(key);
            }
        }
    }

    @Override
    public void select(Subject subject) {
        wanted = subject.label();
        refresh();
    }

    private void selectionChanged() {
        bar.show(table.selected());
    }

    private void showAll() {
        filter.clear();
        showing.setValue(SurfaceViewModel.Showing.ALL);
    }

    private List<String> describedWorkloads() {
        return workspace.assessment().map(Assessment::workloads).orElse(List.of());
    }

    private void pickWorkloads() {
        workspace.revision().ifPresent(revision -> WorkloadsSheet.ask(workspace, revision, describedWorkloads()));
    }
}
