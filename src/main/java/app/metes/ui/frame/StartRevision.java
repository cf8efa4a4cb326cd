package app.metes.ui.frame;

import app.metes.model.record.Section;
import app.metes.ui.form.NewRecord;
import app.metes.ui.workspace.Workspace;

/** Starts a retest as a new revision, and goes to it. */
public final class StartRevision {
    private StartRevision() {}

    public static void retest(Workspace workspace) {
        workspace.chooseRevision(null);
        NewRecord.open(
                workspace,
                new RevisionsViewModel(workspace).fresh(workspace.snapshot().nextKey(Section.REVISIONS)));
    }
}
