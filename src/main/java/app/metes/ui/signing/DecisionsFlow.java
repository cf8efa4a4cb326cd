package app.metes.ui.signing;

import app.metes.guide.KindGuide;
import app.metes.model.English;
import app.metes.model.Key;
import app.metes.model.assessment.Assessment;
import app.metes.model.assessment.InterfaceVerdict;
import app.metes.model.assessment.OwnerDecision;
import app.metes.model.catalogue.InterfaceKey;
import app.metes.model.fact.State;
import app.metes.model.record.Authority;
import app.metes.model.record.Keeping;
import app.metes.model.record.Revision;
import app.metes.model.record.Snapshot;
import app.metes.ui.form.Parts;
import app.metes.ui.widget.Buttons;
import app.metes.ui.widget.Inputs;
import app.metes.ui.widget.Labels;
import app.metes.ui.widget.Layouts;
import app.metes.ui.widget.Mark;
import app.metes.ui.widget.Sheet;
import app.metes.ui.workspace.Milestones;
import app.metes.ui.workspace.Workspace;
import app.metes.workbench.Engagement;
import app.metes.workbench.OutputFiles;
import app.metes.workbench.assess.Assess;
import app.metes.workbench.assess.Assessed;
import app.metes.workbench.edit.DraftFindings;
import app.metes.workbench.edit.EditRecords;
import app.metes.workbench.edit.OwnersQuestions;
import app.metes.workbench.handover.WriteDecisionSheet;
import app.metes.workbench.kit.FirmLibrary;
import app.metes.workbench.next.Stage;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.beans.Observable;
import javafx.beans.binding.Bindings;
import javafx.beans.binding.BooleanBinding;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.TextField;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** Asks once for all that the owner decides, records it as one change, and writes the sheet for them to sign. */
public final class DecisionsFlow {
    private static final String TITLE = "The owner's decisions";

    private final Workspace workspace;
    private final Assessment assessment;
    private final List<QuestionRow> rows;
    private final TextField owner;

    private DecisionsFlow(Workspace workspace, Assessed assessed) {
        this.workspace = workspace;
        assessment = assessed.assessment();
        Snapshot records = assessed.snapshot();
        rows = new OwnersQuestions(records, assessment)
                .list().stream().map(this::row).toList();
        owner = Inputs.line(
                Stream.concat(
                                Stream.of(records.frame().owner()),
                                records.all(Authority.class).reversed().stream().map(Authority::grantedBy))
                        .filter(English::filled)
                        .findFirst()
                        .orElse(""),
                "A name or a role");
    }

    public static void open(Workspace workspace) {
        workspace.flush();
        Key revision = workspace.revision().map(Revision::key).orElse(null);
        workspace.load(
                progress -> new Assess(workspace.engagement()).run(revision, progress),
                assessed -> new DecisionsFlow(workspace, assessed).ask());
    }

    private void ask() {
        List<String> beyond = new OwnersQuestions(workspace.snapshot(), assessment)
                .beyondDeciding().stream().map(InterfaceVerdict::title).toList();
        String toFix = beyond.isEmpty()
                ? ""
                : "No decision can make up for these, so they must be fixed: " + English.list(beyond) + ".";
        if (rows.isEmpty()) {
            workspace
                    .services()
                    .tell(("There is nothing for the owner to decide on revision " + assessment.revision() + ". "
                                    + toFix)
                            .strip());
            return;
        }
        VBox list = new VBox(10);
        Layouts.addInBatches(list, rows, 40, row -> row);
        Node mustFix = Parts.callout(Mark.info(toFix));
        Layouts.show(mustFix, !beyond.isEmpty());
        Sheet sheet = new Sheet(
                        TITLE + " for revision " + assessment.revision(),
                        Labels.muted("Permit what is open on purpose. Exclude what the claim is to leave out. "
                                + "All else must be fixed, or held by a test. The owner then signs one page."),
                        Layouts.labelled("Owner", owner),
                        list,
                        mustFix)
                .wide(820);
        BooleanBinding answered = Bindings.createBooleanBinding(
                () -> rows.stream()
                        .anyMatch(row -> row.isDecision() || row.reply().isNew()),
                rows.stream().map(QuestionRow::answerProperty).toArray(Observable[]::new));
        BooleanBinding possible = answered.and(Inputs.filled(owner));
        Button recordOnly = Buttons.plain("Record only", () -> confirm(sheet, false));
        recordOnly.disableProperty().bind(possible.not());
        workspace
                .services()
                .ask(sheet.aside(recordOnly)
                        .attempt("Record and save the sheet…", possible, () -> confirm(sheet, true)));
    }

    private QuestionRow row(OwnersQuestions.Question question) {
        InterfaceVerdict door = question.door();
        String standing = assessment.decisions().stream()
                .filter(one -> one.key().equals(door.key()))
                .map(one -> " This decision"
                        + (one.workloads().isEmpty() ? "" : ", for " + English.list(one.workloads()) + " only,")
                        + " is " + one.standing().meaning() + ".")
                .collect(Collectors.joining());
        if (door.isOwnersQuestion()) {
            List<String> folders = InterfaceVerdict.writableMounts(assessment.interfaces()).stream()
                    .map(InterfaceKey::target)
                    .filter(Objects::nonNull)
                    .toList();
            return new QuestionRow(
                    question,
                    OwnerDecision.QUESTION,
                    "Think of a script, a Git hook, a build file or a link"
                            + (folders.isEmpty() ? "" : " in " + English.list(folders))
                            + ". If it does, that is a way out, and it gets a finding." + standing);
        }
        List<String> inside = door.inside().stream()
                .filter(path -> !path.equals(door.key().target()))
                .toList();
        return new QuestionRow(
                question,
                door.title()
                        + (inside.isEmpty() ? "" : ", seen as " + English.list(inside))
                        + (Boolean.TRUE.equals(door.readOnly()) && door.key().isMount() ? " (read-only)" : ""),
                (door.state() == State.UNKNOWN ? "No file shows whether it is open. " : "")
                        + KindGuide.of(door.key()).map(KindGuide::allows).orElse("")
                        + (door.cases().isEmpty() || !standing.isEmpty()
                                ? ""
                                : " It has a test: " + English.list(door.cases()) + ".")
                        + standing);
    }

    private void confirm(Sheet sheet, boolean saving) {
        List<QuestionRow> decided =
                rows.stream().filter(QuestionRow::isDecision).toList();
        List<String> unexplained = decided.stream()
                .map(QuestionRow::reply)
                .filter(reply -> reply.reason().isBlank())
                .map(reply -> reply.question().door().title())
                .toList();
        if (!unexplained.isEmpty()) {
            sheet.refuse("A decision counts only with a reason. Give one for " + English.list(unexplained) + ".");
        } else if (!saving || decided.isEmpty()) {
            record(sheet, null);
        } else {
            new SaveFlow(workspace.services(), workspace.engagement())
                    .ask(
                            "Save the decision sheet",
                            workspace.title() + " decisions " + assessment.revision(),
                            OutputFiles.Type.PDF,
                            out -> record(sheet, out));
        }
    }

    private void record(Sheet sheet, OutputFiles.@Nullable Target out) {
        List<OwnersQuestions.Reply> replies =
                rows.stream().map(QuestionRow::reply).toList();
        String by = owner.getText().strip();
        Engagement engagement = workspace.engagement();
        workspace.attempt(
                sheet,
                out == null ? "Recording the decisions" : "Writing the decision sheet",
                progress -> {
                    Snapshot records = engagement.snapshot();
                    DraftFindings drafts = new DraftFindings(
                            records, assessment, FirmLibrary.remembered().read());
                    new EditRecords(engagement)
                            .run(
                                    "Record the owner's decisions",
                                    new Keeping(records)
                                            .madeOn(
                                                    assessment.revision(),
                                                    new OwnersQuestions(records, assessment)
                                                            .edits(replies, by, drafts)));
                    return out == null
                            ? List.<String>of()
                            : new WriteDecisionSheet(engagement)
                                    .run(out, assessment.revision(), progress)
                                    .warnings();
                },
                warnings -> {
                    new Milestones(workspace).pass(Stage.DECIDE);
                    new LetterFlow(workspace)
                            .report(
                                    out == null
                                            ? "Recorded the decisions. They rest on a typed name until the owner signs a sheet."
                                            : LetterFlow.saved(out),
                                    warnings);
                });
    }
}
