package app.metes.ui.findings;

import app.metes.model.English;
import app.metes.model.Key;
import app.metes.model.record.Revision;
import app.metes.ui.signing.SaveFlow;
import app.metes.ui.widget.Labels;
import app.metes.ui.widget.Layouts;
import app.metes.ui.widget.Mark;
import app.metes.ui.widget.Sheet;
import app.metes.ui.workspace.Milestones;
import app.metes.ui.workspace.Workspace;
import app.metes.workbench.fix.Fix;
import app.metes.workbench.fix.Harden;
import app.metes.workbench.next.Stage;
import java.util.List;
import java.util.stream.Stream;
import javafx.geometry.Insets;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TextArea;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;

/** Shows the corrected configuration beside what it would close, and saves it for the owner. */
public final class HardenFlow {
    private HardenFlow() {}

    public static void open(Workspace workspace) {
        workspace.flush();
        Key revision = workspace.revision().map(Revision::key).orElse(null);
        workspace.run(
                "Working out the fix",
                progress -> new Harden(workspace.engagement()).prepare(revision, progress),
                fix -> workspace.services().ask(sheet(workspace, fix)));
    }

    private static Sheet sheet(Workspace workspace, Fix fix) {
        TextArea text = Layouts.styled(new TextArea(fix.configuration().text()), "code");
        text.setEditable(false);
        text.setFocusTraversable(false);
        text.setAccessibleText("The corrected " + fix.configuration().form().noun());
        VBox chapters = new VBox(12);
        fix.chapters()
                .forEach(chapter -> chapters.getChildren().add(Layouts.points(chapter.heading(), chapter.lines())));
        chapters.setPadding(new Insets(0, 16, 0, 0));
        ScrollPane effects = Layouts.styled(Layouts.scrolling(chapters), Sheet.FIRST_FOCUS);
        GridPane both = Layouts.growing(Layouts.columns(List.of(effects, text)));
        both.setPrefHeight(520);
        Stream.of(effects, text).forEach(side -> GridPane.setVgrow(side, Priority.ALWAYS));
        Mark mark = fix.left().isEmpty() ? Mark.good("Prediction") : Mark.warning("Prediction");
        return new Sheet(
                        "The fix for " + English.list(fix.configuration().workloads()),
                        Layouts.marked(mark, Labels.body(fix.prediction())),
                        both)
                .wide(1040)
                .stretching()
                .confirm("Save the fix…", () -> save(workspace, fix));
    }

    private static void save(Workspace workspace, Fix fix) {
        new SaveFlow(workspace.services(), workspace.engagement())
                .ask(
                        "Save the fix",
                        "hardened",
                        fix.type(),
                        target -> workspace.run(
                                "Writing the fix",
                                _ -> {
                                    new Harden(workspace.engagement()).write(fix, target);
                                    return target.path().getFileName();
                                },
                                name -> {
                                    new Milestones(workspace).pass(Stage.FIX);
                                    workspace
                                            .services()
                                            .tell(
                                                    "Wrote " + name
                                                            + ". Have the owner start the sandbox from it, and then start a retest.");
                                }));
    }
}
