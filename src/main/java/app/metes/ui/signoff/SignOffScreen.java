package app.metes.ui.signoff;

import app.metes.model.Key;
import app.metes.model.assessment.Subject;
import app.metes.model.record.Firm;
import app.metes.model.record.Revision;
import app.metes.model.record.Snapshot;
import app.metes.ui.bundle.BundleSheet;
import app.metes.ui.document.PdfView;
import app.metes.ui.form.Parts;
import app.metes.ui.widget.Buttons;
import app.metes.ui.widget.Command;
import app.metes.ui.widget.Layouts;
import app.metes.ui.widget.ScreenHeader;
import app.metes.ui.workspace.Screen;
import app.metes.ui.workspace.WindowServices;
import app.metes.ui.workspace.Workspace;
import app.metes.workbench.firm.FirmSettings;
import app.metes.workbench.handover.ExportFormat;
import app.metes.workbench.handover.ReadFiledPdfs;
import app.metes.workbench.handover.ReadIssues;
import app.metes.workbench.handover.WriteReport;
import java.util.Map;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** The real PDF beside its checklist, and the ways to hand it over. */
public final class SignOffScreen implements Screen {
    private record Source(Snapshot records, @Nullable Key revision, Firm firm, int filed) {}

    private final Workspace workspace;
    private final PdfView preview;
    private final ChecklistPane checklist;
    private final SignedCopies copies;
    private final SignOffSide side;
    private final VBox view;
    private @Nullable Source previewed;
    private boolean rendering;

    public SignOffScreen(Workspace workspace) {
        this.workspace = workspace;
        preview = new PdfView(workspace.services());
        copies = new SignedCopies(workspace);
        checklist = new ChecklistPane(workspace, copies);
        side = new SignOffSide(workspace, checklist);
        Deliverables deliverables = new Deliverables(workspace);
        MenuButton export = new MenuButton(
                "Export", new FontIcon(Feather.SHARE), item("Draft PDF", deliverables::draft), new SeparatorMenuItem());
        if (!workspace.engagement().isUnderReview()) {
            export.getItems().add(1, item("Brief for customers…", new BriefFlow(workspace)::open));
        }
        export.setMinWidth(Region.USE_PREF_SIZE);
        for (ExportFormat format : ExportFormat.values()) {
            export.getItems().add(item(format.title(), () -> deliverables.export(format)));
        }
        Button bundle = Buttons.plain("Evidence bundle…", Feather.PACKAGE, () -> BundleSheet.ask(workspace));
        Button sign = Buttons.primary("Sign…", Feather.PEN_TOOL, deliverables::sign);
        BorderPane body = new BorderPane(preview);
        body.setMinHeight(0);
        boolean issued = workspace.engagement().isUnderReview();
        body.setRight(Layouts.styled(
                issued ? Layouts.scrolling(Layouts.styled(copies, "screen-body")) : side.view(), "side-pane"));
        Layouts.show(bundle, !issued);
        Layouts.show(sign, !issued);
        view = new VBox(
                new ScreenHeader(
                        "Sign off",
                        issued
                                ? "This is the signed report. A reviewer countersigns it in the open bundle."
                                : "This is the real document, marked as a draft until you sign it.",
                        export,
                        bundle,
                        sign),
                Layouts.growing(body));
    }

    @Override
    public Node view() {
        return view;
    }

    @Override
    public boolean usesWhyPane() {
        return false;
    }

    @Override
    public void refresh() {
        if (workspace.engagement().isUnderReview()) {
            copies.refresh();
            workspace.load(
                    _ -> new ReadIssues(workspace.engagement()).lastPdf().orElseThrow(),
                    pdf -> preview.show(pdf, "The signed report"));
        } else {
            side.refresh();
            render();
        }
    }

    @Override
    public void select(Subject subject) {
        side.select(subject);
    }

    private void render() {
        workspace.load(
                _ -> Map.entry(FirmSettings.ofUser().read(), new ReadFiledPdfs(workspace.engagement()).count()),
                read -> render(read.getKey(), read.getValue()),
                failure -> preview.say(WindowServices.describe(failure)));
    }

    private void render(Firm firm, int filed) {
        Source wanted = new Source(
                workspace.snapshot(), workspace.revision().map(Revision::key).orElse(null), firm, filed);
        if (rendering || wanted.equals(previewed)) {
            return;
        }
        rendering = true;
        previewed = wanted;
        workspace.load(
                progress -> new WriteReport(workspace.engagement()).draft(wanted.revision(), null, progress),
                draft -> {
                    checklist.show(draft.checklist(), draft.warnings());
                    preview.show(draft.pdf(), "The preview");
                    copies.next(draft.handOver());
                    rendered();
                },
                failure -> {
                    preview.say(WindowServices.describe(failure));
                    rendered();
                });
    }

    private void rendered() {
        rendering = false;
        if (view.isVisible()) {
            render();
        }
    }

    private static MenuItem item(String label, Runnable action) {
        return Parts.item(new Command(label + "…", action));
    }
}
