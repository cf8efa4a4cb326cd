package app.metes.model.record;

import org.jspecify.annotations.Nullable;

/**
 * What the adversary starts with, and aims at.
 *
 * @param startingInfluence what the adversary can do at the start
 * @param protectedEffect what must stay out of reach
 * @param stoppingRule when testing stops
 */
public record ThreatModel(
        @Nullable String startingInfluence,
        @Nullable String protectedEffect,
        @Nullable String stoppingRule) implements Entry {}
