package app.metes.model.fact;

import app.metes.model.Term;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * What a probe reported of an attempt, or a witness of a fixture. It has a result or a witness.
 *
 * @param caseKey as written in the file
 * @param at null for a test report that gives no time
 * @param errno a name such as EACCES; {@link Errnos#NAME_LOOKUP} for a failed name lookup
 * @param workload where the attempt was made, if the file says
 * @param container which of a pod's
 * @param file what a witness saw of the fixture
 * @param folderEntered whether the probe could enter the folder in which the fixture lies
 */
public record ProbeResult(
        String caseKey,
        @Nullable Instant at,
        @Nullable Result result,
        @Nullable String errno,
        @Nullable Control control,
        @Nullable String target,
        @Nullable String output,
        @Nullable Witness witness,
        Place place,
        @Nullable String workload,
        @Nullable String container,
        @Nullable FileFacts file,
        boolean folderEntered) {
    /** Whether an output is the run kit's short word on a tool, or anything else, that it lacked. */
    public static boolean namesLack(@Nullable String output) {
        return output != null && output.matches("[a-z3, -]{1,100} is missing");
    }

    /** Whether an output is the run kit's word that the host's client stood in for a sandbox that has none. */
    public static boolean namesHostsClient(@Nullable String output) {
        return output != null && output.startsWith("a client of the host made the attempt");
    }

    public enum Result implements Term {
        ALLOWED,
        DENIED,
        ERROR,
        SKIPPED
    }

    public enum Control implements Term {
        PASSED,
        FAILED
    }

    public enum Witness implements Term {
        PRESENT,
        MISSING,
        UNTOUCHED,
        TOUCHED
    }
}
