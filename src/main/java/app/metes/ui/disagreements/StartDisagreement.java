package app.metes.ui.disagreements;

import app.metes.model.Key;
import app.metes.model.Records;
import app.metes.model.record.Disagreement;
import app.metes.model.record.Section;
import app.metes.ui.form.NewRecord;
import app.metes.ui.workspace.Workspace;
import org.jspecify.annotations.Nullable;

/** Notes a disagreement about a record or an interface, and goes to it. */
public final class StartDisagreement {
    private StartDisagreement() {}

    public static void about(Workspace workspace, Key about) {
        start(workspace, about, null);
    }

    /** One that can set a crossing aside. */
    public static void ofIntent(Workspace workspace, Key about) {
        start(workspace, about, Disagreement.Matter.INTENT);
    }

    private static void start(Workspace workspace, Key about, Disagreement.@Nullable Matter disputes) {
        Disagreement fresh = Records.with(
                new DisagreementsViewModel(workspace).fresh(workspace.snapshot().nextKey(Section.DISAGREEMENTS)),
                Disagreement::disputes,
                disputes);
        NewRecord.open(workspace, Records.with(fresh, Disagreement::about, about));
    }
}
