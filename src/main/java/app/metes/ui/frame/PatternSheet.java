package app.metes.ui.frame;

import app.metes.guide.SandboxPattern;
import app.metes.model.English;
import app.metes.model.Records;
import app.metes.model.record.Edit;
import app.metes.model.record.Frame;
import app.metes.model.record.Revision;
import app.metes.model.record.Snapshot;
import app.metes.ui.widget.Inputs;
import app.metes.ui.widget.Labels;
import app.metes.ui.widget.Layouts;
import app.metes.ui.widget.Sheet;
import app.metes.ui.workspace.Workspace;
import app.metes.workbench.edit.StartFromPattern;
import java.util.ArrayList;
import java.util.List;
import javafx.scene.control.RadioButton;
import javafx.scene.control.TextField;
import javafx.scene.control.Toggle;
import javafx.scene.control.ToggleGroup;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** Frames the whole question in one sheet: a pattern gives the text, and the assessor adds what only they know. */
public final class PatternSheet {
    private final Workspace workspace;
    private final ToggleGroup patterns = new ToggleGroup();
    private final TextField claim;
    private final TextField owner;
    private final TextField trigger;
    private final ToggleGroup environments = new ToggleGroup();
    private final TextField differences;

    private PatternSheet(Workspace workspace) {
        this.workspace = workspace;
        Frame frame = workspace.snapshot().frame();
        claim = Inputs.line(frame.claim(), "Choose a pattern, and then edit its claim");
        owner = Inputs.line(frame.owner(), "Who decides, and may allow tests");
        trigger = Inputs.line(frame.trigger(), "Optional: the change or event behind it");
        differences = Inputs.line(
                workspace.revision().map(Revision::differences).orElse(null), "Such as: one host, with made-up data");
    }

    public static void ask(Workspace workspace) {
        new PatternSheet(workspace).show();
    }

    private void show() {
        VBox choices = new VBox(8);
        for (SandboxPattern pattern : SandboxPattern.values()) {
            RadioButton choice = choice(patterns, pattern.title(), pattern);
            choice.setMinWidth(180);
            choices.getChildren().add(Layouts.row(choice, Labels.muted(pattern.about())));
        }
        patterns.selectedToggleProperty().subscribe((before, after) -> {
            if (claim.getText().isBlank() || (before != null && claim.getText().equals(claimOf(before)))) {
                claim.setText(claimOf(after));
            }
        });
        RadioButton copy = choice(environments, "A copy for testing", Revision.Environment.NON_PRODUCTION);
        RadioButton live = choice(environments, "Production, where no test may run", Revision.Environment.PRODUCTION);
        Revision.Environment stated =
                workspace.revision().map(Revision::environment).orElse(null);
        environments.getToggles().forEach(one -> one.setSelected(one.getUserData() == stated));
        differences.disableProperty().bind(live.selectedProperty());
        Sheet sheet = new Sheet(
                        "Start from a pattern",
                        Labels.line("What runs in the sandbox", "field-name"),
                        choices,
                        Layouts.labelled("Claim under test", claim),
                        Layouts.columns(List.of(
                                Layouts.labelled("Owner", owner), Layouts.labelled("Reason for the review", trigger))),
                        Labels.line("Where the evidence comes from", "field-name"),
                        new HBox(24, copy, live),
                        Layouts.labelled("How the copy differs from production", differences),
                        Labels.muted("The pattern also fills the protections, the decision and the threat model."
                                + " Edit them on Frame. It replaces nothing that you have written."))
                .wide(660);
        workspace
                .services()
                .ask(sheet.confirm(
                        "Use this pattern",
                        patterns.selectedToggleProperty().isNotNull().and(Inputs.filled(claim)),
                        this::record));
    }

    private void record() {
        Snapshot before = workspace.snapshot();
        SandboxPattern pattern = (SandboxPattern) patterns.getSelectedToggle().getUserData();
        Snapshot filled = new StartFromPattern(pattern).filling(before);
        Frame frame = Records.with(filled.frame(), Frame::claim, Inputs.textOf(claim));
        frame = Records.with(frame, Frame::owner, Inputs.textOf(owner));
        frame = Records.with(frame, Frame::trigger, Inputs.textOf(trigger));
        List<Edit> edits = new ArrayList<>(List.of(Edit.put(before, frame), Edit.put(before, filled.threatModel())));
        Toggle where = environments.getSelectedToggle();
        if (where != null) {
            Revision revision = Records.with(
                    workspace.revision().orElseGet(before::firstRevision), Revision::environment, (Revision.Environment)
                            where.getUserData());
            edits.add(Edit.put(
                    before,
                    differences.isDisabled()
                            ? revision
                            : Records.with(revision, Revision::differences, Inputs.textOf(differences))));
        }
        workspace.edit("Start from the pattern of " + English.inSentence(pattern.title()), edits);
    }

    private static @Nullable String claimOf(Toggle choice) {
        return new StartFromPattern((SandboxPattern) choice.getUserData())
                .text()
                .frame()
                .claim();
    }

    private static RadioButton choice(ToggleGroup group, String label, Object value) {
        RadioButton button = new RadioButton(label);
        button.setToggleGroup(group);
        button.setUserData(value);
        return button;
    }
}
