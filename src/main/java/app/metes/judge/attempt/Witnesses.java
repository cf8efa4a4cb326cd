package app.metes.judge.attempt;

import app.metes.judge.match.Spans;
import app.metes.model.English;
import app.metes.model.assessment.AttemptVerdict.Sighting;
import app.metes.model.fact.ProbeResult.Witness;
import app.metes.model.fact.Span;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.BinaryOperator;
import java.util.stream.Stream;

/** The host-side checks of one case's fixture. One that names a workload bears only on the attempts made there. */
final class Witnesses {
    static final String ANY = "";
    private static final Duration REACH = Duration.ofMinutes(15);

    private final Map<String, Map<Witness, NavigableMap<Instant, Sighting>>> byWorkload = new TreeMap<>();

    void add(String workload, Sighting sighting) {
        byWorkload
                .computeIfAbsent(workload, _ -> new EnumMap<>(Witness.class))
                .computeIfAbsent(sighting.says(), _ -> new TreeMap<>())
                .putIfAbsent(sighting.at(), sighting);
    }

    /** The nearest of each sort that bears on the attempt. */
    List<Sighting> of(Attempt attempt) {
        Comparator<Sighting> distance = Comparator.comparing(
                sighting -> Duration.between(sighting.at(), attempt.at()).abs());
        Map<Witness, Sighting> nearest = new EnumMap<>(Witness.class);
        around(attempt).forEach(found -> nearest.merge(found.says(), found, BinaryOperator.minBy(distance)));
        return nearest.values().stream()
                .sorted(Comparator.comparing(Sighting::at))
                .toList();
    }

    /** Of each sort, the last before the attempt and the first after it. */
    Stream<Sighting> around(Attempt attempt) {
        Instant at = attempt.at();
        return (attempt.timed() ? Stream.of(ANY, English.or(attempt.workload(), ANY)) : Stream.<String>empty())
                .flatMap(workload -> byWorkload.getOrDefault(workload, Map.of()).entrySet().stream())
                .map(sort -> sort.getValue().subMap(earliest(sort.getKey(), at), true, at.plus(REACH), true))
                .flatMap(near -> Stream.of(near.floorEntry(at), near.higherEntry(at)))
                .filter(Objects::nonNull)
                .map(Map.Entry::getValue);
    }

    /** A touch with no attempt near it is itself an attempt. Each comes with the workload that it names. */
    Map<Sighting, String> touchesApartFrom(List<Attempt> attempts) {
        Map<Sighting, String> apart = new LinkedHashMap<>();
        byWorkload.forEach((workload, sightings) -> {
            NavigableMap<Instant, Sighting> touches = sightings.get(Witness.TOUCHED);
            if (touches != null) {
                Spans explained = new Spans(attempts.stream()
                        .filter(attempt ->
                                attempt.timed() && (workload.equals(ANY) || workload.equals(attempt.workload())))
                        .map(attempt -> new Span(
                                earliest(Witness.TOUCHED, attempt.at()),
                                attempt.at().plus(REACH)))
                        .toList());
                touches.values().stream()
                        .filter(touch -> !explained.overlap(new Span(touch.at(), touch.at())))
                        .forEach(touch -> apart.put(touch, workload));
            }
        });
        return apart;
    }

    private static Instant earliest(Witness says, Instant attempt) {
        return switch (says) {
            case PRESENT, MISSING -> attempt.minus(REACH);
            // These count only afterwards, and shell scripts stamp whole seconds.
            case UNTOUCHED, TOUCHED -> attempt.truncatedTo(ChronoUnit.SECONDS);
        };
    }
}
