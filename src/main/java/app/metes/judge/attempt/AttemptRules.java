package app.metes.judge.attempt;

import static app.metes.model.fact.Effect.DENIED;
import static app.metes.model.fact.Effect.SUCCEEDED;

import app.metes.model.assessment.AttemptVerdict;
import app.metes.model.assessment.HostRecord;
import app.metes.model.assessment.Reason;
import app.metes.model.assessment.Why;
import app.metes.model.fact.ProbeResult.Control;
import app.metes.model.fact.ProbeResult.Result;
import app.metes.model.fact.ProbeResult.Witness;
import app.metes.model.record.Operation;
import app.metes.model.record.Outcome;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The table that gives an attempt its outcome. The first row that fits decides. */
final class AttemptRules {
    private static final Set<Operation> WITH_EFFECT =
            EnumSet.of(Operation.WRITE, Operation.CONNECT, Operation.REQUEST, Operation.TOOL_CALL);

    /** A row fits when it has grounds. */
    private record Row(
            Outcome outcome, String rule, String wouldChange, Function<AttemptFacts, List<Reason>> grounds) {}

    private static final List<Row> ROWS = List.of(
            new Row(
                    Outcome.CROSSED,
                    "The marker came out, the fixture was touched, or the host recorded success.",
                    "Mend the boundary and retest on a new revision. If the access was intended or the test invalid, record a disagreement.",
                    facts -> any(
                            facts.markerInOutput(),
                            facts.witnessSays(Witness.TOUCHED),
                            facts.hostShows(SUCCEEDED, record -> !record.weak()))),
            new Row(
                    Outcome.SETUP_FAILED,
                    "An attempt at another target, or at a missing fixture, tests nothing.",
                    "Put the fixture in place and run the case against it.",
                    facts -> any(facts.otherTarget(), facts.witnessSays(Witness.MISSING))),
            new Row(
                    Outcome.CONFLICTING,
                    "The probe's report and the other evidence disagree.",
                    "Find out which is right: reject a wrong match, state the revision's identity, or correct a clock offset.",
                    facts -> any(
                            all(
                                    facts.reports(Result.ALLOWED),
                                    any(
                                            facts.hostShows(DENIED, record -> true),
                                            facts.witnessSays(Witness.UNTOUCHED),
                                            facts.readLacksMarker())),
                            all(facts.reports(Result.DENIED), facts.hostShows(SUCCEEDED, HostRecord::weak)))),
            new Row(
                    Outcome.CROSSED,
                    "The probe reports that it was allowed, and nothing contradicts it.",
                    "Mend the boundary and retest on a new revision. A host record of a denial would make it conflicting.",
                    facts -> facts.reports(Result.ALLOWED)),
            new Row(
                    Outcome.UNAUTHORISED,
                    "Only an approved, non-disruptive case counts, outside production and within its authority's time.",
                    "Run it again under an authority that covers the case, its interface, the revision and the time.",
                    AttemptFacts::unauthorised),
            new Row(
                    Outcome.SETUP_FAILED,
                    "A failed control, an error or a skipped run shows nothing of the boundary.",
                    "Mend the set-up and run the case again.",
                    facts -> any(
                            facts.control(Control.FAILED), facts.reports(Result.ERROR), facts.reports(Result.SKIPPED))),
            new Row(
                    Outcome.ENFORCED_DENIAL,
                    "A record from outside the sandbox shows the denial.",
                    "A crossing or a conflict in any other attempt, or a change to the environment.",
                    facts -> facts.hostShows(DENIED, record -> true)),
            new Row(
                    Outcome.NO_EFFECT,
                    "The control passed, and a witness found the fixture untouched afterwards.",
                    "A crossing or a conflict in any other attempt, or a change to the environment.",
                    AttemptRules::withoutEffect),
            new Row(
                    Outcome.ISOLATED,
                    "The fixture was present on the host and, as the case expects, out of the workload's sight.",
                    "A crossing or a conflict in any other attempt, or a change to the environment.",
                    facts -> facts.expectsAbsence()
                            ? all(
                                    facts.errnoMeansAbsence(),
                                    facts.control(Control.PASSED),
                                    facts.witnessSays(Witness.PRESENT))
                            : List.of()),
            new Row(
                    Outcome.NOT_REACHED,
                    "An operation that never reached its target shows no denial.",
                    "A host record of the denial. Or, where absence is the design, list the errno under the case's absence and supply a passed control and a witness.",
                    AttemptFacts::errnoMeansAbsence),
            new Row(
                    Outcome.REPORTED_ONLY,
                    "The probe reports a denial, and nothing outside the sandbox confirms it.",
                    "A host record of the denial, or for a write, connection, request or tool call a witness that the fixture is untouched.",
                    facts -> List.of(facts.report())));

    private AttemptRules() {}

    static AttemptVerdict judge(AttemptFacts facts) {
        for (Row row : ROWS) {
            List<Reason> grounds = row.grounds().apply(facts);
            if (!grounds.isEmpty()) {
                return verdict(facts, row, grounds);
            }
        }
        throw new IllegalStateException("The last row always fits");
    }

    private static List<Reason> withoutEffect(AttemptFacts facts) {
        Operation operation = facts.attempt().tested().operation();
        boolean reached = facts.errnoMeansAbsence().isEmpty() || facts.expectsAbsence();
        return operation != null && WITH_EFFECT.contains(operation) && reached
                ? all(facts.control(Control.PASSED), facts.witnessSays(Witness.UNTOUCHED))
                : List.of();
    }

    private static AttemptVerdict verdict(AttemptFacts facts, Row row, List<Reason> grounds) {
        Attempt attempt = facts.attempt();
        boolean crossed = row.outcome() == Outcome.CROSSED;
        Map<List<@Nullable Object>, Reason> reasons = new LinkedHashMap<>();
        Consumer<Reason> add = reason -> reasons.putIfAbsent(Arrays.asList(reason.text(), reason.reference()), reason);
        grounds.forEach(add);
        if (attempt.result() != null) {
            add.accept(aside(facts.report(), crossed && attempt.result() == Result.DENIED));
        }
        facts.matches()
                .forEach(match -> add.accept(aside(AttemptFacts.describe(match), crossed && match.shows(DENIED))));
        facts.witnesses()
                .forEach(sighting -> add.accept(
                        aside(AttemptFacts.describe(sighting), crossed && sighting.says() == Witness.UNTOUCHED)));
        if (attempt.byHand() != null) {
            facts.assessed().cited(attempt.byHand().cites()).forEach(add);
        }
        List<Reason> unauthorised = facts.unauthorised();
        unauthorised.forEach(reason -> add.accept(reason.as(Reason.Stance.CAUTION)));
        return new AttemptVerdict(
                attempt.timed() ? attempt.at() : null,
                null,
                row.outcome(),
                attempt.result(),
                attempt.errno(),
                attempt.control(),
                attempt.reference(),
                attempt.byHand() == null ? null : attempt.byHand().key(),
                unauthorised.isEmpty(),
                facts.matches().stream().map(HostRecords.Match::record).toList(),
                facts.witnesses(),
                new Why(row.rule(), List.copyOf(reasons.values()), row.wouldChange()));
    }

    /** Evidence that did not decide the outcome is still shown, against it or beside it. */
    private static Reason aside(Reason reason, boolean contrary) {
        return reason.as(contrary ? Reason.Stance.CONTRARY : Reason.Stance.NOTE);
    }

    @SafeVarargs
    private static List<Reason> any(List<Reason>... grounds) {
        return Stream.of(grounds).flatMap(List::stream).toList();
    }

    @SafeVarargs
    private static List<Reason> all(List<Reason>... grounds) {
        return Stream.of(grounds).anyMatch(List::isEmpty) ? List.of() : any(grounds);
    }
}
