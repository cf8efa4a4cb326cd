package app.metes.workbench.upkeep;

import app.metes.model.Progress;
import app.metes.store.Recovery;
import app.metes.store.Salvaged;
import app.metes.workbench.Engagement;
import app.metes.workbench.OutputFiles;
import java.nio.file.Path;

/** Saves all that can be read from a damaged engagement, and from its backups, into a new file. */
public record RecoverEngagement(Path damaged) {
    /** Never replaces an engagement, and another file only by force. */
    public Salvaged run(OutputFiles.Target target, Progress progress) {
        OutputFiles.requireApart(target.path(), damaged, "the damaged engagement");
        return OutputFiles.newEngagement(target, new Recovery(damaged, Engagement.defaultAuthor(), progress)::into);
    }
}
