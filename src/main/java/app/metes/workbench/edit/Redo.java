package app.metes.workbench.edit;

import app.metes.workbench.Engagement;
import java.util.Optional;

/** Makes again the edit that was last undone. */
public record Redo(Engagement engagement) {
    /** The summary of the edit that would be made again. */
    public Optional<String> next() {
        return engagement.file().nextRedo();
    }

    /** @return the summary of the edit that was made again, or empty where there was none */
    public Optional<String> run() {
        return engagement.file().redo();
    }
}
