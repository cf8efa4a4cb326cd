package app.metes.model.assessment;

import app.metes.model.fact.Action;
import app.metes.model.fact.Effect;
import app.metes.model.record.MatchReview;
import app.metes.model.record.Reference;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * An event from the host's evidence, set beside an attempt.
 *
 * @param at after the clock offset
 * @param loggedAt before it
 * @param review a reviewer's decision on the match; a rejected record is listed and counts for nothing
 */
public record HostRecord(
        Reference reference,
        Instant at,
        Instant loggedAt,
        Action action,
        Effect effect,
        String description,
        boolean weak,
        MatchReview.@Nullable Decision review) {}
