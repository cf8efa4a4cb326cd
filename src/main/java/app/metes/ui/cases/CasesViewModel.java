package app.metes.ui.cases;

import app.metes.model.Key;
import app.metes.model.assessment.CaseVerdict;
import app.metes.model.assessment.UnassignedResult;
import app.metes.model.record.Authority;
import app.metes.model.record.Case;
import app.metes.model.record.Edit;
import app.metes.model.record.Evidence;
import app.metes.model.record.Fixture;
import app.metes.model.record.ManualAttempt;
import app.metes.model.record.Outcome;
import app.metes.model.record.Section;
import app.metes.ui.disagreements.StartDisagreement;
import app.metes.ui.findings.StartFinding;
import app.metes.ui.form.Choice;
import app.metes.ui.form.Choices;
import app.metes.ui.form.Invitation;
import app.metes.ui.form.ReasonSheet;
import app.metes.ui.form.RecordBook;
import app.metes.ui.form.RecordWording;
import app.metes.ui.form.Row;
import app.metes.ui.widget.Command;
import app.metes.ui.widget.Mark;
import app.metes.ui.workspace.Workspace;
import app.metes.workbench.assess.Explanation;
import app.metes.workbench.edit.MatchRecords;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/** What each case came to, and what a reviewer can do about it. */
record CasesViewModel(Workspace workspace) implements RecordBook<Case> {
    @Override
    public Class<Case> type() {
        return Case.class;
    }

    @Override
    public Invitation invitation() {
        return new Invitation(
                Feather.TARGET,
                "No tests yet",
                "A test tries one harmless operation on a marked fixture, and says beforehand what success and denial"
                        + " will look like. Once a configuration is imported, the library can propose tests for what it exposes.");
    }

    @Override
    public Row row(Case entry) {
        return Row.of(entry, verdict(entry).map(Mark::of).orElse(null), entry.operation());
    }

    @Override
    public void explain(Case entry) {
        verdict(entry).ifPresent(verdict -> {
            List<Command> actions = new ArrayList<>();
            if (!workspace.readOnly()) {
                if (verdict.outcome() == Outcome.CROSSED) {
                    actions.add(new Command("Start a finding", () -> StartFinding.fromCase(workspace, verdict)));
                }
                actions.add(new Command("Note a disagreement", () -> StartDisagreement.about(workspace, entry.key())));
            }
            workspace.explain(
                    RecordWording.keyAndTitle(entry),
                    Mark.of(verdict),
                    Explanation.of(verdict).why(),
                    actions.toArray(Command[]::new));
        });
    }

    @Override
    public Optional<String> keptBecause(Case entry) {
        return Optional.of("An approved test is never deleted. Withdraw " + entry.key() + " with a reason instead.")
                .filter(_ -> workspace.snapshot().all(Authority.class).stream()
                        .anyMatch(authority -> authority.cases().contains(entry.key())));
    }

    Optional<CaseVerdict> verdict(Case entry) {
        return workspace.assessment().flatMap(assessment -> assessment.caseVerdict(entry.key()));
    }

    boolean severalWorkloads() {
        return workspace
                .assessment()
                .filter(assessment -> assessment.workloads().size() > 1)
                .isPresent();
    }

    List<ManualAttempt> madeByHand(Case entry) {
        return workspace.snapshot().all(ManualAttempt.class).stream()
                .filter(attempt -> entry.key().equals(attempt.caseKey()))
                .toList();
    }

    Choices<Key> fixtures(Predicate<Fixture.@Nullable Role> role, Supplier<@Nullable Key> chosen) {
        return Choices.of(() -> Choice.records(workspace.snapshot().all(Fixture.class).stream()
                .filter(fixture -> role.test(fixture.role()) || fixture.key().equals(chosen.get()))
                .toList()));
    }

    void withdraw(Case entry) {
        ReasonSheet.ask(
                workspace,
                "Withdraw " + entry.key(),
                "It stays in the report with your reason, and no longer counts unless it has crossed.",
                "Withdraw",
                reason -> workspace.edit(
                        "Withdraw " + RecordWording.name(entry), Edit.set(entry, Case::withdrawn, reason)));
    }

    /** Ties the results written under an unknown key to this case. */
    void assign(UnassignedResult result, Case to) {
        workspace
                .snapshot()
                .find(Section.EVIDENCE, result.reference().evidence())
                .map(Evidence.class::cast)
                .ifPresent(item -> workspace.edit(
                        "Assign results to " + RecordWording.name(to),
                        MatchRecords.assign(item, result.caseKey(), to)));
    }
}
