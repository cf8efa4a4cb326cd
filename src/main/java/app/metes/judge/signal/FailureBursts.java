package app.metes.judge.signal;

import app.metes.judge.signal.SignalTally.Second;
import app.metes.model.fact.Event;
import app.metes.model.fact.Place;
import app.metes.model.record.Signal;
import java.time.Instant;
import java.util.BitSet;
import java.util.List;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.IntStream;

/** Finds the failures that come at least a threshold's worth to the minute. */
final class FailureBursts {
    private static final int WINDOW_SECONDS = 60;
    private static final int MOST_SAMPLES = 10;
    /** Beyond this many seconds only the place of each one's first failure is kept, and none is passed on as loose. */
    private static final int MOST_DESCRIBED = 5_000;

    private final int threshold;
    private final NavigableMap<Long, Second> seconds = new TreeMap<>();

    /** @param loose the seconds in no burst, which may yet make one with another log's */
    record Split(Optional<SignalTally.Group> group, List<Second> loose) {}

    FailureBursts(int threshold) {
        this.threshold = threshold;
    }

    static String subject(int threshold) {
        return threshold + " or more failures within a minute";
    }

    /** Which of these seconds, in order of time, lie in a burst. */
    static BitSet inBursts(List<Second> all, int threshold) {
        BitSet found = new BitSet();
        long inWindow = 0;
        int start = 0;
        for (int end = 0; end < all.size(); end++) {
            inWindow += all.get(end).count();
            while (all.get(end).second() - all.get(start).second() >= WINDOW_SECONDS) {
                inWindow -= all.get(start++).count();
            }
            if (inWindow >= threshold) {
                found.set(start, end + 1);
            }
        }
        return found;
    }

    static SignalTally.Events eventsOf(List<Second> failures) {
        return new SignalTally.Events(
                failures.stream().mapToLong(Second::count).sum(),
                0,
                0,
                0,
                failures.stream()
                        .limit(MOST_SAMPLES)
                        .map(one -> new SignalTally.Sample(
                                Instant.ofEpochSecond(one.second()),
                                one.description(),
                                Place.atLine(one.line()),
                                null,
                                false))
                        .toList());
    }

    void add(Event failure) {
        if (failure.time() != null) {
            long second = failure.time().from().getEpochSecond();
            boolean described = seconds.size() < MOST_DESCRIBED && !seconds.containsKey(second);
            put(new Second(second, 1, failure.place().line(), described ? failure.describe() : ""));
        }
    }

    void add(FailureBursts later) {
        later.seconds.values().forEach(this::put);
    }

    Split split() {
        List<Second> all = List.copyOf(seconds.values());
        BitSet found = inBursts(all, threshold);
        return new Split(
                found.isEmpty()
                        ? Optional.empty()
                        : Optional.of(new SignalTally.Group(
                                Signal.REPEATED_FAILURES,
                                subject(threshold),
                                eventsOf(found.stream().mapToObj(all::get).toList()))),
                IntStream.range(0, all.size())
                        .filter(i -> !found.get(i))
                        .limit(MOST_DESCRIBED)
                        .mapToObj(all::get)
                        .toList());
    }

    private void put(Second failures) {
        seconds.merge(
                failures.second(),
                seconds.size() < MOST_DESCRIBED
                        ? failures
                        : new Second(failures.second(), failures.count(), failures.line(), "A failed operation"),
                (first, later) ->
                        new Second(first.second(), first.count() + later.count(), first.line(), first.description()));
    }
}
