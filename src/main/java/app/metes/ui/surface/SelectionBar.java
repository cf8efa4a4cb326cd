package app.metes.ui.surface;

import app.metes.model.English;
import app.metes.model.PosixPaths;
import app.metes.model.assessment.InterfaceVerdict;
import app.metes.ui.form.Parts;
import app.metes.ui.widget.Buttons;
import app.metes.ui.widget.Labels;
import app.metes.ui.widget.Layouts;
import app.metes.ui.workspace.Workspace;
import java.util.List;
import javafx.geometry.Pos;
import javafx.scene.control.Label;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;

/** The ways to map whatever interfaces are selected. It also keeps the why pane on that selection. */
public final class SelectionBar extends HBox {
    private static final List<DoorDecision> OFFERED = List.of(
            DoorDecision.ASK_OWNER,
            DoorDecision.AUTHORISE,
            DoorDecision.RENEW,
            DoorDecision.PERMIT,
            DoorDecision.EXCLUDE,
            DoorDecision.LIMIT,
            DoorDecision.CLOSE,
            DoorDecision.REQUEST_REVIEW);

    private final Workspace workspace;
    private final Label count = Labels.line("", "muted");
    private final FlowPane buttons = Layouts.growing(Parts.flow());
    private List<Object> shown = List.of();

    public SelectionBar(Workspace workspace) {
        this.workspace = workspace;
        getStyleClass().add("selection-bar");
        setMinHeight(USE_PREF_SIZE);
        count.setMinWidth(USE_PREF_SIZE);
        count.setMaxWidth(220);
        buttons.setAlignment(Pos.CENTER_RIGHT);
        buttons.prefWrapLengthProperty()
                .bind(widthProperty().subtract(count.widthProperty()).subtract(50));
        getChildren().addAll(count, buttons);
    }

    /** @param those the workloads for which they are selected; empty for all */
    public void show(List<InterfaceVerdict> selected, List<String> those) {
        String where = those.isEmpty()
                ? ""
                : " in "
                        + (those.size() == 1
                                ? PosixPaths.baseName(those.getFirst())
                                : English.count(those.size(), "workload"));
        count.setText(selected.isEmpty() ? "Select interfaces to map them" : selected.size() + " selected" + where);
        List<Object> state = List.of(selected, those, workspace.readOnly());
        if (!state.equals(shown)) {
            shown = state;
            buttons.getChildren()
                    .setAll(OFFERED.stream()
                            .flatMap(decision -> decision.on(workspace, selected, those).stream())
                            .map(command -> Buttons.plain(command.label(), command.run()))
                            .toList());
        }
        if (selected.isEmpty()) {
            workspace.explainConclusion();
        } else {
            workspace.explanationProperty().set(new InterfaceExplanations(workspace, those).of(selected));
        }
    }
}
