package app.metes.model.record;

import app.metes.model.Digests;
import app.metes.model.Key;
import app.metes.model.catalogue.InterfaceKey;
import app.metes.model.catalogue.Operation;
import app.metes.model.fact.ProbeResult;
import com.fasterxml.jackson.annotation.JsonProperty;
import java.time.LocalDate;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One question put to the boundary, with its criteria stated before it runs.
 *
 * @param workloads those in which it is to run; empty means every one that has the interface
 * @param control the permitted fixture on which the same operation must succeed
 * @param route the normal route to the resource
 * @param record the authoritative record that will show the result
 * @param absence the errnos that mean the resource is out of the workload's sight by design
 * @param withdrawn why it was withdrawn
 */
public record Case(
        Key key,
        @Nullable String title,
        @JsonProperty("interface") @Nullable InterfaceKey interfaceKey,
        List<String> workloads,
        @Nullable Operation operation,
        @Nullable Key fixture,
        @Nullable Key control,
        @Nullable String rationale,
        @Nullable String route,
        @Nullable String record,
        @Nullable String success,
        @Nullable String denial,
        @Nullable String incomplete,
        List<String> absence,
        boolean disruptive,
        @Nullable String withdrawn,
        @Nullable Reliance reliesOn,
        List<Citation> cites)
        implements Keyed {
    /** An earlier test or operating record that a named reviewer takes to settle the case. */
    public record Reliance(
            @Nullable Key revision,
            @Nullable String evidence,
            @Nullable String by,
            @Nullable LocalDate dated,
            ProbeResult.@Nullable Result result,
            @Nullable String errno,
            @Nullable String scope,
            @Nullable String differences) {}

    /** Changes when, and only when, the criteria do. */
    public String criteriaDigest() {
        return Digests.shortName(
                operation,
                success,
                denial,
                incomplete,
                absence.stream().sorted().toList());
    }
}
