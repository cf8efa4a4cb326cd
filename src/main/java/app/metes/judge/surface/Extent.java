package app.metes.judge.surface;

import app.metes.model.English;
import app.metes.model.catalogue.InterfaceKey;
import app.metes.model.fact.Observation;
import java.util.List;
import java.util.Optional;

/**
 * How wide an exposed door is, where its key does not say so.
 *
 * @param parts as in {@link Observation#extent()}
 */
public record Extent(boolean writable, List<String> parts) {
    static Extent of(InterfaceKey key, List<Observation> exposing, List<Presence> presences) {
        return new Extent(
                key.isMount() && presences.stream().anyMatch(presence -> !Boolean.TRUE.equals(presence.readOnly())),
                exposing.stream().anyMatch(one -> one.extent().isEmpty())
                        ? List.of()
                        : exposing.stream()
                                .flatMap(one -> one.extent().stream())
                                .distinct()
                                .sorted()
                                .toList());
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
