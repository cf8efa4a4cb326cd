package app.metes.workbench.edit;

import app.metes.workbench.Engagement;
import java.util.List;
import java.util.Optional;

/** Takes back the latest edit, even one from before a restart. A merge or a purge cannot be undone, nor anything before it. */
public record Undo(Engagement engagement) {
    /** The summary of the edit that would be taken back. */
    public Optional<String> next() {
        return engagement.file().nextUndo();
    }

    /** @return the summary of the edit that was taken back, or empty where there was none */
    public Optional<String> run() {
        return engagement
                .file()
                .undo(engagement
                        .file()
                        .afterUndoOfEvidence()
                        .map(new Retractions(engagement)::tracesOf)
                        .orElse(List.of()));
    }
}
