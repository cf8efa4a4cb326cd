package app.metes.workbench.upkeep;

import app.metes.model.Progress;
import app.metes.store.Recovery;
import app.metes.store.Salvaged;
import app.metes.workbench.Engagement;
import java.nio.file.Path;

/** Saves all that can be read from a damaged engagement, and from its backups, into a new file. */
public record RecoverEngagement(Path damaged) {
    /** Never overwrites. */
    public Salvaged run(Path target, Progress progress) {
        return new Recovery(damaged, Engagement.defaultAuthor(), progress).into(target);
    }
}
