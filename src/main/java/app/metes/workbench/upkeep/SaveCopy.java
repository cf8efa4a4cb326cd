package app.metes.workbench.upkeep;

import app.metes.model.Progress;
import app.metes.store.Salvaged;
import app.metes.workbench.Engagement;
import java.nio.file.Path;

/**
 * Saves a copy that can be merged with the original. Where the drive has gone, it holds every record, and the evidence
 * that can still be read.
 */
public record SaveCopy(Engagement engagement) {
    /** Never overwrites. */
    public Salvaged run(Path target, Progress progress) {
        return engagement.file().saveCopy(target, progress);
    }
}
