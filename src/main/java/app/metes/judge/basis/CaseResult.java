package app.metes.judge.basis;

import app.metes.model.assessment.CaseVerdict;
import app.metes.model.record.Case;
import app.metes.model.record.Outcome;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A case's verdict, with what it came to in each workload.
 *
 * @param trials by workload, where it was tried; with one workload, always
 * @param everywhere a crossing or conflict that cannot be placed in one workload, and so counts in all
 * @param meant the workloads in which it is to run
 */
public record CaseResult(
        Case tested,
        CaseVerdict verdict,
        Map<String, Trial> trials,
        @Nullable Outcome everywhere,
        Set<String> meant) {

    /** @param misfit why it does not examine its interface there, and what would */
    public record Trial(Outcome outcome, @Nullable String misfit, boolean onAuthorsWord) {
        public static final Trial UNTRIED = new Trial(Outcome.NOT_RUN, null, false);

        public boolean holds() {
            return outcome.holds() && misfit == null;
        }
    }

    public boolean concerns(String workload) {
        return meant.contains(workload) || trials.containsKey(workload) || (everywhere != null && meant.isEmpty());
    }

    public Trial in(String workload) {
        Trial own = trials.getOrDefault(workload, Trial.UNTRIED);
        return everywhere != null && everywhere.compareTo(own.outcome()) < 0 ? new Trial(everywhere, null, false) : own;
    }

    /** Whether it counts, and holds in at least one workload. */
    public boolean holdsSomewhere() {
        return verdict.counts()
                && everywhere == null
                && trials.values().stream().anyMatch(Trial::holds);
    }
}
