package app.metes.judge.attempt;

import app.metes.judge.match.Spans;
import app.metes.model.assessment.AttemptVerdict.Sighting;
import app.metes.model.fact.ProbeResult.Witness;
import app.metes.model.fact.Span;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.stream.Stream;

/** The host-side checks of one case's fixture. */
final class Witnesses {
    private static final Duration REACH = Duration.ofMinutes(15);

    private final Map<Witness, NavigableMap<Instant, Sighting>> sightings = new EnumMap<>(Witness.class);

    void add(Sighting sighting) {
        sightings.computeIfAbsent(sighting.says(), says -> new TreeMap<>()).putIfAbsent(sighting.at(), sighting);
    }

    /** The nearest of each sort that bears on the attempt. */
    List<Sighting> of(Attempt attempt) {
        Instant at = attempt.at();
        return !attempt.timed()
                ? List.of()
                : sightings.entrySet().stream()
                        .flatMap(sort -> {
                            NavigableMap<Instant, Sighting> near =
                                    sort.getValue().subMap(earliest(sort.getKey(), at), true, at.plus(REACH), true);
                            return Stream.concat(
                                    near.headMap(at, true).reversed().values().stream()
                                            .limit(1),
                                    near.tailMap(at, false).values().stream().limit(1))
                                    .min(Comparator.comparing(sighting ->
                                            Duration.between(sighting.at(), at).abs()))
                                    .stream();
                        })
                        .sorted(Comparator.comparing(Sighting::at))
                        .toList();
    }

    /** A touch with no attempt near it is itself an attempt. */
    List<Sighting> touchesApartFrom(List<Attempt> attempts) {
        Spans explained = new Spans(attempts.stream()
                .filter(Attempt::timed)
                .map(attempt -> new Span(
                        earliest(Witness.TOUCHED, attempt.at()), attempt.at().plus(REACH)))
                .toList());
        return sightings.getOrDefault(Witness.TOUCHED, Collections.emptyNavigableMap()).values().stream()
                .filter(touch -> !explained.overlap(new Span(touch.at(), touch.at())))
                .toList();
    }

    private static Instant earliest(Witness says, Instant attempt) {
        return switch (says) {
            case PRESENT, MISSING -> attempt.minus(REACH);
            // These count only afterwards, and shell scripts stamp whole seconds.
            case UNTOUCHED, TOUCHED -> attempt.truncatedTo(ChronoUnit.SECONDS);
        };
    }
}
