package app.metes.model.record;

import app.metes.model.Key;
import app.metes.model.fact.ProbeResult;
import com.fasterxml.jackson.annotation.JsonProperty;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An attempt, or a check of a fixture from the host, that a person made by hand and vouches for.
 *
 * @param caseKey the test
 * @param revision where it was made; unstated, the first
 * @param workload the workload in which it was made, where there are several
 * @param container the container of a pod in which it was made
 * @param at when it was made
 * @param by who vouches for it
 * @param result what the attempt came to
 * @param errno the error's name, or its Linux number
 * @param control how the same operation went on a permitted resource
 * @param target what was tried
 * @param output what the operation printed
 * @param witness in place of a result, what the check of the fixture found
 */
public record ManualAttempt(
        Key key,
        @JsonProperty("case") @Nullable Key caseKey,
        @Nullable Key revision,
        @Nullable String workload,
        @Nullable String container,
        @Nullable Instant at,
        @Nullable String by,
        ProbeResult.@Nullable Result result,
        @Nullable String errno,
        ProbeResult.@Nullable Control control,
        @Nullable String target,
        @Nullable String output,
        ProbeResult.@Nullable Witness witness,
        List<Citation> cites)
        implements Keyed {}
