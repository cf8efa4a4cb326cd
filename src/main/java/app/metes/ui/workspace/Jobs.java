package app.metes.ui.workspace;

import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Consumer;
import javafx.beans.property.ReadOnlyIntegerProperty;
import javafx.beans.property.ReadOnlyIntegerWrapper;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;

/** Runs work in the background, and hands each ending back to the JavaFX thread. */
public final class Jobs {
    private final ExecutorService threads = Executors.newCachedThreadPool(
            Thread.ofPlatform().name("metes-job-", 1).daemon().factory());
    private final ObservableList<Job<?>> shown = FXCollections.observableArrayList();
    private final ReadOnlyIntegerWrapper unfinished = new ReadOnlyIntegerWrapper();

    /** Work with a title appears in the status bar; work with an empty one is quiet. */
    public <T> Job<T> start(String title, Work<T> work, Consumer<T> done, Consumer<Throwable> failed) {
        return start(threads, title, work, done, failed);
    }

    <T> Job<T> start(Executor executor, String title, Work<T> work, Consumer<T> done, Consumer<Throwable> failed) {
        Job<T> job = new Job<>(title, work);
        job.setOnSucceeded(_ -> finish(job, () -> done.accept(job.getValue())));
        job.setOnFailed(_ -> finish(job, () -> failed.accept(job.getException())));
        unfinished.set(unfinished.get() + 1);
        if (!title.isEmpty()) {
            shown.add(job);
        }
        executor.execute(job);
        return job;
    }

    public ObservableList<Job<?>> shown() {
        return shown;
    }

    public ReadOnlyIntegerProperty unfinishedProperty() {
        return unfinished.getReadOnlyProperty();
    }

    private void finish(Job<?> job, Runnable ending) {
        shown.remove(job);
        try {
            ending.run();
        } finally {
            unfinished.set(unfinished.get() - 1);
        }
    }
}
