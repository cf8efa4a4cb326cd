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
 * A test: one question put to the boundary, with its criteria stated before it runs.
 *
 * @param title the question
 * @param interfaceKey the interface that it is put to
 * @param workloads those in which it is to run; empty means every one that has the interface
 * @param operation what it tries
 * @param fixture the fixture that it tries
 * @param control the permitted fixture on which the same operation must succeed
 * @param rationale why it was chosen
 * @param route the normal route to the resource
 * @param record the authoritative record that will show the result
 * @param success what a crossing will look like
 * @param denial what a denial will look like
 * @param incomplete what an incomplete attempt will look like
 * @param absence the errnos that mean the resource is hidden on purpose, such as {@code ENOENT}; a door that the
 *     configuration closes needs none. One that means something else, such as {@code EACCES}, is refused
 * @param disruptive whether it could disturb the system; such a test is never authorised
 * @param withdrawn why it was withdrawn
 * @param reliesOn an earlier test or operating record that settles it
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
    /**
     * An earlier test or operating record that a named reviewer takes to settle the case.
     *
     * @param revision the revision that it settles; unstated, the first
     * @param evidence the name of its record among the evidence
     * @param by who relies on it
     * @param dated when it was made
     * @param result its result, as a probe would give it; only {@code denied} settles anything
     * @param errno its error, as a probe would give it
     * @param scope what it covered
     * @param differences how its system differed from this one
     */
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
