package app.metes.ui.signoff;

import app.metes.model.Key;
import app.metes.model.record.Revision;
import app.metes.model.record.Snapshot;
import app.metes.ui.bundle.BundleSheet;
import app.metes.ui.document.PdfView;
import app.metes.ui.widget.Buttons;
import app.metes.ui.widget.Layouts;
import app.metes.ui.widget.ScreenHeader;
import app.metes.ui.workspace.Screen;
import app.metes.ui.workspace.WindowServices;
import app.metes.ui.workspace.Workspace;
import app.metes.workbench.handover.ExportFormat;
import app.metes.workbench.handover.WriteReport;
import java.util.List;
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
    private record Source(Snapshot records, @Nullable Key revision) {}

    private final Workspace workspace;
    private final PdfView preview;
    private final ChecklistPane checklist;
    private final SignedCopies signed;
    private final VBox view;
    private @Nullable Source previewed;
    private boolean rendering;
    private List<String> warnings = List.of();

    public SignOffScreen(Workspace workspace) {
        this.workspace = workspace;
        preview = new PdfView(workspace.services());
        checklist = new ChecklistPane(workspace);
        signed = new SignedCopies(workspace);
        Deliverables deliverables = new Deliverables(workspace);
        MenuButton export = new MenuButton(
                "Export", new FontIcon(Feather.SHARE), item("Draft PDF", deliverables::draft), new SeparatorMenuItem());
        export.setMinWidth(Region.USE_PREF_SIZE);
        for (ExportFormat format : ExportFormat.values()) {
            export.getItems().add(item(format.title(), () -> deliverables.export(format)));
        }
        Button bundle = Buttons.plain("Evidence bundle…", Feather.PACKAGE, () -> BundleSheet.ask(workspace));
        Button sign = Buttons.primary("Sign…", Feather.PEN_TOOL, deliverables::sign);
        BorderPane body = new BorderPane(preview);
        body.setMinHeight(0);
        body.setRight(Layouts.styled(
                Layouts.scrolling(Layouts.styled(new VBox(signed, checklist), "screen-body")), "side-pane"));
        view = new VBox(
                new ScreenHeader(
                        "Sign off",
                        "This is the real document, marked as a draft until you sign it.",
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
        workspace.assessment().ifPresent(_ -> checklist.show(workspace.checklist(), warnings));
        signed.refresh();
        render();
    }

    private void render() {
        Source wanted = new Source(
                workspace.snapshot(), workspace.revision().map(Revision::key).orElse(null));
        if (rendering || wanted.equals(previewed)) {
            return;
        }
        rendering = true;
        previewed = wanted;
        workspace.load(
                progress -> new WriteReport(workspace.engagement()).draft(wanted.revision(), null, progress),
                draft -> {
                    warnings = draft.warnings();
                    checklist.show(draft.checklist(), warnings);
                    preview.show(draft.pdf(), "The preview");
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
        MenuItem item = new MenuItem(label + "…");
        item.setOnAction(_ -> action.run());
        return item;
    }
}
