package app.metes.judge.signal;

import app.metes.model.Key;
import app.metes.model.fact.Effect;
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
    static final int MOST_SUBJECTS = 100;
    static final int MOST_CALLS = 200;
    private static final int MOST_SAMPLES = 10;

    private final Set<Signal> observable = EnumSet.noneOf(Signal.class);
    private final Map<Signal, NavigableMap<String, Count>> subjects = new EnumMap<>(Signal.class);
    private final Map<Signal, Count> others = new EnumMap<>(Signal.class);
    private final Map<SignalTally.Access, Count> successes = new TreeMap<>(SignalTally.Access.ORDER);
    private final NavigableMap<Integer, Count> beside = new TreeMap<>();
    private final FailureBursts failures;

    private static final class Count {
        long raised;
        long mayHaveSucceeded;
        long stated;
        long approved;
        final List<SignalTally.Sample> samples = new ArrayList<>();

        void add(Event event, @Nullable Key attemptOf) {
            long before = attemptOf == null ? raised++ : approved++;
            if (attemptOf == null) {
                Effect effect = event.effect();
                mayHaveSucceeded +=
                        effect == Effect.DENIED || effect == Effect.FAILED || effect == Effect.UNAUTHENTICATED ? 0 : 1;
                stated += event.stated() ? 1 : 0;
            }
            if (before < MOST_SAMPLES) {
                samples.add(new SignalTally.Sample(
                        event.time() == null ? null : event.time().from(),
                        event.describe(),
                        event.place(),
                        attemptOf,
                        event.stated()));
            }
        }

        Count add(Count other) {
            raised += other.raised;
            mayHaveSucceeded += other.mayHaveSucceeded;
            stated += other.stated;
            approved += other.approved;
            samples.addAll(other.samples);
            return cut();
        }

        /** The same samples are left, however the log was divided. */
        Count cut() {
            samples.sort(Comparator.comparing((SignalTally.Sample sample) -> sample.attemptOf() != null)
                    .thenComparing(sample -> sample.place().line()));
            samples.subList(Math.min(MOST_SAMPLES, samples.size()), samples.size())
                    .clear();
            return this;
        }

        SignalTally.Events events() {
            return new SignalTally.Events(raised, mayHaveSucceeded, stated, approved, List.copyOf(cut().samples));
        }
    }

    SignalCounts(int failureThreshold) {
        failures = new FailureBursts(failureThreshold);
    }

    void canObserve(Signal signal) {
        observable.add(signal);
    }

    boolean observes(Signal signal) {
        return observable.contains(signal);
    }

    void failed(Event event) {
        failures.add(event);
    }

    void raise(Signal signal, String subject, Event event, @Nullable Key attemptOf) {
        countOf(signal, subject).add(event, attemptOf);
        trim(signal);
    }

    void succeeded(SignalTally.Access access, Event event) {
        successes.computeIfAbsent(access, _ -> new Count()).add(event, null);
    }

    void during(int call, Event event) {
        if (beside.size() < MOST_CALLS || call <= beside.lastKey()) {
            beside.computeIfAbsent(call, _ -> new Count()).add(event, null);
            trimCalls();
        }
    }

    SignalCounts add(SignalCounts later) {
        observable.addAll(later.observable);
        failures.add(later.failures);
        later.others.forEach((signal, count) -> others.merge(signal, count, Count::add));
        later.subjects.forEach((signal, counts) -> counts.forEach((subject, count) -> {
            countOf(signal, subject).add(count);
            trim(signal);
        }));
        later.successes.forEach((access, count) -> successes.merge(access, count, Count::add));
        later.beside.forEach((call, count) -> beside.merge(call, count, Count::add));
        trimCalls();
        return this;
    }

    SignalTally tally() {
        List<SignalTally.Group> groups = new ArrayList<>();
        subjects.forEach((signal, counts) ->
                counts.forEach((subject, count) -> groups.add(new SignalTally.Group(signal, subject, count.events()))));
        others.forEach((signal, count) -> groups.add(new SignalTally.Group(signal, OTHERS, count.events())));
        List<SignalTally.Success> succeeded = new ArrayList<>();
        successes.forEach((access, count) -> succeeded.add(new SignalTally.Success(access, count.events())));
        Map<Integer, SignalTally.Events> calls = new TreeMap<>();
        beside.forEach((call, count) -> calls.put(call, count.events()));
        FailureBursts.Split split = failures.split();
        split.group().ifPresent(groups::add);
        return new SignalTally(
                List.copyOf(observable), List.copyOf(groups), split.loose(), List.copyOf(succeeded), calls);
    }

    private Count countOf(Signal signal, String subject) {
        NavigableMap<String, Count> counts = subjects.computeIfAbsent(signal, _ -> new TreeMap<>());
        if (counts.size() >= MOST_SUBJECTS && subject.compareTo(counts.lastKey()) > 0) {
            return others.computeIfAbsent(signal, _ -> new Count());
        }
        return counts.computeIfAbsent(subject, _ -> new Count());
    }

    /** Keeps the subjects that sort first, so that the same ones are kept in whatever parts the log is read. */
    private void trim(Signal signal) {
        NavigableMap<String, Count> counts = subjects.get(signal);
        if (counts != null && counts.size() > MOST_SUBJECTS) {
            others.merge(signal, counts.pollLastEntry().getValue(), Count::add);
        }
    }

    private void trimCalls() {
        while (beside.size() > MOST_CALLS) {
            beside.pollLastEntry();
        }
    }
}
