package app.metes.ui.dependencies;

import app.metes.model.record.Dependency;
import app.metes.model.record.Section;
import app.metes.ui.form.Form;
import app.metes.ui.form.RecordList;
import app.metes.ui.form.TabbedScreen;
import app.metes.ui.widget.ScreenHeader;
import app.metes.ui.workspace.Workspace;

/** Lists what is being waited for. */
public final class DependenciesScreen extends TabbedScreen {
    public DependenciesScreen(Workspace workspace) {
        super(workspace, new ScreenHeader("Dependencies", "Evidence that someone else must supply."));
        part(
                "Dependencies",
                () -> new RecordList<>(workspace, new DependenciesViewModel(workspace), DependenciesScreen::layOut),
                Section.DEPENDENCIES);
    }

    private static void layOut(Form<Dependency> form) {
        form.beside(() -> {
            form.key(Dependency::key);
            form.sentences(Dependency::missing, "Missing evidence", "The log, file or answer that is needed");
        });
        form.markdown(Dependency::prevents, "Prevents", "What cannot be concluded without it");
        form.text(Dependency::owner, "Owner", "Who can supply it");
        form.sentences(Dependency::revisitWhen, "Revisit when", "The condition for looking again");
        form.flag(Dependency::material, "Blocks a pass", "The claim cannot be supported until it is resolved");
        form.citations(Dependency::cites, "Evidence", "What shows that it is needed");
        form.judgement(Dependency::resolved, "Mark as resolved", "What was supplied, or why it no longer matters");
    }
}
