package app.metes.ui.evidence;

import app.metes.model.Records;
import app.metes.model.Term;
import app.metes.model.assessment.Subject;
import app.metes.model.catalogue.InterfaceKey;
import app.metes.model.fact.Place;
import app.metes.model.record.Citation;
import app.metes.model.record.ControlReview;
import app.metes.model.record.Edit;
import app.metes.model.record.Entry;
import app.metes.model.record.Evidence;
import app.metes.model.record.InterfaceNote;
import app.metes.model.record.Reference;
import app.metes.model.record.Safeguard;
import app.metes.model.record.Section;
import app.metes.ui.findings.StartFinding;
import app.metes.ui.form.Choice;
import app.metes.ui.form.Choices;
import app.metes.ui.form.Citations;
import app.metes.ui.form.Lists;
import app.metes.ui.form.Picker;
import app.metes.ui.form.RecordWording;
import app.metes.ui.widget.Command;
import app.metes.ui.workspace.Workspace;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import javafx.scene.layout.Region;
import org.jspecify.annotations.Nullable;

/** Adds citations to any record that can hold them, and finds those that point into an item. */
record Citing(Workspace workspace) {
    private static final List<Section> CITERS = List.of(
            Section.FINDINGS,
            Section.CASES,
            Section.DISAGREEMENTS,
            Section.DEPENDENCIES,
            Section.OPTIONS,
            Section.AUTHORITIES,
            Section.ATTEMPTS,
            Section.CONTROLS,
            Section.INTERFACES);

    /** A record, and the lines that it cites; line 0 stands for the whole file. */
    record Use(Entry entry, LineRange lines, boolean contrary) {}

    /** Asks which record cites these lines. */
    void offer(Region under, Reference lines, boolean contrary) {
        Citation citation = Citations.of(lines, contrary);
        List<Choice<Runnable>> targets = new ArrayList<>();
        Choices.subjects(workspace, CITERS)
                .forEach(subject -> targets.add(new Choice<>(
                        () -> cite(Objects.requireNonNull(subject.value()), lines, citation), subject.text())));
        targets.addFirst(new Choice<>(() -> StartFinding.citing(workspace, citation), "A new finding…"));
        Picker.show(under, targets, Runnable::run);
    }

    List<Use> usesOf(Evidence item) {
        return workspace.snapshot().entries().stream()
                .flatMap(entry -> Records.partsOf(entry, Citation.class).stream()
                        .filter(citation -> citation.sha256() == null
                                ? item.isCalled(citation.evidence())
                                : item.sha256().startsWith(citation.sha256()))
                        .map(citation -> {
                            Place place = Citations.place(citation);
                            return new Use(entry, new LineRange(place.line(), place.endLine()), citation.contrary());
                        }))
                .distinct()
                .toList();
    }

    private void cite(Subject subject, Reference lines, Citation citation) {
        Entry before =
                workspace.snapshot().find(subject.section(), subject.label()).orElseGet(() -> unstored(subject));
        Entry after = Records.build(
                before.getClass(),
                component -> component.getName().equals("cites")
                        ? Lists.including(cites(Records.valueOf(component, before)), citation)
                        : Records.valueOf(component, before));
        workspace.edit("Cite evidence on " + RecordWording.name(after), Edit.put(workspace.snapshot(), after));
        workspace
                .desk()
                .tell(
                        "Cited " + lines.describe() + " on " + RecordWording.name(after) + ".",
                        new Command("Go to it", () -> workspace.show(subject)));
    }

    private static List<Citation> cites(@Nullable Object value) {
        return value instanceof List<?> list
                ? list.stream().map(Citation.class::cast).toList()
                : List.of();
    }

    /** An interface or a control has no record until something is said of it. */
    private static Entry unstored(Subject subject) {
        return subject.section() == Section.CONTROLS
                ? Records.blank(
                        ControlReview.class,
                        Term.parse(Safeguard.class, subject.label()).orElseThrow())
                : Records.blank(InterfaceNote.class, InterfaceKey.parse(subject.label()));
    }
}
