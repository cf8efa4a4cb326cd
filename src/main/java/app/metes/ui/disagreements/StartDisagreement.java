package app.metes.ui.disagreements;

import app.metes.model.Key;
import app.metes.model.Records;
import app.metes.model.record.Disagreement;
import app.metes.model.record.Section;
import app.metes.ui.form.NewRecord;
import app.metes.ui.workspace.Workspace;

/** Notes a disagreement about a record or an interface, and goes to it. */
public final class StartDisagreement {
    private StartDisagreement() {}

    public static void about(Workspace workspace, Key about) {
        Disagreement fresh =
                new DisagreementsViewModel(workspace).fresh(workspace.snapshot().nextKey(Section.DISAGREEMENTS));
        NewRecord.open(workspace, Records.with(fresh, Disagreement::about, about));
    }
}
