package app.metes.judge.signal;

import app.metes.judge.match.Spans;
import app.metes.model.fact.Span;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Things that each last a while, for finding those under way at a given time. */
final class Timeline<T> {
    private final NavigableMap<Instant, List<T>> byStart = new TreeMap<>();
    private final Function<T, Span> timeOf;
    private final Spans any;
    private final Duration longest;

    Timeline(List<T> things, Function<T, Span> timeOf) {
        this.timeOf = timeOf;
        things.forEach(thing -> byStart.computeIfAbsent(timeOf.apply(thing).from(), start -> new ArrayList<>())
                .add(thing));
        any = new Spans(things.stream().map(timeOf).toList());
        longest = things.stream()
                .map(timeOf)
                .map(span -> Duration.between(span.from(), span.until()))
                .max(Comparator.naturalOrder())
                .orElse(Duration.ZERO);
    }

    List<T> during(@Nullable Span time) {
        if (time == null || !any.overlap(time)) {
            return List.of();
        }
        return byStart.subMap(time.from().minus(longest), true, time.until(), true).values().stream()
                .flatMap(List::stream)
                .filter(thing -> timeOf.apply(thing).overlaps(time))
                .toList();
    }
}
