package app.metes.judge.surface;

import app.metes.model.English;
import app.metes.model.catalogue.InterfaceKey;
import app.metes.model.fact.Observation;
import app.metes.model.fact.State;
import java.util.List;
import java.util.Optional;

/**
 * How wide an exposed door is, where its key does not say so.
 *
 * @param parts as in {@link Observation#extent()}
 */
public record Extent(boolean writable, List<String> parts) {
    /** Empty where none of these workloads has it exposed. */
    public static Optional<Extent> of(InterfaceStates states, InterfaceKey key, List<String> workloads) {
        List<String> having = workloads.stream()
                .filter(workload -> states.of(key, workload).state() == State.EXPOSED)
                .toList();
        List<List<String>> stated = having.stream()
                .flatMap(workload -> states.exposing(key, workload).stream())
                .map(testimony -> testimony.observation().extent())
                .toList();
        boolean writable = key.isMount()
                && having.stream()
                        .anyMatch(workload ->
                                !Boolean.TRUE.equals(states.of(key, workload).readOnly()));
        List<String> parts = stated.contains(List.<String>of())
                ? List.of()
                : stated.stream().flatMap(List::stream).distinct().sorted().toList();
        return having.isEmpty() ? Optional.empty() : Optional.of(new Extent(writable, parts));
    }

    /** Completes "It". Empty where it has no part that the other lacks. */
    Optional<String> partsBeyond(Extent given) {
        return Observation.isWithin(parts, given.parts)
                ? Optional.empty()
                : Optional.of(
                        parts.isEmpty()
                                ? "is no longer limited to " + English.list(given.parts)
                                : "now includes "
                                        + English.list(parts.stream()
                                                .filter(part -> !given.parts.contains(part))
                                                .toList()));
    }
}
