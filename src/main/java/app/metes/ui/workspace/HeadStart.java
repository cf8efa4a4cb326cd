package app.metes.ui.workspace;

import app.metes.model.Progress;
import app.metes.workbench.Engagement;
import app.metes.workbench.assess.Assessed;
import app.metes.workbench.assess.Recall;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import org.jspecify.annotations.Nullable;

/**
 * An engagement that was opened before there was a window to show it, with the assessment that it remembers or else one that has begun.
 * The job that takes that over shows its progress, and can cancel it.
 */
public final class HeadStart {
    private final Engagement engagement;
    private final @Nullable Assessed remembered;
    private final CompletableFuture<Assessed> result;
    private volatile Progress watcher = Progress.NONE;

    private HeadStart(Engagement engagement) {
        this.engagement = engagement;
        Recall recall = new Recall(engagement);
        remembered = recall.remembered(null)
                .filter(assessed -> !assessed.snapshot().revisions().isEmpty())
                .orElse(null);
        if (remembered == null) {
            // Nothing will check the records behind, so the log is read before they are shown.
            engagement.snapshot();
        }
        result = remembered != null
                ? CompletableFuture.completedFuture(remembered)
                : CompletableFuture.supplyAsync(
                        () -> recall.afresh(null, (step, fraction) -> watcher.report(step, fraction)),
                        Thread.ofPlatform().daemon()::start);
    }

    /** Not on the JavaFX thread. */
    public static HeadStart open(Path file) {
        Engagement engagement = Engagement.openToShow(file);
        try {
            return new HeadStart(engagement);
        } catch (RuntimeException e) {
            engagement.close();
            throw e;
        }
    }

    public Engagement engagement() {
        return engagement;
    }

    Optional<Assessed> remembered() {
        return Optional.ofNullable(remembered);
    }

    Assessed takeOver(Progress progress) {
        watcher = progress;
        try {
            return result.join();
        } catch (CompletionException e) {
            throw e.getCause() instanceof RuntimeException failure ? failure : e;
        }
    }
}
