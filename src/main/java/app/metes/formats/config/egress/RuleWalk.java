package app.metes.formats.config.egress;

import app.metes.formats.config.egress.EgressRule.Certainty;
import app.metes.formats.config.egress.EgressRule.Effect;
import app.metes.model.BadInput;
import app.metes.model.net.HostSets;
import app.metes.model.net.Ranges;
import app.metes.model.net.StepMap;
import app.metes.model.net.Traffic;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Follows all traffic through the chains at once. What gets through is marked with the rule that let it. */
final class RuleWalk {
    private static final long MOST_STEPS = 40_000_000;
    private static final int DEEPEST = 32;

    /** What may happen to traffic that enters some rules. An uncertain rule puts the same traffic in several parts. */
    private record Fate(Traffic allowed, Traffic diverted, Traffic returned, Traffic undecided) {
        static final Fate UNTOUCHED = new Fate(Traffic.NONE, Traffic.NONE, Traffic.NONE, Traffic.ALL);
    }

    /** Why traffic got through. */
    record Cause(EgressRule rule, Passage passage) {}

    private final Ranges sender;
    private final boolean generous;
    private final List<Cause> causes = new ArrayList<>();
    private final Map<RuleChain, Fate> fates = new HashMap<>();
    private long steps;
    private boolean unsure;

    /** @param generous whether a rule that was not understood lets traffic through, or else stops it */
    RuleWalk(Ranges sender, boolean generous) {
        this.sender = sender;
        this.generous = generous;
    }

    List<Cause> causes() {
        return causes;
    }

    /** Whether it met a rule on which the other walk would differ. */
    boolean isUnsure() {
        return unsure;
    }

    Cause cause(int mark) {
        return causes.get(mark - 1);
    }

    Traffic through(Passage passage) {
        fates.clear();
        EgressRule open = EgressRule.always(Effect.ALLOW, passage.origin(), "The file, which has no rule against it,");
        Traffic passed = passage.scope().marked(mark(open, passage));
        Traffic diverted = Traffic.NONE;
        // The gate that is met last leaves its marks, so the ones that say the most go last.
        List<Passage.Gate> gates = passage.gates().stream()
                .sorted(Comparator.comparing(
                                (Passage.Gate gate) -> gate.otherwise().effect() == Effect.DENY)
                        .thenComparing(
                                gate -> gate.chain().rules().stream().anyMatch(rule -> rule.effect() == Effect.DENY)))
                .toList();
        for (Passage.Gate gate : gates) {
            Fate inner = of(gate.chain(), passage, 0);
            Fate whole = then(
                    new Fate(inner.allowed, inner.diverted, Traffic.NONE, inner.undecided.or(inner.returned)),
                    of(gate.otherwise(), passage, 0),
                    passage);
            passed = both(whole.allowed.and(gate.governs()), passed, passage).or(passed.minus(gate.governs()));
            diverted = diverted.or(whole.diverted.and(gate.governs()));
        }
        return passed.or(diverted.and(passage.scope()));
    }

    private Fate of(RuleChain chain, Passage passage, int depth) {
        Fate known = fates.get(chain);
        if (known == null) {
            if (depth > DEEPEST) {
                throw fault(passage, "its chains call one another in a circle, or more than " + DEEPEST + " deep.");
            }
            List<Fate> each =
                    chain.rules().stream().map(rule -> of(rule, passage, depth)).toList();
            known = StepMap.fold(each, Fate.UNTOUCHED, (first, next) -> then(first, next, passage));
            fates.put(chain, known);
        }
        return known;
    }

    private Fate of(EgressRule rule, Passage passage, int depth) {
        Traffic match = rule.match();
        for (Ranges family : List.of(HostSets.V4, HostSets.V6)) {
            match = sender.and(family).and(rule.senders()).isEmpty() ? match.minus(Traffic.to(family)) : match;
        }
        if (match.isEmpty()) {
            return Fate.UNTOUCHED;
        }
        boolean lets = rule.effect() == Effect.ALLOW || rule.effect() == Effect.DIVERT;
        boolean unread = rule.certainty() == Certainty.UNREAD || rule.effect() == Effect.DIVERT;
        unsure |= unread;
        if (!generous && unread) {
            return lets ? Fate.UNTOUCHED : new Fate(Traffic.NONE, Traffic.NONE, Traffic.NONE, Traffic.ALL.minus(match));
        }
        boolean sure = rule.certainty() == Certainty.ALWAYS
                && sender.minus(rule.senders()).isEmpty();
        Traffic rest = sure ? Traffic.ALL.minus(match) : Traffic.ALL;
        return switch (rule.effect()) {
            case ALLOW -> new Fate(match.marked(mark(rule, passage)), Traffic.NONE, Traffic.NONE, rest);
            case DIVERT -> new Fate(Traffic.NONE, match.marked(mark(rule, passage)), Traffic.NONE, rest);
            case DENY -> new Fate(Traffic.NONE, Traffic.NONE, Traffic.NONE, rest);
            case RETURN -> new Fate(Traffic.NONE, Traffic.NONE, match, rest);
            case JUMP, GOTO -> {
                Fate inner = of(Objects.requireNonNull(rule.target()), passage, depth + 1);
                Traffic back = both(inner.undecided.or(inner.returned), match, passage);
                boolean jump = rule.effect() == Effect.JUMP;
                yield new Fate(
                        both(inner.allowed, match, passage),
                        both(inner.diverted, match, passage),
                        jump ? Traffic.NONE : back,
                        jump ? rest.or(back) : rest);
            }
        };
    }

    private Fate then(Fate first, Fate next, Passage passage) {
        return new Fate(
                either(first.allowed, both(next.allowed, first.undecided, passage), passage),
                either(first.diverted, both(next.diverted, first.undecided, passage), passage),
                either(first.returned, both(next.returned, first.undecided, passage), passage),
                both(next.undecided, first.undecided, passage));
    }

    private Traffic both(Traffic some, Traffic others, Passage passage) {
        return some.isEmpty() ? some : charged(some, others, passage).and(others);
    }

    private Traffic either(Traffic some, Traffic others, Passage passage) {
        return others.isEmpty() ? some : charged(some, others, passage).or(others);
    }

    private Traffic charged(Traffic some, Traffic others, Passage passage) {
        steps += some.costWith(others);
        if (steps > MOST_STEPS) {
            throw fault(
                    passage,
                    "its rules combine too many addresses with too many ports. Export only the chains that concern the workload.");
        }
        return some;
    }

    private int mark(EgressRule rule, Passage passage) {
        causes.add(new Cause(rule, passage));
        return causes.size();
    }

    private static BadInput fault(Passage passage, String problem) {
        return passage.origin().file().document().fault(problem);
    }
}
