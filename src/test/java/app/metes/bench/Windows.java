package app.metes.bench;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The window's start against an empty one's, and its longest stalls. */
record Windows(Programs programs, Data data) {
    private static final int LONGEST_STALL_MS = 50;

    List<Row> start() {
        Path large = assessed(data.events());
        Path emptyCache = data.folder().resolve("empty-window.aot");
        programs.seconds(probe("-XX:AOTCacheOutput=" + emptyCache, EmptyWindow.class));
        Runs ours = programs.measure(() -> secondsToUsable(probe(windowCache(), MeasuredWindow.class, large)));
        Runs empty = programs.measure(() -> secondsToUsable(probe("-XX:AOTMode=auto", EmptyWindow.class)));
        Runs cached = programs.measure(() -> secondsToUsable(probe("-XX:AOTCache=" + emptyCache, EmptyWindow.class)));
        String work = "Start to a window that shows the conclusion";
        return List.of(
                new Row(work, ours, "an empty JavaFX window", empty, "s", 1.5),
                new Row(work, ours, "an empty window with a cache of its own", cached, "s", Row.NO_GOAL));
    }

    /** Twice the events make a log of about 1 GB. */
    List<Row> stalls() throws IOException {
        Path large = assessed(2 * data.events());
        ProcessBuilder tour = probe(windowCache(), MeasuredWindow.class, large);
        tour.environment().put("STALL_TOUR", "1");
        Map<String, List<Double>> stalls = new LinkedHashMap<>();
        for (int run = 0; run < programs.runs(); run++) {
            programs.seconds(tour);
            Files.readAllLines(programs.output()).stream()
                    .map(line -> line.split("\t"))
                    .filter(fields -> fields.length == 2)
                    .forEach(fields -> stalls.computeIfAbsent(fields[0], _ -> new ArrayList<>())
                            .add(Double.valueOf(fields[1])));
        }
        return stalls.entrySet().stream()
                .map(stall -> new Row(
                        "Longest stall in " + stall.getKey(),
                        Runs.of(stall.getValue().stream().mapToDouble(ms -> ms).toArray()),
                        "the limit",
                        Runs.of(LONGEST_STALL_MS),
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
