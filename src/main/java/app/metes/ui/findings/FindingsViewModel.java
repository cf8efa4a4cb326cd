package app.metes.ui.findings;

import app.metes.model.Key;
import app.metes.model.assessment.FindingVerdict;
import app.metes.model.fact.State;
import app.metes.model.record.Finding;
import app.metes.model.record.Outcome;
import app.metes.model.record.Revision;
import app.metes.ui.disagreements.StartDisagreement;
import app.metes.ui.form.Choice;
import app.metes.ui.form.Choices;
import app.metes.ui.form.Invitation;
import app.metes.ui.form.RecordBook;
import app.metes.ui.form.RecordWording;
import app.metes.ui.form.Row;
import app.metes.ui.signoff.Deliverables;
import app.metes.ui.widget.Command;
import app.metes.ui.widget.Mark;
import app.metes.ui.workspace.Workspace;
import app.metes.workbench.edit.DraftFindings;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.kordamp.ikonli.feather.Feather;

/** Where each finding stands, and what a new one could start from. */
record FindingsViewModel(Workspace workspace) implements RecordBook<Finding> {
    @Override
    public Class<Finding> type() {
        return Finding.class;
    }

    @Override
    public Invitation invitation() {
        return new Invitation(
                Feather.FLAG,
                "No findings yet",
                "A finding is an architecture concern, a question about a known flaw, or behaviour that a test"
                        + " exercised. Start one from an interface or a crossed test and its evidence is cited for you.");
    }

    @Override
    public Row row(Finding entry) {
        return Row.of(
                entry,
                verdict(entry).map(verdict -> Mark.of(verdict)).orElse(null),
                entry.severity(),
                entry.priority() == null ? null : "priority " + entry.priority());
    }

    @Override
    public List<Row> worstFirst(List<Finding> entries) {
        Map<Key, Integer> places = new HashMap<>();
        workspace.assessment().stream()
                .flatMap(assessment -> assessment.findings().stream())
                .sorted(FindingVerdict.worstFirst(workspace.snapshot()))
                .forEachOrdered(verdict -> places.put(verdict.key(), places.size()));
        return entries.stream()
                .sorted(Comparator.comparing(entry -> places.getOrDefault(entry.key(), places.size())))
                .map(this::row)
                .toList();
    }

    @Override
    public Finding fresh(Key key) {
        return DraftFindings.blank(
                workspace.snapshot(),
                key,
                workspace.revision().map(Revision::key).orElse(null));
    }

    @Override
    public void explain(Finding entry) {
        Command alone = new Command("Save this finding alone…", () -> new Deliverables(workspace).finding(entry.key()));
        Command dispute = new Command("Note a disagreement", () -> StartDisagreement.about(workspace, entry.key()));
        Command[] actions = workspace.readOnly() ? new Command[] {alone} : new Command[] {alone, dispute};
        verdict(entry)
                .ifPresent(verdict -> workspace.explain(
                        "Finding " + RecordWording.keyAndTitle(entry), Mark.of(verdict), verdict.why(), actions));
    }

    /** The crossed cases, then the exposed interfaces, that have no finding yet. */
    List<Choice<Runnable>> startingPoints() {
        List<Finding> findings = workspace.snapshot().all(Finding.class);
        List<Choice<Runnable>> points = new ArrayList<>();
        workspace.assessment().ifPresent(assessment -> {
            assessment.cases().stream()
                    .filter(verdict -> verdict.outcome() == Outcome.CROSSED)
                    .filter(verdict -> findings.stream()
                            .noneMatch(finding -> finding.cases().contains(verdict.key())))
                    .forEach(verdict -> points.add(new Choice<>(
                            () -> StartFinding.fromCase(workspace, verdict),
                            "Crossed test " + verdict.key() + " · " + verdict.title())));
            assessment.interfaces().stream()
                    .filter(verdict -> verdict.state() == State.EXPOSED)
                    .filter(verdict ->
                            findings.stream().noneMatch(finding -> verdict.key().equals(finding.interfaceKey())))
                    .forEach(verdict -> points.add(new Choice<>(
                            () -> StartFinding.fromInterface(workspace, verdict.key()),
                            "Interface · " + verdict.title())));
        });
        return points;
    }

    static Choices<Finding.Nature> natures() {
        return Choices.of(() -> List.of(
                new Choice<>(Finding.Nature.ARCHITECTURE, "Architecture concern"),
                new Choice<>(Finding.Nature.DEPENDENCY, "Known-dependency question"),
                new Choice<>(Finding.Nature.EXERCISED, "Exercised behaviour")));
    }

    static Choices<Finding.Response> remedies() {
        return Choices.of(() -> List.of(
                new Choice<>(Finding.Response.CONFIGURATION, "Change the configuration"),
                new Choice<>(Finding.Response.NARROW_EXPOSURE, "Narrow the exposure"),
                new Choice<>(Finding.Response.SPECIALIST, "Specialist investigation")));
    }

    private Optional<FindingVerdict> verdict(Finding entry) {
        return workspace.assessment().flatMap(assessment -> assessment.findingVerdict(entry.key()));
    }
}
