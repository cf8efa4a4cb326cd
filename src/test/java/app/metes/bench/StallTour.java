package app.metes.bench;

import app.metes.model.Records;
import app.metes.model.fact.Place;
import app.metes.model.record.Case;
import app.metes.model.record.Edit;
import app.metes.model.record.Evidence;
import app.metes.model.record.Reference;
import app.metes.model.record.Snapshot;
import app.metes.ui.workspace.ScreenId;
import app.metes.ui.workspace.Workspace;
import app.metes.workbench.evidence.ReadEvidence;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.application.Platform;

/** Edits, changes screens and jumps about in the largest log, while a heartbeat times the JavaFX thread's answers. */
record StallTour(Workspace workspace) implements Runnable {
    private static final int QUIET_BEATS = 100;
    private static final int REPEATS = 10;

    @Override
    public void run() {
        try {
            longestStall(() -> {});
            List<Runnable> visits = Stream.of(ScreenId.values())
                    .<Runnable>map(to -> () -> workspace.go(to))
                    .toList();
            report("the first visit to each screen", visits);
            report("later screen changes", visits);
            longestStall(() -> workspace.go(ScreenId.CASES));
            report(
                    "edits",
                    IntStream.range(0, REPEATS)
                            .<Runnable>mapToObj(i -> () -> retitle("Edited " + i))
                            .toList());
            Evidence log = workspace.snapshot().evidence().stream()
                    .max(Comparator.comparing(Evidence::size))
                    .orElseThrow();
            long lines = new ReadEvidence(workspace.engagement()).lineCount(log);
            longestStall(() -> workspace.open(Reference.to(log, Place.atLine(1))));
            report(
                    "jumps in a log of " + "%,d MB".formatted(log.size() / 1_000_000),
                    new Random(1)
                            .longs(REPEATS, 1, lines)
                            .<Runnable>mapToObj(line -> () -> workspace.open(Reference.to(log, Place.atLine(line))))
                            .toList());
        } finally {
            Platform.exit();
        }
    }

    private void retitle(String title) {
        Snapshot snapshot = workspace.snapshot();
        workspace.edit(
                "Edit a case",
                Edit.put(snapshot, Records.with(snapshot.all(Case.class).getFirst(), Case::title, title)));
    }

    private void report(String name, List<Runnable> steps) {
        List<Long> stalls = steps.stream().map(this::longestStall).toList();
        System.err.println(name + ": " + stalls);
        System.out.println(name + "\t" + Collections.max(stalls));
    }

    /** In milliseconds, from the step until its background work has ended and the window has been quiet for a while. */
    private long longestStall(Runnable step) {
        long longest = 0;
        Platform.runLater(step);
        for (int quiet = 0; quiet < QUIET_BEATS; ) {
            long sent = System.nanoTime();
            boolean idle = CompletableFuture.supplyAsync(workspace.services()::isIdle, Platform::runLater)
                    .join();
            longest = Math.max(longest, System.nanoTime() - sent);
            quiet = idle ? quiet + 1 : 0;
            LockSupport.parkNanos(2_000_000);
        }
        return Math.round(longest / 1e6);
    }
}
