package app.metes.ui.cases;

import app.metes.model.Records;
import app.metes.model.fact.Errnos;
import app.metes.model.fact.ProbeResult;
import app.metes.model.record.Case;
import app.metes.model.record.Edit;
import app.metes.model.record.ManualAttempt;
import app.metes.model.record.Revision;
import app.metes.model.record.Section;
import app.metes.ui.form.Choices;
import app.metes.ui.form.Draft;
import app.metes.ui.form.Form;
import app.metes.ui.form.RecordWording;
import app.metes.ui.form.Syntax;
import app.metes.ui.widget.Buttons;
import app.metes.ui.widget.Sheet;
import app.metes.ui.workspace.Workspace;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import javafx.beans.binding.BooleanExpression;
import org.kordamp.ikonli.feather.Feather;

/** Records an attempt, or a check of the fixture, that a person made by hand. */
record AttemptSheet(Workspace workspace, ManualAttempt attempt) {
    static final Syntax<String> ERRNO = Syntax.TEXT.suchAs("Such as EACCES").then(Errnos::normalise);

    static AttemptSheet fresh(Workspace workspace, Case tested) {
        ManualAttempt attempt =
                Records.blank(ManualAttempt.class, workspace.snapshot().nextKey(Section.ATTEMPTS));
        attempt = Records.with(attempt, ManualAttempt::caseKey, tested.key());
        attempt = Records.with(
                attempt,
                ManualAttempt::revision,
                workspace.revision().map(Revision::key).orElse(null));
        attempt = Records.with(attempt, ManualAttempt::at, Instant.now().truncatedTo(ChronoUnit.SECONDS));
        return new AttemptSheet(workspace, Records.with(attempt, ManualAttempt::by, workspace.author()));
    }

    void ask() {
        Draft<ManualAttempt> draft = new Draft<>(attempt);
        Form<ManualAttempt> form = Form.of(workspace, ManualAttempt.class, draft);
        layOut(form);
        Sheet sheet = new Sheet("An attempt of " + attempt.caseKey() + " made by hand", form).wide(620);
        if (workspace.readOnly()) {
            workspace.services().ask(sheet.closeOnly());
            return;
        }
        if (workspace.snapshot().find(ManualAttempt.class, attempt.key()).isPresent()) {
            sheet.aside(Buttons.plain("Remove", Feather.TRASH_2, () -> {
                sheet.close();
                workspace.edit("Remove " + RecordWording.name(attempt), new Edit.Remove(attempt));
            }));
        }
        BooleanExpression ready = draft.is(
                made -> made.at() != null && made.by() != null && (made.result() == null) != (made.witness() == null));
        workspace.services().ask(sheet.attempt("Record", ready, () -> {
            if (form.complete()) {
                sheet.close();
                workspace.edit("Record " + RecordWording.name(attempt), Edit.put(workspace.snapshot(), draft.get()));
            }
        }));
    }

    private void layOut(Form<ManualAttempt> form) {
        form.beside(() -> {
            form.typed(ManualAttempt::at, Syntax.TIME, "When", "Host records match within 5 seconds");
            form.text(ManualAttempt::by, "Made by", "");
        });
        form.when(
                made -> made.workload() != null || new CasesViewModel(workspace).severalWorkloads(),
                () -> form.choice(
                        ManualAttempt::workload,
                        Choices.workloads(workspace),
                        "Workload",
                        "It counts only for the one in which it was made"));
        form.when(made -> made.witness() == null || made.result() != null, () -> {
            form.beside(() -> {
                form.choice(ManualAttempt::result, Choices.terms(ProbeResult.Result.values()), "Result", "");
                form.typed(ManualAttempt::errno, ERRNO, "Error", "");
                form.choice(ManualAttempt::control, Choices.terms(ProbeResult.Control.values()), "Control", "");
            });
            form.beside(() -> {
                form.text(ManualAttempt::target, "Target", "If it was not the fixture");
                form.text(ManualAttempt::container, "Container", "If the pod has several");
            });
            form.sentences(
                    ManualAttempt::output, "Output", "What the operation printed. The marker is looked for here");
        });
        form.when(
                made -> made.result() == null || made.witness() != null,
                () -> form.choice(
                        ManualAttempt::witness,
                        Choices.terms(ProbeResult.Witness.values()),
                        "Or a check from the host",
                        "In place of a result: the fixture was…"));
        form.citations(ManualAttempt::cites, "Evidence", "A screenshot or pasted output");
    }
}
