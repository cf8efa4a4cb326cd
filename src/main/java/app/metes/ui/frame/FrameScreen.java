package app.metes.ui.frame;

import app.metes.model.record.Section;
import app.metes.ui.controls.ToolApprovals;
import app.metes.ui.form.FormPage;
import app.metes.ui.form.Parts;
import app.metes.ui.form.TabbedScreen;
import app.metes.ui.widget.Buttons;
import app.metes.ui.widget.ScreenHeader;
import app.metes.ui.workspace.Workspace;
import org.kordamp.ikonli.feather.Feather;

/** One tab for each part of the frame. */
public final class FrameScreen extends TabbedScreen {
    public FrameScreen(Workspace workspace) {
        super(
                workspace,
                new ScreenHeader(
                        "Frame",
                        "What is being asked, of which environment, and with whose permission.",
                        Parts.editing(
                                workspace,
                                Buttons.plain(
                                        "Start from a pattern…", Feather.LAYOUT, () -> PatternSheet.ask(workspace)))));
        FrameForms forms = new FrameForms(workspace);
        part("Question", () -> new FormPage(workspace, forms.question()), Section.ENGAGEMENT);
        part(
                "Threat model",
                () -> new FormPage(workspace, forms.threatModel(), forms.hypothesis()),
                Section.THREAT_MODEL);
        part("Parts of the claim", () -> new ClaimForm(workspace).list(), Section.CLAIMS);
        part("Revisions", () -> new RevisionForm(workspace).list(), Section.REVISIONS);
        part("Authorities", () -> new AuthorityForm(workspace).list(), Section.AUTHORITIES);
        part("Policy", () -> new FormPage(workspace, forms.policy(), ToolApprovals.form(workspace)), Section.POLICY);
        part("Hand-over", () -> new FormPage(workspace, forms.handOver()));
    }
}
