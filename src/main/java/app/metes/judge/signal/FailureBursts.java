package app.metes.judge.signal;

import app.metes.model.fact.Event;
import app.metes.model.fact.Place;
import app.metes.model.record.Signal;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;

/** Finds the failures that come at least a threshold's worth to the minute. */
final class FailureBursts {
    private static final int WINDOW_SECONDS = 60;
    private static final int MOST_SAMPLES = 10;
    /** Beyond this many seconds only the place of each one's first failure is kept, not its description. */
    private static final int MOST_DESCRIBED = 5_000;

    private final int threshold;
    private final NavigableMap<Long, Second> seconds = new TreeMap<>();

    private record Second(long count, long line, String description) {
        Second plus(Second later) {
            return new Second(count + later.count, line, description);
        }
    }

    FailureBursts(int threshold) {
        this.threshold = threshold;
    }

    void add(Event failure) {
        if (failure.time() != null) {
            long second = failure.time().from().getEpochSecond();
            put(second, new Second(1, failure.place().line(), seconds.containsKey(second) ? "" : failure.describe()));
        }
    }

    void add(FailureBursts later) {
        later.seconds.forEach(this::put);
    }

    Optional<SignalTally.Group> group() {
        List<Map.Entry<Long, Second>> all = List.copyOf(seconds.entrySet());
        List<SignalTally.Sample> samples = new ArrayList<>();
        long inBursts = 0;
        long inWindow = 0;
        int start = 0;
        int counted = 0;
        for (int end = 0; end < all.size(); end++) {
            inWindow += all.get(end).getValue().count();
            while (all.get(end).getKey() - all.get(start).getKey() >= WINDOW_SECONDS) {
                inWindow -= all.get(start++).getValue().count();
            }
            for (int i = Math.max(start, counted); inWindow >= threshold && i <= end; counted = ++i) {
                Second second = all.get(i).getValue();
                inBursts += second.count();
                if (samples.size() < MOST_SAMPLES) {
                    samples.add(new SignalTally.Sample(
                            Instant.ofEpochSecond(all.get(i).getKey()),
                            second.description(),
                            Place.atLine(second.line()),
                            null));
                }
            }
        }
        return inBursts == 0
                ? Optional.empty()
                : Optional.of(new SignalTally.Group(
                        Signal.REPEATED_FAILURES,
                        threshold + " or more failures within a minute",
                        inBursts,
                        0,
                        List.copyOf(samples)));
    }

    private void put(long second, Second failures) {
        seconds.merge(
                second,
                seconds.size() < MOST_DESCRIBED
                        ? failures
                        : new Second(failures.count(), failures.line(), "A failed operation"),
                Second::plus);
    }
}
