package app.metes.ui.signoff;

import app.metes.model.record.Section;
import app.metes.ui.form.FormPage;
import app.metes.ui.form.TabbedScreen;
import app.metes.ui.workspace.Screen;
import app.metes.ui.workspace.Workspace;
import javafx.scene.layout.Region;

/** Beside the document: what is still missing, and the parts of it that the assessor writes. */
final class SignOffSide extends TabbedScreen {
    SignOffSide(Workspace workspace, Screen checklist) {
        super(workspace, new Region());
        ReportForms forms = new ReportForms(workspace);
        part("Checklist", () -> checklist);
        part("Summary", () -> new FormPage(workspace, forms.summary()), Section.ENGAGEMENT);
        part("Sections", () -> new FormPage(workspace, forms.sections()));
        part("Look", () -> new FormPage(workspace, forms.look()));
    }
}
