package app.metes.ui.cases;

import app.metes.model.Records;
import app.metes.model.assessment.Subject;
import app.metes.model.record.Authority;
import app.metes.model.record.Case;
import app.metes.model.record.Clearance;
import app.metes.model.record.Edit;
import app.metes.model.record.Revision;
import app.metes.model.record.Section;
import app.metes.model.record.Snapshot;
import app.metes.ui.form.Choice;
import app.metes.ui.form.Form;
import app.metes.ui.form.NewRecord;
import app.metes.ui.form.Parts;
import app.metes.ui.form.Picker;
import app.metes.ui.form.RecordWording;
import app.metes.ui.widget.Labels;
import app.metes.ui.widget.Mark;
import app.metes.ui.widget.Sheet;
import app.metes.ui.workspace.Workspace;
import app.metes.workbench.edit.ApproveCases;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import javafx.scene.Node;
import javafx.scene.layout.Region;
import org.kordamp.ikonli.feather.Feather;

/** Says whether a case may run, and adds it to an authority. */
record Approval(Workspace workspace) {
    /** The one thing that can be done next. */
    enum Step {
        NONE,
        APPROVE,
        REINSTATE,
        SET_TIMES
    }

    record Standing(Mark mark, Step step) {}

    Standing standing(Case tested) {
        Clearance clearance = Clearance.of(workspace.snapshot(), revision(), tested);
        Clearance.Bar bar = clearance.bar();
        if (bar == null) {
            Authority authority = clearance.timed().getFirst();
            return new Standing(
                    Mark.info("Approved under " + authority.key() + " until " + RecordWording.time(authority.until())
                            + "."),
                    Step.NONE);
        }
        return bar == Clearance.Bar.WITHDRAWN
                ? new Standing(Mark.neutral("Withdrawn: " + tested.withdrawn()), Step.REINSTATE)
                : new Standing(
                        Mark.warning("It may not run, because " + bar.because() + "."),
                        switch (bar) {
                            case NOT_APPROVED -> Step.APPROVE;
                            case NO_TIMES -> Step.SET_TIMES;
                            default -> Step.NONE;
                        });
    }

    Node draw(Standing standing, Form<Case> form) {
        return switch (standing.step()) {
            case NONE -> Parts.callout(standing.mark());
            case SET_TIMES ->
                Parts.callout(
                        standing.mark(),
                        form.action(
                                "Set its times",
                                Feather.CLOCK,
                                tested -> workspace.show(
                                        Subject.of(Clearance.of(workspace.snapshot(), revision(), tested)
                                                .authorities()
                                                .getFirst()),
                                        Authority::from)));
            case REINSTATE ->
                Parts.callout(
                        standing.mark(),
                        form.action(
                                "Reinstate",
                                Feather.ROTATE_CCW,
                                _ -> form.slot(Case::withdrawn).set("reinstate", null)));
            case APPROVE ->
                Parts.callout(
                        standing.mark(),
                        Parts.editing(
                                workspace,
                                Parts.dropping(
                                        "Approve…",
                                        Feather.CHECK,
                                        button -> form.record().ifPresent(tested -> choose(button, tested)))));
        };
    }

    private Revision revision() {
        return workspace.revision().orElseGet(workspace.snapshot()::firstRevision);
    }

    private void choose(Region under, Case tested) {
        Snapshot snapshot = workspace.snapshot();
        Authority fresh = Records.blank(Authority.class, snapshot.nextKey(Section.AUTHORITIES));
        List<Choice<Runnable>> ways = new ArrayList<>();
        snapshot.all(Authority.class)
                .forEach(authority -> ways.add(new Choice<>(
                        () -> confirm(authority, tested), "Under " + RecordWording.keyAndTitle(authority))));
        ways.add(new Choice<>(() -> NewRecord.open(workspace, covering(fresh, tested)), "Under a new authority…"));
        Picker.show(under, ways, Runnable::run);
    }

    /** Widening an authority reaches beyond this case, so it is spelt out first. */
    private void confirm(Authority authority, Case tested) {
        Authority wider = covering(authority, tested);
        Runnable approve =
                () -> workspace.edit("Approve " + RecordWording.name(tested), new Edit.Update(authority, wider));
        List<String> added = new ArrayList<>();
        if (!wider.interfaces().equals(authority.interfaces())) {
            added.add(
                    workspace.snapshot().catalogue().titleOf(wider.interfaces().getLast()));
        }
        if (!wider.revisions().equals(authority.revisions())) {
            added.add("revision " + wider.revisions().getLast());
        }
        if (added.isEmpty()) {
            approve.run();
            return;
        }
        String text = authority.key() + " does not yet cover " + String.join(" or ", added) + ". Widen it only if "
                + Objects.toString(authority.grantedBy(), "whoever granted it") + " has agreed.";
        workspace
                .services()
                .ask(new Sheet("Widen authority " + authority.key() + "?", Labels.body(text))
                        .confirm("Widen and approve", approve));
    }

    private Authority covering(Authority authority, Case tested) {
        return ApproveCases.covering(authority, tested, revision().key());
    }
}
