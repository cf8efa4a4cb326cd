package app.metes.model.fact;

import app.metes.model.catalogue.Kind;
import org.jspecify.annotations.Nullable;

/** The configuration lists every target of this kind for the workload, so one that it does not list is closed. */
public record Listing(Kind kind, @Nullable String workload, Observation.Basis basis, Place place) {
    public Observation asObservation() {
        return Observation.of(
                kind.key(),
                State.CLOSED,
                basis,
                workload,
                place,
                "The configuration lists all of this kind, and this one is not among them.");
    }
}
