package app.metes.model.assessment;

import app.metes.model.Key;
import app.metes.model.fact.FileFacts;
import app.metes.model.fact.ProbeResult;
import app.metes.model.record.Outcome;
import app.metes.model.record.Reference;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One attempt, and what the host saw of it.
 *
 * @param at null for a test report that gives no time
 * @param workload where it was made, if that is known
 * @param reported null where the attempt is known only from a witness
 * @param reference null for an attempt made by hand
 * @param manual the key of the record of an attempt made by hand
 */
public record AttemptVerdict(
        @Nullable Instant at,
        @Nullable String workload,
        Outcome outcome,
        ProbeResult.@Nullable Result reported,
        @Nullable String errno,
        ProbeResult.@Nullable Control control,
        @Nullable Reference reference,
        @Nullable Key manual,
        boolean authorised,
        List<HostRecord> hostRecords,
        List<Sighting> witnesses,
        Why why) {
    /** A host-side check of the fixture. */
    public record Sighting(
            Instant at,
            ProbeResult.Witness says,
            @Nullable Reference reference,
            @Nullable FileFacts file) {}
}
