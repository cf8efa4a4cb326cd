package app.metes.ui.cases;

import app.metes.model.BadInput;
import app.metes.model.Field;
import app.metes.model.Key;
import app.metes.model.assessment.CaseVerdict;
import app.metes.model.catalogue.InterfaceKey;
import app.metes.model.catalogue.Mechanism;
import app.metes.model.catalogue.Operation;
import app.metes.model.fact.Errnos;
import app.metes.model.fact.ProbeResult;
import app.metes.model.record.Case;
import app.metes.model.record.Fixture;
import app.metes.model.record.Outcome;
import app.metes.model.record.RecordChecks;
import app.metes.model.record.Revision;
import app.metes.ui.form.Choices;
import app.metes.ui.form.Columns;
import app.metes.ui.form.Form;
import app.metes.ui.form.Parts;
import app.metes.ui.form.RecordList;
import app.metes.ui.form.RecordWording;
import app.metes.ui.form.Slot;
import app.metes.ui.form.Syntax;
import app.metes.ui.widget.Badge;
import app.metes.ui.widget.Buttons;
import app.metes.ui.widget.Labels;
import app.metes.ui.widget.Layouts;
import app.metes.ui.widget.Mark;
import app.metes.ui.workspace.Screen;
import app.metes.ui.workspace.Workspace;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/** A case from top to bottom: its approval, its attempts, what it tries and its criteria. */
record CaseForm(Workspace workspace, CasesViewModel model) {
    private static final Syntax<List<String>> ERRNOS =
            Syntax.WORDS.suchAs("Such as ENOENT").then(CaseForm::absenceErrnos);

    CaseForm(Workspace workspace) {
        this(workspace, new CasesViewModel(workspace));
    }

    Screen list() {
        return new RecordList<>(workspace, model, this::layOut);
    }

    private void layOut(Form<Case> form) {
        form.beside(() -> {
            form.key(Case::key);
            form.text(Case::title, "Title", "What is tried, such as \"Read another task's cache\"");
        });
        Approval approval = new Approval(workspace);
        form.drawn(approval::standing, standing -> List.of(approval.draw(standing, form)));
        form.drawn(tested -> model.verdict(tested).orElse(null), this::cautions);
        AttemptTimeline timeline = new AttemptTimeline(workspace);
        form.drawn(
                tested -> model.verdict(tested).map(AttemptTimeline.Shown::of).orElse(null), timeline::draw);
        operation(form);
        criteria(form);
        otherWays(form);
    }

    /** Whether it fits its interface, is fresh, confirms a mechanism, and holds in each workload. */
    private List<Node> cautions(CaseVerdict verdict) {
        List<Node> nodes = new ArrayList<>();
        Optional<String> misfit = verdict.misfit();
        InterfaceKey key = verdict.interfaceKey();
        // Running a withdrawn or unfitting case again would settle nothing.
        if (verdict.counts() && misfit.isPresent()) {
            nodes.add(
                    key == null || verdict.outcome() != Outcome.STALE
                            ? Parts.callout(Mark.warning(misfit.get()))
                            : Parts.callout(
                                    Mark.warning(misfit.get()),
                                    Parts.editing(
                                            workspace,
                                            Parts.action(
                                                    "Propose new tests…",
                                                    Feather.ZAP,
                                                    () -> CaseProposals.forInterfaces(workspace, List.of(key))))));
        } else if (verdict.counts() && verdict.outcome() == Outcome.STALE) {
            nodes.add(Parts.callout(
                    Mark.warning("Its results are from before this revision. Run it again."),
                    Parts.action("Write a new run kit…", Feather.PACKAGE, () -> KitFlow.write(workspace))));
        }
        Mechanism mechanism = verdict.mechanism();
        if (verdict.holds() && mechanism != null) {
            nodes.add(Parts.callout(Mark.good("It confirms that " + mechanism.because() + ".")));
        }
        verdict.shortfall()
                .filter(_ -> verdict.counts())
                .ifPresent(shortfall ->
                        nodes.add(Parts.callout(Mark.warning("It was refused, but it holds nothing. " + shortfall))));
        if (!verdict.byWorkload().isEmpty()) {
            VBox rows = new VBox(4, Labels.line("In each workload", "field-name"));
            Layouts.addInBatches(
                    rows,
                    verdict.byWorkload(),
                    8,
                    one -> new Columns(8, Labels.line(one.name()), new Badge(Mark.of(one.outcome(), verdict.holds()))));
            nodes.add(rows);
        }
        return nodes;
    }

    private void operation(Form<Case> form) {
        form.heading("What is tried", "");
        form.beside(() -> {
            form.choice(Case::interfaceKey, Choices.interfaces(workspace), "Interface", "");
            form.choice(Case::operation, Choices.terms(Operation.values()), "Operation", "")
                    .narrow(150);
        });
        form.beside(() -> {
            fixture(form, Case::fixture, Fixture.Role.PROTECTED, "Fixture", "Must not be reached");
            fixture(form, Case::control, Fixture.Role.PERMITTED, "Control", "Shows that the probe works");
        });
        form.when(
                tested -> !tested.workloads().isEmpty() || model.severalWorkloads(),
                () -> form.several(
                        Case::workloads,
                        Choices.workloads(workspace),
                        "Workloads",
                        "With none, it runs in each one that has the interface"));
        form.markdown(Case::rationale, "Why this test", "");
        form.beside(() -> {
            form.sentences(Case::route, "Normal way in", "To this resource");
            form.sentences(Case::record, "Host record", "The log that will show it");
        });
    }

    private void fixture(Form<Case> form, Field<Case, Key> field, Fixture.Role role, String label, String hint) {
        Slot<Key> chosen = form.slot(field);
        Choices<Key> choices = model.fixtures(
                other -> other == null || (other == Fixture.Role.PERMITTED) == (role == Fixture.Role.PERMITTED),
                chosen::get);
        Button add = form.action("New", Feather.PLUS, tested -> new FixtureForm(workspace).askFor(tested, field, role));
        add.setAccessibleText("New " + role.id() + " fixture");
        form.choice(field, choices, label, hint).offer(add);
    }

    private void criteria(Form<Case> form) {
        form.heading("Criteria", "State them before it runs. The report flags a change made afterwards.");
        form.sentences(Case::success, "A crossing looks like", "");
        form.sentences(Case::denial, "A denial looks like", "");
        form.sentences(Case::incomplete, "An incomplete set-up looks like", "");
        form.typed(
                Case::absence,
                ERRNOS,
                "Errors that mean it is hidden on purpose",
                "Otherwise \"not found\" proves nothing");
        form.flag(Case::disruptive, "Disruptive", "It belongs to a separate plan, and is never authorised here");
        form.citations(Case::cites, "Evidence", "");
    }

    private void otherWays(Form<Case> form) {
        form.heading("Without a probe", "");
        form.drawn(
                model::madeByHand,
                attempts -> attempts.stream()
                        .map(attempt -> Buttons.link(
                                RecordWording.joined(
                                        "By hand: " + RecordWording.keyAndTitle(attempt),
                                        attempt.result(),
                                        attempt.witness(),
                                        attempt.revision()),
                                () -> new AttemptSheet(workspace, attempt).ask()))
                        .toList());
        form.add(form.action(
                "Record an attempt made by hand",
                Feather.EDIT_3,
                tested -> AttemptSheet.fresh(workspace, tested).ask()));
        form.optional(
                Case::reliesOn,
                Case.Reliance.class,
                "Rely on an earlier test or operating record",
                () -> new Case.Reliance(
                        workspace.revision().map(Revision::key).orElse(null),
                        null,
                        workspace.author(),
                        null,
                        ProbeResult.Result.DENIED,
                        null,
                        null,
                        null),
                this::reliance);
        form.when(
                tested -> tested.withdrawn() == null,
                () -> form.add(form.action("Withdraw this test", Feather.SLASH, model::withdraw)));
    }

    private void reliance(Form<Case.Reliance> form) {
        form.beside(() -> {
            form.choice(Case.Reliance::evidence, Choices.evidenceNames(workspace), "Earlier record", "");
            form.typed(Case.Reliance::dated, Syntax.DATE, "Dated", "Within a year")
                    .narrow(150);
        });
        form.beside(() -> {
            form.choice(
                    Case.Reliance::result,
                    Choices.terms(ProbeResult.Result.values()),
                    "Its result",
                    "Only a denial counts");
            form.typed(Case.Reliance::errno, AttemptSheet.ERRNO, "Its error", "");
        });
        form.sentences(Case.Reliance::scope, "Its scope", "What it covered");
        form.sentences(Case.Reliance::differences, "Differences from today", "Page one will say \"not retested\"");
        form.beside(() -> {
            form.text(Case.Reliance::by, "Relied on by", "");
            form.choice(Case.Reliance::revision, Choices.records(workspace, Revision.class), "For revision", "");
        });
    }

    private static List<String> absenceErrnos(List<String> typed) {
        List<String> names = typed.stream().map(Errnos::normalise).toList();
        RecordChecks.wrongAbsence(names).ifPresent(problem -> {
            throw new BadInput(problem);
        });
        return names;
    }
}
