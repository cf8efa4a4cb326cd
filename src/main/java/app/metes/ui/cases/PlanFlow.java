package app.metes.ui.cases;

import app.metes.model.English;
import app.metes.model.Records;
import app.metes.model.record.Authority;
import app.metes.model.record.Case;
import app.metes.model.record.Revision;
import app.metes.ui.form.Draft;
import app.metes.ui.form.Form;
import app.metes.ui.form.Parts;
import app.metes.ui.form.Syntax;
import app.metes.ui.signing.LetterFlow;
import app.metes.ui.signing.SaveFlow;
import app.metes.ui.widget.Buttons;
import app.metes.ui.widget.Command;
import app.metes.ui.widget.Labels;
import app.metes.ui.widget.Layouts;
import app.metes.ui.widget.Sheet;
import app.metes.ui.workspace.Workspace;
import app.metes.workbench.OutputFiles;
import app.metes.workbench.kit.PlanTests;
import java.time.Instant;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.VBox;

/** One sheet that proposes the tests which the claim needs, approves them, and drafts the owner's letter. */
public final class PlanFlow {
    private final Workspace workspace;
    private final Revision revision;
    private final ProposalList list;
    private final Draft<Authority> terms;
    private final Form<Authority> form;
    private final CheckBox outsideProduction = new CheckBox("This sandbox is not in production");

    private PlanFlow(Workspace workspace, Revision revision, ProposalList list) {
        this.workspace = workspace;
        this.revision = revision;
        this.list = list;
        terms = new Draft<>(PlanTests.terms(workspace.snapshot(), null, Instant.now()));
        form = Form.of(workspace, Authority.class, terms);
    }

    public static void open(Workspace workspace) {
        workspace.flush();
        Revision revision = workspace.revision().orElseGet(workspace.snapshot()::firstRevision);
        if (revision.environment() == Revision.Environment.PRODUCTION) {
            workspace.services().warn("Revision " + revision.key() + " is production, where no test may run.");
            return;
        }
        List<Case> waiting = PlanTests.waiting(workspace.snapshot(), revision, Instant.now());
        ProposalList.prepare(workspace, List.of(), waiting, list -> new PlanFlow(workspace, revision, list).ask());
    }

    private void ask() {
        GridPane columns = Layouts.columns(List.of(
                permission(),
                new VBox(
                        10,
                        Labels.heading("The tests"),
                        Parts.hint(
                                "Untick a test of anything that is open on purpose, since it would cross. The owner permits that instead."),
                        list)));
        columns.setHgap(28);
        Sheet sheet = new Sheet("Plan the tests", columns).wide(1040);
        list.showProblemsIn(sheet);
        sheet.aside(Buttons.link("Only add them as drafts", () -> CaseProposals.add(workspace, sheet, list)));
        sheet.attempt("Approve and save the letter…", list.ready().and(outsideProduction.selectedProperty()), () -> {
            if (form.complete()) {
                PlanTests.Plan plan = new PlanTests.Plan(stated(), list.chosen(), list.chosenWaiting(), terms.get());
                plan.check();
                new SaveFlow(workspace.services(), workspace.engagement())
                        .ask(
                                "Save the letter of authority",
                                workspace.title() + " letter of authority",
                                OutputFiles.Type.PDF,
                                letter -> run(sheet, plan, letter));
            }
        });
        workspace.services().ask(sheet);
    }

    private Node permission() {
        form.text(Authority::grantedBy, "Granted by", "The owner, who signs the letter");
        form.beside(() -> {
            form.typed(Authority::from, Syntax.FROM, "From", "");
            form.typed(Authority::until, Syntax.UNTIL, "Until", "");
        });
        form.lines(Authority::contacts, Syntax.LINES, "Contacts for stopping a test", "Each with a telephone number");
        form.sentences(Authority::stopConditions, "Stop conditions", "");
        form.flag(Authority::coversRetests, "Covers retests", "The same tests after a fix, within these dates");
        form.flag(Authority::continueAfterCrossing, "Continue after a crossing", "So that one round tries every test");
        outsideProduction.setSelected(true);
        Layouts.show(outsideProduction, revision.environment() == null);
        VBox column = new VBox(10, Labels.heading("The owner's permission"), form, outsideProduction);
        Authority standing = terms.get();
        if (workspace.snapshot().find(Authority.class, standing.key()).isPresent()) {
            CheckBox anew = new CheckBox("Leave " + standing.key() + " as it is, and use a new authority");
            anew.setMnemonicParsing(false);
            anew.setOnAction(_ -> {
                form.commit();
                terms.set("", anew.isSelected() ? PlanTests.fresh(workspace.snapshot(), Instant.now()) : standing);
                form.reset();
                form.refresh();
            });
            column.getChildren().add(anew);
        }
        form.refresh();
        return column;
    }

    private Revision stated() {
        return revision.environment() == null
                ? Records.with(revision, Revision::environment, Revision.Environment.NON_PRODUCTION)
                : revision;
    }

    private void run(Sheet sheet, PlanTests.Plan plan, OutputFiles.Target letter) {
        workspace.attempt(
                sheet, "Writing the letter", _ -> new PlanTests(workspace.engagement()).run(plan, letter), planned -> {
                    String done = "Approved " + English.count(plan.tests().size(), "test") + " under "
                            + planned.authority().key() + ", and saved "
                            + letter.path().getFileName()
                            + " for the owner to sign.";
                    Command file = new Command("File the signed letter…", new LetterFlow(workspace)::file);
                    if (planned.warnings().isEmpty()) {
                        workspace.services().tell(done, file);
                    } else {
                        workspace.services().warn(done + " " + String.join(" ", planned.warnings()), file);
                    }
                });
    }
}
