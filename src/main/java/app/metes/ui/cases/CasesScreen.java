package app.metes.ui.cases;

import app.metes.model.Key;
import app.metes.model.assessment.Subject;
import app.metes.model.record.ManualAttempt;
import app.metes.model.record.MatchReview;
import app.metes.model.record.Section;
import app.metes.ui.form.Parts;
import app.metes.ui.form.TabbedScreen;
import app.metes.ui.widget.Buttons;
import app.metes.ui.widget.Command;
import app.metes.ui.widget.ScreenHeader;
import app.metes.ui.workspace.Workspace;
import org.kordamp.ikonli.feather.Feather;

/** The cases, the fixture manifest, and results that belong to no case. */
public final class CasesScreen extends TabbedScreen {
    private static final int UNASSIGNED_TAB = 2;

    public CasesScreen(Workspace workspace) {
        super(
                workspace,
                new ScreenHeader(
                        "Tests",
                        "Harmless tests of the boundary.",
                        Parts.editing(
                                workspace,
                                Buttons.plain("Plan the tests…", Feather.ZAP, () -> PlanFlow.open(workspace))),
                        Buttons.plain("Write the run kit…", Feather.PACKAGE, () -> KitFlow.write(workspace)),
                        Parts.menu(
                                "Library",
                                new Command("Import a test library…", () -> LibraryFlow.importFile(workspace)),
                                new Command("Export the test library…", () -> LibraryFlow.export(workspace)))));
        part("Tests", () -> new CaseForm(workspace).list(), Section.CASES);
        part("Fixtures", () -> new FixtureForm(workspace).list(), Section.FIXTURES);
        part("Unassigned results", () -> new UnassignedResults(workspace));
    }

    @Override
    public void refresh() {
        count(
                UNASSIGNED_TAB,
                workspace()
                        .assessment()
                        .map(assessment -> assessment.unassigned().size())
                        .orElse(0));
        super.refresh();
    }

    /** An attempt or a match is shown under its case. */
    @Override
    public void select(Subject subject) {
        Key owner = switch (workspace()
                .snapshot()
                .find(subject.section(), subject.label())
                .orElse(null)) {
            case ManualAttempt attempt -> attempt.caseKey();
            case MatchReview review -> review.caseKey();
            case null, default -> null;
        };
        super.select(owner == null ? subject : new Subject(Section.CASES, owner.text()));
    }
}
