package app.metes.ui.frame;

import app.metes.model.assessment.Subject;
import app.metes.model.record.Section;
import app.metes.ui.workspace.Workspace;
import app.metes.workbench.edit.StartRetest;

/** Starts a retest as a new revision, and goes to it. */
public final class StartRevision {
    private StartRevision() {}

    public static void retest(Workspace workspace) {
        workspace.run("Starting a retest", _ -> new StartRetest(workspace.engagement()).run(null), key -> {
            workspace.chooseRevision(null);
            workspace.show(new Subject(Section.REVISIONS, key.text()));
            workspace
                    .services()
                    .tell("Revision " + key
                            + " is started. It needs its own evidence, and an authority that covers it.");
        });
    }
}
