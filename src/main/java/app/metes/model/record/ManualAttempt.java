package app.metes.model.record;

import app.metes.model.Key;
import app.metes.model.fact.ProbeResult;
import com.fasterxml.jackson.annotation.JsonProperty;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An attempt, or a host-side check of a fixture, that a person made by hand and vouches for. */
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
