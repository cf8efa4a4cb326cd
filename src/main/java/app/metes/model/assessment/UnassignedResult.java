package app.metes.model.assessment;

import app.metes.model.record.Reference;
import com.fasterxml.jackson.annotation.JsonProperty;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** A probe result for a case that the plan does not have. */
public record UnassignedResult(
        @JsonProperty("case") String caseKey, @Nullable Instant at, String says, Reference reference) {}
