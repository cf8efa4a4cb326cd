package app.metes.ui.surface;

import app.metes.model.English;
import app.metes.model.PosixPaths;
import app.metes.model.assessment.InterfaceVerdict;
import app.metes.ui.widget.Buttons;
import app.metes.ui.widget.Labels;
import app.metes.ui.widget.Layouts;
import app.metes.ui.workspace.Workspace;
import java.util.List;
import java.util.function.Consumer;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;

/** The ways to map whatever interfaces are selected. It also keeps the why pane on that selection. */
public final class SelectionBar extends HBox {
    private final Workspace workspace;
    private final Label count = Labels.line("", "muted");
    private final HBox buttons;
    private List<InterfaceVerdict> chosen = List.of();
    private List<String> workloads = List.of();

    public SelectionBar(Workspace workspace) {
        this.workspace = workspace;
        getStyleClass().add("selection-bar");
        buttons = Layouts.row(
                button("Add to an authority", MappingSheets::authorise),
                button("Permit", MappingSheets::permit),
                button("Exclude", MappingSheets::exclude),
                button("Close on review", MappingSheets::closeOnReview),
                button("Request a scoped review", MappingSheets::requestReview));
        getChildren().addAll(Layouts.growing(count), buttons);
    }

    /** @param those the workloads for which they are selected; empty for all */
    public void show(List<InterfaceVerdict> selected, List<String> those) {
        chosen = selected;
        workloads = those;
        String where = those.isEmpty()
                ? ""
                : " in "
                        + (those.size() == 1
                                ? PosixPaths.baseName(those.getFirst())
                                : English.count(those.size(), "workload"));
        count.setText(selected.isEmpty() ? "Select interfaces" : selected.size() + " selected" + where);
        buttons.setDisable(selected.isEmpty() || workspace.readOnly());
        if (selected.isEmpty()) {
            workspace.explainConclusion();
        } else {
            workspace.explanationProperty().set(new InterfaceExplanations(workspace, those).of(selected));
        }
    }

    private Button button(String label, Consumer<MappingSheets> question) {
        return Buttons.plain(label + "…", () -> question.accept(new MappingSheets(workspace, chosen, workloads)));
    }
}
