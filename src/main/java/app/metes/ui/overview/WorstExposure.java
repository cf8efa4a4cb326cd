package app.metes.ui.overview;

import app.metes.model.English;
import app.metes.model.assessment.Assessment;
import app.metes.model.assessment.InterfaceVerdict;
import app.metes.model.assessment.Subject;
import app.metes.report.map.Matrix;
import app.metes.ui.findings.StartFinding;
import app.metes.ui.surface.InterfaceMarks;
import app.metes.ui.widget.Badge;
import app.metes.ui.widget.Buttons;
import app.metes.ui.widget.Labels;
import app.metes.ui.widget.Layouts;
import app.metes.ui.widget.Mark;
import app.metes.ui.workspace.Workspace;
import app.metes.workbench.edit.DraftFindings;
import java.util.List;
import javafx.scene.control.Button;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/** The worst thing that any workload can reach, and who can reach it. */
final class WorstExposure extends HBox {
    WorstExposure(Workspace workspace, Assessment assessment, InterfaceVerdict worst) {
        Mark mark = InterfaceMarks.open(
                worst.state(),
                worst.reach(),
                "Worst exposure: " + English.inSentence(worst.reach().title()));
        List<String> having = Matrix.workloadsOf(worst, assessment);
        int workloads = assessment.assessedWorkloads().size();
        String who =
                having.size() == workloads && workloads > 2 ? "all " + workloads + " workloads" : English.list(having);
        String where = (who.isEmpty() ? "" : "In " + who + " · ")
                + (worst.findings().isEmpty()
                        ? worst.status().title()
                        : "Reported in finding " + English.list(worst.findings()));
        VBox words =
                new VBox(3, new Badge(mark), Labels.body(InterfaceMarks.title(worst), "heading"), Labels.muted(where));
        setId("worst-exposure");
        getStyleClass().addAll("panel", "worst");
        mark.tone().colour(this);
        getChildren()
                .add(Layouts.growing(
                        Buttons.tile(worst.title(), words, () -> workspace.show(Subject.of(worst.key())))));
        int wanting = DraftFindings.wanting(workspace.snapshot(), assessment).size();
        if (wanting > 0 && !workspace.readOnly()) {
            Button draft = Buttons.plain(
                    "Draft " + English.count(wanting, "finding"),
                    Feather.FLAG,
                    () -> StartFinding.firstDraft(workspace));
            draft.setId("first-draft");
            Buttons.tip(
                    draft,
                    () -> "One for each exposed interface that reaches the host or the cluster and has none yet.");
            getChildren().add(draft);
        }
    }
}
