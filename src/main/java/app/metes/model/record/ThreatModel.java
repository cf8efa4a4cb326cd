package app.metes.model.record;

import org.jspecify.annotations.Nullable;

/** What the adversary starts with, what must stay out of reach, and when testing stops. */
public record ThreatModel(
        @Nullable String startingInfluence,
        @Nullable String protectedEffect,
        @Nullable String stoppingRule) implements Entry {}
