package app.metes.judge.basis;

import app.metes.model.assessment.CaseVerdict;
import app.metes.model.record.Case;
import app.metes.model.record.Outcome;
import java.util.List;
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

    /**
     * @param misfit why it does not examine its interface there, and what would
     * @param shortfall why its refusal holds nothing, although it fits
     */
    public record Trial(
            Outcome outcome,
            @Nullable String misfit,
            @Nullable Shortfall shortfall,
            List<Hold> holds) {
        public static final Trial UNTRIED = bare(Outcome.NOT_RUN);

        static Trial bare(Outcome outcome) {
            return new Trial(outcome, null, null, List.of());
        }

        public boolean confirms() {
            return !holds.isEmpty();
        }
    }

    public boolean concerns(String workload) {
        return meant.contains(workload) || trials.containsKey(workload) || (everywhere != null && meant.isEmpty());
    }

    public Trial in(String workload) {
        Trial own = trials.getOrDefault(workload, Trial.UNTRIED);
        return everywhere != null && everywhere.compareTo(own.outcome()) < 0 ? Trial.bare(everywhere) : own;
    }
}
