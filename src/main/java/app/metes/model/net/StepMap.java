package app.metes.model.net;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.function.BiFunction;
import java.util.function.BinaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A value for every string, which changes at sorted points. The first point is the empty string. */
public record StepMap<V>(List<String> points, List<V> values) {
    /** From its start, up to but not including its end. */
    public record Step<V>(String start, String end, V value) {}

    public static <V> StepMap<V> constant(V value) {
        return new StepMap<>(List.of(""), List.of(value));
    }

    public V at(String point) {
        int found = Collections.binarySearch(points, point);
        return values.get(found >= 0 ? found : -found - 2);
    }

    /** All but the last, which has no end and is empty in every set. */
    public Stream<Step<V>> bounded() {
        return IntStream.range(1, points.size())
                .mapToObj(i -> new Step<>(points.get(i - 1), points.get(i), values.get(i - 1)));
    }

    public <W, R> StepMap<R> combine(StepMap<W> other, BiFunction<V, W, R> how) {
        List<String> at = new ArrayList<>();
        List<R> results = new ArrayList<>();
        for (int i = 0, j = 0; i < points.size() || j < other.points.size(); ) {
            int order = i == points.size()
                    ? 1
                    : j == other.points.size() ? -1 : points.get(i).compareTo(other.points.get(j));
            String point = order <= 0 ? points.get(i) : other.points.get(j);
            i += order <= 0 ? 1 : 0;
            j += order >= 0 ? 1 : 0;
            R result = how.apply(values.get(i - 1), other.values.get(j - 1));
            if (results.isEmpty() || !Objects.equals(results.getLast(), result)) {
                at.add(point);
                results.add(result);
            }
        }
        return new StepMap<>(at, results);
    }

    /** Joins neighbours in pairs, so that a long list costs n log n. */
    public static <T> T fold(List<T> parts, T none, BinaryOperator<T> join) {
        int half = parts.size() / 2;
        return half == 0
                ? parts.isEmpty() ? none : parts.getFirst()
                : join.apply(
                        fold(parts.subList(0, half), none, join), fold(parts.subList(half, parts.size()), none, join));
    }
}
