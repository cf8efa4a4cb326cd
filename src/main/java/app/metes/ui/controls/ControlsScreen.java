package app.metes.ui.controls;

import app.metes.model.record.Section;
import app.metes.ui.form.FormPage;
import app.metes.ui.form.TabbedScreen;
import app.metes.ui.widget.ScreenHeader;
import app.metes.ui.workspace.Workspace;

/** The six safeguards on one tab, and the tool approvals on another. */
public final class ControlsScreen extends TabbedScreen {
    public ControlsScreen(Workspace workspace) {
        super(
                workspace,
                new ScreenHeader(
                        "Safeguards", "Six protections that a sandbox should have, each rated against the evidence."));
        ControlsViewModel model = new ControlsViewModel(workspace);
        part("Ratings", () -> new ControlReviews(workspace, model), Section.CONTROLS);
        part("Tool approvals", () -> new FormPage(workspace, ToolApprovals.form(workspace)), Section.POLICY);
    }
}
