package app.metes.judge.attempt;

import app.metes.judge.basis.CaseResult;
import app.metes.judge.basis.Hold;
import app.metes.judge.basis.Shortfall;
import app.metes.model.assessment.CaseVerdict;
import app.metes.model.assessment.Why;
import app.metes.model.record.Outcome;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One thing that can give a case its outcome in a workload: an attempt, an earlier record, a frozen verdict or a sign.
 *
 * @param misfit why the case does not examine its interface there
 */
record Offer(
        Outcome outcome,
        Why why,
        @Nullable String misfit,
        @Nullable Shortfall shortfall,
        List<Hold> holds,
        Set<CaseVerdict.Flag> flags) {
    /** Of those that were refused, one that confirms a mechanism stands over one that does not. */
    private static final Comparator<Offer> STANDS_FIRST = Comparator.comparing(
                    (Offer one) -> one.outcome().holds() ? Outcome.ENFORCED_DENIAL : one.outcome())
            .thenComparing(one -> one.holds().isEmpty())
            .thenComparing(one -> one.misfit() != null)
            .thenComparing(Offer::outcome)
            .thenComparing(one -> one.flags().size());

    static Offer bare(Outcome outcome, Why why, @Nullable String misfit) {
        return new Offer(outcome, why, misfit, null, List.of(), Set.of());
    }

    /** Attempts in several containers each add what they confirmed. */
    Offer or(Offer other) {
        Offer first = STANDS_FIRST.compare(this, other) <= 0 ? this : other;
        Offer second = first.equals(this) ? other : this;
        List<Hold> more = second.holds.stream()
                .filter(hold ->
                        first.holds.stream().noneMatch(known -> Objects.equals(known.container(), hold.container())))
                .toList();
        return first.holds.isEmpty() || more.isEmpty()
                ? first
                : new Offer(
                        first.outcome,
                        first.why,
                        null,
                        null,
                        Stream.concat(first.holds.stream(), more.stream()).toList(),
                        first.flags);
    }

    CaseResult.Trial trial() {
        return new CaseResult.Trial(outcome, misfit, shortfall, holds);
    }
}
