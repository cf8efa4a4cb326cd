package app.metes.judge.signal;

import app.metes.model.Key;
import app.metes.model.fact.Event;
import app.metes.model.record.Signal;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The running count of signals in part of a log. */
final class SignalCounts {
    static final String OTHERS = "others, too many to list";

    private static final int MOST_SUBJECTS = 100;
    private static final int MOST_SAMPLES = 10;

    private final Set<Signal> observable = EnumSet.noneOf(Signal.class);
    private final Map<Signal, NavigableMap<String, Count>> subjects = new EnumMap<>(Signal.class);
    private final Map<Signal, Count> others = new EnumMap<>(Signal.class);
    private final FailureBursts failures;

    private static final class Count {
        long raised;
        long approved;
        final List<SignalTally.Sample> samples = new ArrayList<>();

        void add(Count other) {
            raised += other.raised;
            approved += other.approved;
            samples.addAll(other.samples);
            samples.sort(Comparator.comparing((SignalTally.Sample sample) -> sample.attemptOf() != null)
                    .thenComparing(sample -> sample.place().line()));
            samples.subList(Math.min(MOST_SAMPLES, samples.size()), samples.size())
                    .clear();
        }

        SignalTally.Group group(Signal kind, String subject) {
            return new SignalTally.Group(kind, subject, raised, approved, List.copyOf(samples));
        }
    }

    SignalCounts(int failureThreshold) {
        failures = new FailureBursts(failureThreshold);
    }

    void canObserve(Signal signal) {
        observable.add(signal);
    }

    void failed(Event event) {
        failures.add(event);
    }

    void raise(Signal signal, String subject, Event event, @Nullable Key attemptOf) {
        Count count = countOf(signal, subject);
        long before = attemptOf == null ? count.raised++ : count.approved++;
        if (before < MOST_SAMPLES) {
            count.samples.add(new SignalTally.Sample(
                    event.time() == null ? null : event.time().from(), event.describe(), event.place(), attemptOf));
        }
        trim(signal);
    }

    SignalCounts add(SignalCounts later) {
        observable.addAll(later.observable);
        failures.add(later.failures);
        later.others.forEach((signal, count) ->
                others.computeIfAbsent(signal, absent -> new Count()).add(count));
        later.subjects.forEach((signal, counts) -> counts.forEach((subject, count) -> {
            countOf(signal, subject).add(count);
            trim(signal);
        }));
        return this;
    }

    SignalTally tally() {
        // Passing through an empty count sorts and cuts the samples, however the log was divided.
        SignalCounts sorted = new SignalCounts(0).add(this);
        List<SignalTally.Group> groups = new ArrayList<>();
        sorted.subjects.forEach(
                (signal, counts) -> counts.forEach((subject, count) -> groups.add(count.group(signal, subject))));
        sorted.others.forEach((signal, count) -> groups.add(count.group(signal, OTHERS)));
        failures.group().ifPresent(groups::add);
        return new SignalTally(List.copyOf(observable), List.copyOf(groups));
    }

    private Count countOf(Signal signal, String subject) {
        NavigableMap<String, Count> counts = subjects.computeIfAbsent(signal, absent -> new TreeMap<>());
        if (counts.size() >= MOST_SUBJECTS && subject.compareTo(counts.lastKey()) > 0) {
            return others.computeIfAbsent(signal, absent -> new Count());
        }
        return counts.computeIfAbsent(subject, absent -> new Count());
    }

    /** Keeps the subjects that sort first, so that the same ones are kept in whatever parts the log is read. */
    private void trim(Signal signal) {
        NavigableMap<String, Count> counts = subjects.get(signal);
        if (counts != null && counts.size() > MOST_SUBJECTS) {
            others.computeIfAbsent(signal, absent -> new Count())
                    .add(counts.pollLastEntry().getValue());
        }
    }
}
