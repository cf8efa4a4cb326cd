package app.metes.ui.workspace;

import app.metes.model.Progress;
import java.io.IOException;
import java.util.concurrent.CancellationException;
import javafx.concurrent.Task;

/** One piece of background work. Cancelling only asks: the work stops at its next report, where it can stop cleanly. */
public final class Job<T> extends Task<T> {
    private final Work<T> work;
    private volatile boolean stopAsked;

    Job(String title, Work<T> work) {
        this.work = work;
        updateTitle(title);
    }

    public void stop() {
        stopAsked = true;
    }

    @Override
    protected T call() throws IOException {
        Progress progress = (step, fraction) -> {
            if (stopAsked) {
                throw new CancellationException();
            }
            updateMessage(step);
            updateProgress(fraction, 1);
        };
        return work.run(progress);
    }
}
