package app.metes.ui.evidence;

import app.metes.model.assessment.Subject;
import app.metes.model.fact.Place;
import app.metes.model.record.Citation;
import app.metes.model.record.Evidence;
import app.metes.model.record.Reference;
import app.metes.model.record.Section;
import app.metes.ui.findings.StartFinding;
import app.metes.ui.form.Choice;
import app.metes.ui.form.Choices;
import app.metes.ui.form.Picker;
import app.metes.ui.widget.Command;
import app.metes.ui.workspace.Workspace;
import app.metes.workbench.edit.CiteEvidence;
import app.metes.workbench.evidence.EditScreenshot;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import javafx.scene.layout.Region;

/** Asks which record cites some lines. */
record Citing(Workspace workspace) {
    /** A picture's edited copy stands for it. */
    void offerWhole(Region under, Evidence item) {
        List<Evidence> copies = EditScreenshot.copiesOf(workspace.snapshot(), item);
        if (copies.isEmpty()) {
            offer(under, Reference.to(item, Place.WHOLE_FILE), false);
        } else {
            offerWhole(under, copies.getLast());
        }
    }

    void offer(Region under, Reference lines, boolean contrary) {
        Citation citation = CiteEvidence.of(lines, contrary);
        List<Choice<Runnable>> targets = new ArrayList<>();
        Choices.subjects(workspace, CiteEvidence.CITERS)
                .forEach(subject -> targets.add(new Choice<>(
                        () -> cite(Objects.requireNonNull(subject.value()), lines, citation), subject.text())));
        targets.addFirst(new Choice<>(() -> StartFinding.citing(workspace, citation), "A new finding…"));
        Picker.show(under, targets, Runnable::run);
    }

    private void cite(Subject subject, Reference lines, Citation citation) {
        String name = subject.section().noun() + " " + subject.label();
        workspace.edit(
                "Cite evidence on " + name,
                CiteEvidence.on(
                        subject.section() == Section.INTERFACES ? workspace.decided() : workspace.snapshot(),
                        subject,
                        citation));
        workspace
                .services()
                .tell(
                        "Cited " + lines.describe() + " on " + name + ".",
                        new Command("Go to it", () -> workspace.show(subject)));
    }
}
