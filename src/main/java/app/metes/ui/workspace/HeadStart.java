package app.metes.ui.workspace;

import app.metes.model.Progress;
import app.metes.workbench.Engagement;
import app.metes.workbench.assess.Assess;
import app.metes.workbench.assess.Assessed;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;

/** An assessment that began before there was a window to show it. The job that takes it over shows its progress, and can cancel it. */
public final class HeadStart {
    private final CompletableFuture<Assessed> result;
    private volatile Progress watcher = Progress.NONE;

    public HeadStart(Engagement engagement) {
        result = CompletableFuture.supplyAsync(
                () -> new Assess(engagement).run(null, (step, fraction) -> watcher.report(step, fraction)),
                Thread.ofPlatform().daemon()::start);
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
