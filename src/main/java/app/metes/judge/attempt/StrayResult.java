package app.metes.judge.attempt;

import app.metes.model.record.Case;
import app.metes.model.record.Reference;
import org.jspecify.annotations.Nullable;

/**
 * An {@code allowed} or a {@code touched} that belongs to no attempt.
 *
 * @param caseKey as it was written
 * @param because a clause that says why it counts as no attempt
 */
public record StrayResult(
        String caseKey,
        @Nullable Case tested,
        boolean touched,
        String because,
        @Nullable Reference reference) {}
