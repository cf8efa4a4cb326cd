package app.metes.ui.surface;

import app.metes.model.Records;
import app.metes.model.assessment.InterfaceVerdict;
import app.metes.model.assessment.OwnerDecision;
import app.metes.model.catalogue.Operation;
import app.metes.model.fact.State;
import app.metes.model.record.Case;
import app.metes.model.record.Citation;
import app.metes.model.record.Edit;
import app.metes.model.record.InterfaceNote;
import app.metes.model.record.Judgement;
import app.metes.ui.findings.StartFinding;
import app.metes.ui.form.Choices;
import app.metes.ui.form.Draft;
import app.metes.ui.form.Form;
import app.metes.ui.widget.Buttons;
import app.metes.ui.widget.Inputs;
import app.metes.ui.widget.Labels;
import app.metes.ui.widget.Layouts;
import app.metes.ui.widget.Sheet;
import app.metes.ui.workspace.Workspace;
import app.metes.workbench.edit.MapInterfaces;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.scene.control.TextField;
import org.jspecify.annotations.Nullable;

/** Asks a named person for what Metes cannot read in the evidence: a closing, a limit or a mechanism. */
record ReviewSheets(Workspace workspace, List<InterfaceVerdict> chosen, MappingSheets sheets) {
    private static final String KEEP_CITED = "It must cite each file that shows the interface exposed";

    void closeOnReview() {
        review(
                "Close on review",
                "For what you can see in the evidence and Metes cannot. Page one will say that it is closed on your review.",
                "Close it",
                "What in the evidence closes it",
                sheets.first().closed(),
                true,
                MapInterfaces::close);
    }

    void limit() {
        review(
                "State its limit",
                "What reaches the host or the cluster cannot be permitted or excluded. If this one gives less, say what limits it. The owner may then permit it, and page one will name your statement.",
                "State the limit",
                "Such as a folder that holds only logs",
                sheets.first().limited(),
                false,
                MapInterfaces::limit);
    }

    void stateMechanism() {
        InterfaceNote.StatedMechanism earlier = sheets.first().mechanism();
        Judgement said = prepared(earlier == null ? null : earlier.judgement(), true);
        List<Operation> tried = chosen.stream()
                .flatMap(door -> door.cases().stream())
                .flatMap(key -> workspace.snapshot().find(Case.class, key).stream())
                .map(Case::operation)
                .filter(Objects::nonNull)
                .toList();
        Draft<InterfaceNote.StatedMechanism> draft = new Draft<>(new InterfaceNote.StatedMechanism(
                said.by(),
                said.reason(),
                Stream.concat(
                                Stream.ofNullable(earlier).flatMap(stated -> stated.operations().stream()),
                                tried.stream())
                        .distinct()
                        .toList(),
                said.cites()));
        Form<InterfaceNote.StatedMechanism> form = Form.of(workspace, InterfaceNote.StatedMechanism.class, draft);
        form.sentences(
                InterfaceNote.StatedMechanism::reason, "What stops it", "For all of it, and not only the fixture");
        form.several(
                InterfaceNote.StatedMechanism::operations,
                Choices.terms(Operation.values()),
                "Operations that it stops",
                "");
        form.citations(InterfaceNote.StatedMechanism::cites, "Evidence", KEEP_CITED);
        form.text(InterfaceNote.StatedMechanism::by, "Reviewed by", "The report names this person");
        Sheet sheet = sheets.ask(
                "State what stops it",
                "For a mechanism that Metes cannot read. A refused test must still confirm it, and page one will say that it is held on your statement.",
                form);
        sheets.decide(sheet, "State it", new SimpleBooleanProperty(true), "State what stops", () -> {
            form.commit();
            return sheets.mapping().stateMechanism(draft.get());
        });
    }

    /** No file can answer it, so it needs no citation. */
    void askOwner() {
        Judgement before =
                Objects.requireNonNullElse(sheets.first().closed(), new Judgement(sheets.owner(), null, List.of()));
        TextField answer = Inputs.line(before.reason(), "The host deletes the task's folder without reading it");
        TextField by = Inputs.line(before.by(), "The owner");
        Sheet sheet = new Sheet(
                "A question for the owner",
                Labels.heading(OwnerDecision.QUESTION),
                Labels.muted(
                        "Think of a script, a Git hook, a build file or a symbolic link in a folder that the workload can write. If the host does, that is a way out, and it needs a finding."),
                Layouts.labelled("What the host does with those files", answer),
                Layouts.labelled("Answered by", by));
        sheet.aside(Buttons.plain("Yes: start a finding", () -> {
            sheet.close();
            StartFinding.fromInterface(workspace, chosen.getFirst().key());
        }));
        workspace.services().ask(sheet);
        sheets.decide(
                sheet,
                "No, it does not",
                Inputs.filled(answer).and(Inputs.filled(by)),
                "Record the owner's answer on",
                () -> sheets.mapping()
                        .judge(
                                InterfaceNote::closed,
                                new Judgement(Inputs.textOf(by), Inputs.textOf(answer), List.of())));
    }

    private void review(
            String title,
            String meaning,
            String verb,
            String hint,
            @Nullable Judgement earlier,
            boolean citingExposure,
            BiFunction<MapInterfaces, Judgement, List<Edit>> edits) {
        Draft<Judgement> draft = new Draft<>(prepared(earlier, citingExposure));
        Form<Judgement> form = Form.of(workspace, Judgement.class, draft);
        form.sentences(Judgement::reason, "Reason", hint);
        form.citations(
                Judgement::cites,
                "Evidence",
                citingExposure && chosen.stream().anyMatch(door -> door.state() == State.EXPOSED)
                        ? KEEP_CITED
                        : "A file of this revision. Type \"slice.txt 4\" to cite a line.");
        form.text(Judgement::by, "Reviewed by", "The report names this person");
        sheets.decide(sheets.ask(title, meaning, form), verb, new SimpleBooleanProperty(true), title + ":", () -> {
            form.commit();
            return edits.apply(sheets.mapping(), draft.get());
        });
    }

    /** @param citingExposure whether it counts only if it cites each file that shows the interfaces exposed */
    private Judgement prepared(@Nullable Judgement earlier, boolean citingExposure) {
        Judgement start = Objects.requireNonNullElse(earlier, new Judgement(workspace.author(), null, List.of()));
        Set<@Nullable String> files = start.cites().stream()
                .filter(cited -> !cited.contrary())
                .map(Citation::sha256)
                .collect(Collectors.toCollection(HashSet::new));
        Stream<Citation> needed = chosen.stream()
                .filter(_ -> citingExposure)
                .flatMap(door -> MapInterfaces.exposing(door).stream())
                .filter(cited -> files.add(cited.sha256()));
        return Records.with(
                start,
                Judgement::cites,
                Stream.concat(start.cites().stream(), needed).toList());
    }
}
