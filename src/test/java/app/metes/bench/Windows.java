package app.metes.bench;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** The window's start against an empty one's, and its longest stalls. */
record Windows(Programs programs, Data data) {
    private static final int LONGEST_STALL_MS = 50;

    List<Row> start() {
        Path large = assessed(data.events());
        Path emptyCache = data.folder().resolve("empty-window.aot");
        programs.seconds(probe("-XX:AOTCacheOutput=" + emptyCache, EmptyWindow.class));
        double ours = programs.median(() -> secondsToUsable(probe(windowCache(), MeasuredWindow.class, large)));
        double empty = programs.median(() -> secondsToUsable(probe("-XX:AOTMode=auto", EmptyWindow.class)));
        double cached = programs.median(() -> secondsToUsable(probe("-XX:AOTCache=" + emptyCache, EmptyWindow.class)));
        String work = "Start to a window that shows the conclusion";
        return List.of(
                new Row(work, ours, "an empty JavaFX window", empty, "s", 1.5),
                new Row(work, ours, "an empty window with a cache of its own", cached, "s", Row.NO_GOAL));
    }

    /** Twice the events make a log of about 1 GB. */
    List<Row> stalls() throws IOException {
        ProcessBuilder tour = probe(windowCache(), MeasuredWindow.class, assessed(2 * data.events()));
        tour.environment().put("STALL_TOUR", "1");
        programs.seconds(tour);
        return Files.readAllLines(programs.output()).stream()
                .map(line -> line.split("\t"))
                .filter(fields -> fields.length == 2)
                .map(fields -> new Row(
                        "Longest stall in " + fields[0],
                        Double.parseDouble(fields[1]),
                        "the limit",
                        LONGEST_STALL_MS,
                        "ms",
                        1))
                .toList();
    }

    private Path assessed(int events) {
        Path large = data.large(events);
        programs.seconds(programs.metes("status", large));
        return large;
    }

    private String windowCache() {

        return "-XX:AOTCache=" + programs.checkout().resolve("target/app/window.aot");
    }

    private ProcessBuilder probe(String cache, Class<?> window, Object... arguments) {
        ProcessBuilder probe = programs.java(
                cache, "-cp", System.getProperty("java.class.path"), Launch.class.getName(), window.getName());
        Stream.of(arguments).map(String::valueOf).forEach(probe.command()::add);
        return probe;
    }

    /** A window prints the time at which it became usable, so that closing it does not count. */
    private double secondsToUsable(ProcessBuilder window) {
        long start = System.currentTimeMillis();
        programs.seconds(window);
        try {
            return (Long.parseLong(Files.readAllLines(programs.output()).getFirst()) - start) / 1e3;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
