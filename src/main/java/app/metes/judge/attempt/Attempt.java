package app.metes.judge.attempt;

import app.metes.model.fact.ProbeResult;
import app.metes.model.record.Case;
import app.metes.model.record.ManualAttempt;
import app.metes.model.record.Reference;
import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One try at a case, before it is judged.
 *
 * @param workload null where it cannot be placed in an assessed one
 * @param at after the clock offset; {@link #UNTIMED} where the report gives no time
 * @param result null for an attempt known only from a witness
 * @param boundTo its fixture's name when the result was imported
 */
record Attempt(
        Case tested,
        @Nullable String workload,
        @Nullable String container,
        Instant at,
        ProbeResult.@Nullable Result result,
        @Nullable String errno,
        ProbeResult.@Nullable Control control,
        @Nullable String target,
        @Nullable String boundTo,
        @Nullable String output,
        boolean folderEntered,
        @Nullable Reference reference,
        @Nullable ManualAttempt byHand) {

    static final Instant UNTIMED = Instant.EPOCH;

    /** With no time, nothing can corroborate it. */
    boolean timed() {
        return !at.equals(UNTIMED);
    }

    /** Equal for one report that was imported twice, as from two sources. */
    List<@Nullable Object> report() {
        return Arrays.asList(
                tested.key(), workload, container, at, result, errno, control, target, output, folderEntered);
    }
}
