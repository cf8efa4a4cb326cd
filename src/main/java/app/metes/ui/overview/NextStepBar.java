package app.metes.ui.overview;

import app.metes.model.English;
import app.metes.model.assessment.Assessment;
import app.metes.model.assessment.Obstacle;
import app.metes.model.assessment.Subject;
import app.metes.model.record.Frame;
import app.metes.model.record.Section;
import app.metes.ui.bundle.BundleSheet;
import app.metes.ui.cases.KitFlow;
import app.metes.ui.cases.PlanFlow;
import app.metes.ui.evidence.ImportFlow;
import app.metes.ui.findings.HardenFlow;
import app.metes.ui.findings.StartFinding;
import app.metes.ui.frame.PatternSheet;
import app.metes.ui.frame.RetestFlow;
import app.metes.ui.frame.WorkloadsSheet;
import app.metes.ui.signing.DecisionsFlow;
import app.metes.ui.signing.LetterFlow;
import app.metes.ui.signoff.Deliverables;
import app.metes.ui.widget.Buttons;
import app.metes.ui.widget.Command;
import app.metes.ui.widget.Labels;
import app.metes.ui.widget.Layouts;
import app.metes.ui.workspace.Milestones;
import app.metes.ui.workspace.ScreenId;
import app.metes.ui.workspace.Workspace;
import app.metes.workbench.assess.Assessed;
import app.metes.workbench.edit.DraftFindings;
import app.metes.workbench.next.FindNextStep;
import app.metes.workbench.next.NextStep;
import app.metes.workbench.next.Stage;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import javafx.scene.control.Button;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;

/** The next step, with Overview's one main button. */
final class NextStepBar extends HBox {
    private final Workspace workspace;
    private final Milestones milestones;
    private List<Object> shown = List.of();

    NextStepBar(Workspace workspace) {
        this.workspace = workspace;
        milestones = new Milestones(workspace);
        getStyleClass().add("next-step");
        setMinHeight(USE_PREF_SIZE);
        // The step waits for the check of the file, and the page should not jump when it comes.
        getChildren().add(new VBox(2, Labels.body("Next", "heading"), Labels.muted("Finding the next step…")));
        Layouts.show(this, false);
        workspace.whenAssessed(() -> {
            if (getParent() != null && getParent().isVisible()) {
                refresh();
            }
        });
    }

    void refresh() {
        Assessed assessed = workspace.assessed().orElse(null);
        boolean wanted = assessed != null
                && !workspace.readOnly()
                && !workspace.engagement().isUnderReview();
        Layouts.show(this, wanted);
        if (assessed == null || !wanted) {
            return;
        }
        Set<Stage> passed = milestones.passed();
        workspace.load(_ -> new FindNextStep(workspace.engagement(), assessed, passed).run(), step -> {
            if (workspace.assessed().orElse(null) == assessed && passed.equals(milestones.passed())) {
                show(step, assessed.assessment());
            }
        });
    }

    private void show(NextStep step, Assessment assessment) {
        if (step.stage() == Stage.PLAN || step.stage() == Stage.SIGN) {
            milestones.returnTo(step.stage());
        }
        List<Object> state = List.of(step, assessment, milestones.passed());
        if (state.equals(shown)) {
            return;
        }
        shown = state;
        List<Command> commands = commands(step, assessment);
        FlowPane others = new FlowPane(16, 2);
        commands.stream()
                .skip(1)
                .limit(3)
                .map(one -> Buttons.link(one.label(), one.run()))
                .forEach(others.getChildren()::add);
        if (step.stage().compareTo(Stage.SIGN) < 0) {
            others.getChildren().add(Buttons.link("Skip this step", () -> milestones.pass(step.stage())));
        }
        if ((step.stage() == Stage.RECOMMEND || step.stage() == Stage.SIGN)
                && !assessment.obstacles().isEmpty()) {
            others.getChildren().add(Buttons.link("Go back to the skipped steps", milestones::forget));
        }
        Button main =
                Buttons.primary(commands.getFirst().label(), commands.getFirst().run());
        main.setId("next-step");
        getChildren()
                .setAll(
                        Layouts.growing(new VBox(
                                2,
                                Labels.body(
                                        (step.stage() == Stage.DONE ? "" : "Next: ")
                                                + (step.stage() == Stage.DONE
                                                        ? step.stage().title()
                                                        : English.inSentence(
                                                                step.stage().title())),
                                        "heading"),
                                Labels.muted(step.detail()),
                                others)),
                        main);
    }

    /** The first is the main one. */
    private List<Command> commands(NextStep step, Assessment assessment) {
        Command collect = new Command("Write the collect-only kit…", () -> KitFlow.collectOnly(workspace));
        Command kit = new Command("Write the run kit…", () -> KitFlow.write(workspace));
        Command take = new Command("Import evidence…", () -> ImportFlow.choose(workspace));
        Command retest = new Command("Start the retest…", () -> RetestFlow.open(workspace));
        Command fix = new Command("Write the fix…", () -> HardenFlow.open(workspace));
        Command file = new Command("File a signed copy…", new LetterFlow(workspace)::file);
        Command decide = new Command("Record the owner's decisions…", () -> DecisionsFlow.open(workspace));
        Command pattern = new Command("Start from a pattern…", () -> PatternSheet.ask(workspace));
        Command signOff = new Command("Read the report", () -> workspace.go(ScreenId.SIGN_OFF));
        Command asItIs = new Command("Report it as it stands", () -> workspace.go(ScreenId.SIGN_OFF));
        return switch (step.stage()) {
            case ANSWER_REVIEW -> List.of(new Command("Go to Review", () -> workspace.go(ScreenId.REVIEW)));
            case WRITE_COLLECTING_KIT -> List.of(collect, take, pattern);
            case WRITE_RETEST_KIT -> List.of(new Command("Write the kit…", retest.run()), take);
            case AWAIT_EVIDENCE -> List.of(take);
            case PICK_WORKLOADS -> List.of(new Command("Pick the workloads…", () -> WorkloadsSheet.ask(workspace)));
            case FRAME -> List.of(pattern, new Command("Write it yourself", () -> workspace.go(ScreenId.FRAME)));
            case DECIDE -> List.of(decide);
            case PLAN -> List.of(new Command("Plan the tests…", () -> PlanFlow.open(workspace)));
            case AWAIT_SIGNATURES ->
                List.of(
                        file,
                        new Command("Write the letter again…", () -> new LetterFlow(workspace).write(null)),
                        new Command("Write the sheet again…", decide.run()));
            case WRITE_KIT -> List.of(kit, take);
            case AWAIT_RESULTS -> List.of(take, new Command("Write the kit again…", kit.run()));
            case DRAFT_FINDINGS ->
                List.of(new Command(
                        "Draft "
                                + English.count(
                                        DraftFindings.wanting(workspace.snapshot(), assessment)
                                                .size(),
                                        "finding"),
                        () -> StartFinding.firstDraft(workspace)));
            case FIX -> List.of(fix, retest, asItIs);
            case RETEST -> List.of(retest, decide, asItIs);
            case COMPLETE_INPUTS, REMOVE_OBSTACLE -> removing(Objects.requireNonNull(step.obstacle()), assessment);
            case RECOMMEND ->
                List.of(new Command(
                        "Write your recommendation",
                        () -> workspace.show(new Subject(Section.ENGAGEMENT, "summary"), Frame::recommendation)));
            case SIGN -> List.of(new Command("Sign…", new Deliverables(workspace)::sign), signOff);
            case BUNDLE -> List.of(new Command("Write the bundle…", () -> BundleSheet.ask(workspace)));
            case DONE -> List.of(file, signOff);
        };
    }

    private List<Command> removing(Obstacle obstacle, Assessment assessment) {
        List<Command> ways = new ObstacleActions(workspace, assessment, obstacle).all();
        return ways.isEmpty() ? List.of(new Command("Go to it", () -> workspace.show(obstacle.about()))) : ways;
    }
}
