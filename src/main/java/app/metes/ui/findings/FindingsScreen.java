package app.metes.ui.findings;

import app.metes.model.record.Case;
import app.metes.model.record.Finding;
import app.metes.model.record.Revision;
import app.metes.model.record.Section;
import app.metes.ui.form.Choices;
import app.metes.ui.form.Form;
import app.metes.ui.form.Parts;
import app.metes.ui.form.Picker;
import app.metes.ui.form.RecordList;
import app.metes.ui.form.Syntax;
import app.metes.ui.form.TabbedScreen;
import app.metes.ui.widget.Buttons;
import app.metes.ui.widget.ScreenHeader;
import app.metes.ui.workspace.Workspace;
import java.util.List;
import javafx.scene.control.Button;
import org.kordamp.ikonli.feather.Feather;

/** Lists the findings, with the full editor for one. */
public final class FindingsScreen extends TabbedScreen {
    public FindingsScreen(Workspace workspace) {
        super(
                workspace,
                new ScreenHeader(
                        "Findings",
                        "What the owner should act on.",
                        firstDraft(workspace),
                        startFrom(workspace),
                        Buttons.plain("Write the fix…", Feather.TOOL, () -> HardenFlow.open(workspace))));
        part(
                "Findings",
                () -> new RecordList<>(workspace, new FindingsViewModel(workspace), this::layOut),
                Section.FINDINGS);
    }

    private static Button firstDraft(Workspace workspace) {
        Button button = Buttons.plain("Draft findings", Feather.FLAG, () -> StartFinding.firstDraft(workspace));
        Buttons.tip(
                button,
                () ->
                        "Drafts a finding for each crossing, and for each exposed interface that reaches the host or the cluster.");
        return Parts.editing(workspace, button);
    }

    private static Button startFrom(Workspace workspace) {
        Button button = Buttons.plain("Start from evidence…", Feather.CORNER_DOWN_RIGHT, () -> {});
        button.setOnAction(_ -> Picker.show(button, new FindingsViewModel(workspace).startingPoints(), Runnable::run));
        return Parts.editing(workspace, button);
    }

    private void layOut(Form<Finding> form) {
        form.beside(() -> {
            form.key(Finding::key);
            form.sentences(Finding::title, "Title", "What is wrong, in the owner's terms");
        });
        form.beside(() -> {
            form.choice(Finding::severity, Choices.terms(Finding.Severity.values()), "Severity", "");
            form.choice(
                    Finding::difficulty, Choices.terms(Finding.Difficulty.values()), "Difficulty", "For an attacker");
        });
        form.beside(() -> {
            form.choice(Finding::kind, FindingsViewModel.natures(), "Kind", "");
            form.choice(Finding::locus, Choices.terms(Finding.Locus.values()), "Located in", "");
        });
        form.markdown(Finding::detail, "Detail", "What the evidence shows, and no more");
        form.markdown(Finding::impact, "Impact", "What it lets happen");
        form.beside(() -> {
            form.choice(Finding::interfaceKey, Choices.interfaces(workspace()), "Interface", "");
            form.choice(Finding::revision, Choices.records(workspace(), Revision.class), "Found on", "The revision");
        });
        form.several(Finding::workloads, Choices.workloads(workspace()), "Workloads", "Those that have it");
        form.several(
                Finding::cases,
                Choices.records(workspace(), Case.class),
                "Tests",
                "Those that showed it. Exercised behaviour needs one that crossed.");
        form.citations(Finding::cites, "Evidence", "Or select lines on the Evidence screen and cite them");
        form.heading("Action", "");
        form.markdown(Finding::recommendation, "Recommendation", "What to do about it");
        form.markdown(Finding::change, "What to change", "The smallest change of configuration that fixes it");
        form.beside(() -> {
            form.choice(Finding::action, FindingsViewModel.remedies(), "Kind of action", "");
            form.text(Finding::owner, "Owner", "");
        });
        form.beside(() -> {
            form.choice(Finding::effort, Choices.terms(Finding.Effort.values()), "Effort", "What the fix takes");
            form.typed(Finding::due, Syntax.DATE, "Due", "");
            form.typed(Finding::priority, Syntax.POSITIVE, "Priority", "1 is first")
                    .narrow(110);
        });
        form.flag(
                Finding::material,
                "Blocks a pass",
                "The claim cannot be supported while it is open. A critical or high finding always is");
        form.flag(
                Finding::contradictsClaim,
                "Contradicts the claim",
                "While it is open and undisputed, the claim is not supported");
        closing(form);
    }

    private void closing(Form<Finding> form) {
        form.heading("Closing", "");
        form.drawn(FindingsScreen::howItCloses, text -> List.of(Parts.hint(text)));
        form.when(
                finding -> finding.kind() == Finding.Nature.EXERCISED || finding.residualCheck() != null,
                () -> form.judgement(
                        Finding::residualCheck,
                        "Record the check of residual state",
                        "What was inspected after the retest, and what was left"));
        form.when(
                finding -> finding.kind() != Finding.Nature.EXERCISED || finding.closed() != null,
                () -> form.citedJudgement(Finding::closed, "Close on cited evidence", "Why the evidence closes it"));
        form.optional(
                Finding::accepted,
                Finding.Acceptance.class,
                "Record the owner's acceptance of the risk",
                () -> new Finding.Acceptance(workspace().snapshot().frame().owner(), null, null),
                accepted -> {
                    accepted.sentences(
                            Finding.Acceptance::reason, "Reason", "It lifts only a finding that is rated below high");
                    accepted.beside(() -> {
                        accepted.text(Finding.Acceptance::by, "Accepted by", "");
                        accepted.typed(Finding.Acceptance::reviewBy, Syntax.DATE, "Review by", "");
                    });
                });
    }

    private static String howItCloses(Finding finding) {
        return finding.kind() == Finding.Nature.EXERCISED
                ? "It is fixed by removal when a retest shows that its door is gone. Where the door is only shut, residual state must be checked too."
                : "It closes when a later revision shows its interface closed, or on cited evidence with a reason.";
    }
}
