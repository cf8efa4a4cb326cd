package app.metes.ui.workspace;

import app.metes.model.BadInput;
import app.metes.model.record.Edit;
import app.metes.model.record.Snapshot;
import app.metes.workbench.Engagement;
import app.metes.workbench.edit.EditRecords;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import javafx.animation.Animation;
import javafx.animation.KeyFrame;
import javafx.animation.Timeline;
import javafx.application.Platform;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.util.Duration;

/** Writes edits in order on one thread while the window already shows them, and watches the file for what others do. */
final class EditWriter {
    private static final String OUTDATED =
            "What the window showed at first was out of date. It now shows what the file holds.";

    private record Look(boolean reachable, boolean changed) {}

    private final WindowServices services;
    private final Engagement engagement;
    private final Runnable stored;
    /** Its thread ends by itself when idle, so that work which arrives during closing still gets an answer. */
    private final ThreadPoolExecutor thread = new ThreadPoolExecutor(
            1,
            1,
            5,
            TimeUnit.SECONDS,
            new LinkedBlockingQueue<>(),
            Thread.ofPlatform().name("metes-writer").daemon().factory());

    private final ObjectProperty<Snapshot> snapshot;
    private final ObjectProperty<Saving> saving = new SimpleObjectProperty<>();
    private final Timeline watch = new Timeline(new KeyFrame(Duration.seconds(1), _ -> look()));
    /** Changes that met a missing file. They are written when it returns, or into a copy. */
    private final List<EditBatch> stranded = new ArrayList<>();

    private int unwritten;
    private boolean lost;
    private boolean looking;
    private boolean checking;
    private volatile boolean confirmed;

    /** @param stored called when the file's records have changed */
    EditWriter(WindowServices services, Engagement engagement, Runnable stored) {
        this.services = services;
        this.engagement = engagement;
        this.stored = stored;
        thread.allowCoreThreadTimeOut(true);
        snapshot = new SimpleObjectProperty<>(engagement.shown());
        report();
        watch.setCycleCount(Animation.INDEFINITE);
        watch.play();
    }

    ObjectProperty<Snapshot> snapshot() {
        return snapshot;
    }

    ObjectProperty<Saving> saving() {
        return saving;
    }

    /**
     * Checks what the window shows from the cache. It is the thread's first work, so every edit and all other work wait for it.
     *
     * @param agrees whether the work's result is what is shown
     */
    <T> Job<T> check(Work<T> work, Predicate<T> agrees, Consumer<T> done, Consumer<Throwable> failed) {
        checking = true;
        report();
        // The first frame comes first, since both want every core.
        CompletableFuture<Boolean> windowShown = new CompletableFuture<>();
        new Timeline(new KeyFrame(Duration.ONE, _ -> Platform.runLater(() -> windowShown.complete(true)))).play();
        return services.jobs()
                .start(
                        thread,
                        "",
                        progress -> {
                            windowShown.join();
                            T fresh = work.run(progress);
                            confirmed = agrees.test(fresh);
                            return fresh;
                        },
                        fresh -> {
                            checking = false;
                            done.accept(fresh);
                            report();
                            if (!confirmed) {
                                services.warn(OUTDATED);
                                catchUp();
                            }
                        },
                        failure -> {
                            checking = false;
                            failed.accept(failure);
                            report();
                            snapshot.set(engagement.shown());
                        });
    }

    /** Refuses what was asked for during the check, unless the check bore out what the user saw. Run it in turn. */
    <T> Work<T> ifShownRight(Work<T> work) {
        boolean early = checking;
        return progress -> {
            if (early && !confirmed) {
                throw new BadInput(
                        "That was not done, because the window had not yet caught up with the file. Please do it again.");
            }
            return work.run(progress);
        };
    }

    void edit(String summary, List<Edit> edits) {
        Snapshot shown = snapshot.get().after(edits);
        write(new EditBatch(summary, edits));
        snapshot.set(shown);
    }

    /** Runs after every earlier edit, and before any later one. */
    <T> void inTurn(Supplier<T> action, Consumer<T> done) {
        services.jobs().start(thread, "", _ -> action.get(), done, services::fail);
    }

    /** Work that first waits for every edit made so far. */
    <T> Work<T> afterEdits(Work<T> work) {
        CompletableFuture<?> turn = CompletableFuture.runAsync(() -> {}, thread);
        return progress -> {
            turn.join();
            return work.run(progress);
        };
    }

    /** Shows the file's own records, unless edits are still on their way to it. */
    void catchUp() {
        report();
        if (unwritten == 0 && stranded.isEmpty()) {
            stored.run();
            if (!engagement.shown().equals(snapshot.get())) {
                snapshot.set(engagement.shown());
            }
        }
    }

    boolean hasStranded() {
        return !stranded.isEmpty();
    }

    List<EditBatch> takeStranded() {
        List<EditBatch> taken = List.copyOf(stranded);
        stranded.clear();
        return taken;
    }

    void close(Runnable then) {
        watch.stop();
        services.jobs()
                .start(
                        thread,
                        "",
                        _ -> {
                            engagement.close();
                            return engagement;
                        },
                        _ -> then.run(),
                        failure -> {
                            services.fail(failure);
                            then.run();
                        });
    }

    private void write(EditBatch change) {
        unwritten++;
        report();
        services.jobs()
                .start(
                        thread,
                        "",
                        ifShownRight(_ -> commit(change)),
                        written -> {
                            unwritten--;
                            if (!written) {
                                lost = true;
                                stranded.add(change);
                            }
                            catchUp();
                        },
                        failure -> {
                            unwritten--;
                            services.fail(failure);
                            catchUp();
                        });
    }

    private boolean commit(EditBatch change) {
        try {
            new EditRecords(engagement).run(change.summary(), change.edits());
            return true;
        } catch (BadInput refusal) {
            if (engagement.reachable()) {
                throw refusal;
            }
            return false;
        }
    }

    private void look() {
        if (!looking) {
            looking = true;
            services.jobs()
                    .start(
                            thread,
                            "",
                            _ -> new Look(engagement.reachable(), engagement.changedElsewhere()),
                            this::see,
                            // Another process may hold the file for a moment. A lasting fault shows at the next edit.
                            _ -> looking = false);
        }
    }

    private void see(Look look) {
        looking = false;
        if (watch.getStatus() == Animation.Status.STOPPED) {
            return;
        }
        lost = !look.reachable();
        if (!lost) {
            takeStranded().forEach(this::write);
        }
        report();
        if (look.changed()) {
            catchUp();
        }
    }

    private void report() {
        if (lost) {
            saving.set(Saving.LOST);
        } else if (checking) {
            saving.set(Saving.CHECKING);
        } else if (!engagement.takesComments()) {
            saving.set(Saving.READ_ONLY);
        } else {
            saving.set(unwritten > 0 ? Saving.SAVING : Saving.SAVED);
        }
    }
}
