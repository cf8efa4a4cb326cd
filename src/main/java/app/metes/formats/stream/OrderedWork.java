package app.metes.formats.stream;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** Runs tasks on every core and hands their results back in order, with few enough in flight to bound the memory. */
public final class OrderedWork<T> implements AutoCloseable {
    private static final int THREADS = Math.min(16, Runtime.getRuntime().availableProcessors());
    private static final long BYTES_IN_FLIGHT = Math.max(8, 2L * THREADS) * Slicer.SLICE_BYTES;

    private record Task<T>(Future<T> result, long bytes) {}

    private final Consumer<T> results;
    private final Deque<Task<T>> pending = new ArrayDeque<>();
    private final ExecutorService pool = Executors.newFixedThreadPool(
            THREADS, Thread.ofPlatform().daemon().name("metes-slice-", 1).factory());
    private long inFlight;

    /** @param results is called on the submitting thread */
    public OrderedWork(Consumer<T> results) {
        this.results = results;
    }

    /** @param bytes of input that the task holds */
    public void submit(long bytes, Supplier<T> task) {
        pending.add(new Task<>(pool.submit(task::get), bytes));
        inFlight += bytes;
        while (inFlight > BYTES_IN_FLIGHT) {
            takeOne();
        }
    }

    public void finish() {
        while (!pending.isEmpty()) {
            takeOne();
        }
    }

    /** Drops what has not started and waits for the rest, so that nothing runs on after a failure. */
    @Override
    public void close() {
        pending.forEach(task -> task.result().cancel(false));
        boolean interrupted = Thread.interrupted();
        pool.close();
        if (interrupted) {
            Thread.currentThread().interrupt();
        }
    }

    private void takeOne() {
        Task<T> task = pending.remove();
        inFlight -= task.bytes();
        try {
            results.accept(task.result().get());
        } catch (InterruptedException _) {
            Thread.currentThread().interrupt();
            throw new CancellationException();
        } catch (ExecutionException e) {
            if (e.getCause() instanceof Error error) {
                throw error;
            }
            throw e.getCause() instanceof RuntimeException failure ? failure : new IllegalStateException(e);
        }
    }
}
