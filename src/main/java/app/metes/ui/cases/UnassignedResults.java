package app.metes.ui.cases;

import app.metes.model.English;
import app.metes.model.assessment.Assessment;
import app.metes.model.assessment.UnassignedResult;
import app.metes.ui.form.Choice;
import app.metes.ui.form.Parts;
import app.metes.ui.form.Picker;
import app.metes.ui.form.RecordWording;
import app.metes.ui.form.Redrawn;
import app.metes.ui.widget.EmptyState;
import app.metes.ui.widget.Labels;
import app.metes.ui.widget.Layouts;
import app.metes.ui.workspace.Screen;
import app.metes.ui.workspace.Workspace;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.stream.Collectors;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/** Probe results whose case the engagement does not have, grouped by the key that they give. */
final class UnassignedResults implements Screen {
    private static final int MOST_SHOWN = 8;
    private static final int MOST_GROUPS = 60;

    private final Workspace workspace;
    private final Redrawn<List<UnassignedResult>> groups = new Redrawn<>(this::draw);
    private final Node page = Parts.page(groups);
    private final Node empty = new EmptyState(
            Feather.INBOX,
            "Every result has its test",
            "A probe result that names an unknown test is kept and listed here, until you say where it belongs.");
    private final StackPane view = new StackPane(page, empty);

    UnassignedResults(Workspace workspace) {
        this.workspace = workspace;
    }

    @Override
    public Node view() {
        return view;
    }

    @Override
    public void refresh() {
        List<UnassignedResult> results =
                workspace.assessment().map(Assessment::unassigned).orElse(List.of());
        groups.show(results);
        page.setVisible(!results.isEmpty());
        empty.setVisible(results.isEmpty());
        workspace.explainConclusion();
    }

    private List<Node> draw(List<UnassignedResult> results) {
        return results.stream()
                .collect(Collectors.groupingBy(
                        result -> List.of(result.reference().evidence(), result.caseKey()),
                        LinkedHashMap::new,
                        Collectors.toList()))
                .values()
                .stream()
                .limit(MOST_GROUPS)
                .map(this::group)
                .toList();
    }

    private Node group(List<UnassignedResult> results) {
        UnassignedResult first = results.getFirst();
        Button assign = Parts.dropping(
                "Assign to a test…",
                Feather.CORNER_DOWN_RIGHT,
                button -> Picker.show(
                        button,
                        workspace.snapshot().cases().stream()
                                .map(tested -> new Choice<>(tested, RecordWording.keyAndTitle(tested)))
                                .toList(),
                        tested -> new CasesViewModel(workspace).assign(first, tested)));
        Label title =
                Labels.body(English.count(results.size(), "result") + " for \"" + first.caseKey() + "\"", "strong");
        VBox panel = Layouts.panel(Layouts.row(Layouts.growing(title), Parts.editing(workspace, assign)));
        results.stream()
                .limit(MOST_SHOWN)
                .forEach(result -> panel.getChildren()
                        .add(Layouts.row(
                                Labels.line(RecordWording.time(result.at()), "muted"),
                                Layouts.growing(Labels.line(result.says())),
                                Parts.link(workspace, result.reference()))));
        return panel;
    }
}
