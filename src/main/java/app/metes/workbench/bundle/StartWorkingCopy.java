package app.metes.workbench.bundle;

import app.metes.model.BadInput;
import app.metes.model.Progress;
import app.metes.workbench.Engagement;
import app.metes.workbench.OutputFiles;

/** Saves an open bundle as a file in which a reviewer's marks and comments are kept. */
public final class StartWorkingCopy {
    /** Never replaces an engagement. A redacted copy stands in for its original, and what is withheld is set aside. */
    public Engagement run(OpenBundle.Opened bundle, OutputFiles.Target target) {
        if (!bundle.check().problems().isEmpty()) {
            throw new BadInput("This bundle was altered, so no working copy is made from it. Ask for a fresh one.");
        }
        OutputFiles.requireApart(target.path(), bundle.engagement().path(), "the bundle");
        OutputFiles.newEngagement(target, path -> bundle.engagement().file().saveCopy(path, Progress.NONE));
        return Engagement.open(target.path());
    }
}
