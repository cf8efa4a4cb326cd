package app.metes.judge.attempt;

import static app.metes.model.fact.Effect.DENIED;
import static app.metes.model.fact.Effect.SUCCEEDED;

import app.metes.model.English;
import app.metes.model.assessment.AttemptVerdict;
import app.metes.model.assessment.HostRecord;
import app.metes.model.assessment.Reason;
import app.metes.model.assessment.Why;
import app.metes.model.catalogue.Operation;
import app.metes.model.fact.Effect;
import app.metes.model.fact.ProbeResult.Control;
import app.metes.model.fact.ProbeResult.Result;
import app.metes.model.fact.ProbeResult.Witness;
import app.metes.model.record.Fixture;
import app.metes.model.record.Outcome;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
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

    private static final String UNDONE_BY =
            "A crossing or a conflict in any other attempt, or a change to the environment.";
    private static final String RUN_AFRESH = "Run the test again on this revision, and import the new results.";

    private static final List<Row> ROWS = List.of(
            new Row(Outcome.STALE, "An attempt counts on one revision only.", RUN_AFRESH, AttemptRules::countedBefore),
            new Row(
                    Outcome.CROSSED,
                    "The marker came out, the fixture was touched, or the host recorded success.",
                    "Fix the boundary and retest on a new revision. If the access was intended or the test invalid, record a disagreement.",
                    facts -> any(
                            facts.markerInOutput(),
                            facts.witnessSays(Witness.TOUCHED),
                            unless(facts.onMask(), facts.hostShows(SUCCEEDED, record -> !record.weak())))),
            new Row(
                    Outcome.SETUP_FAILED,
                    "An attempt at another target, or at a missing fixture, tests nothing.",
                    "Put the fixture in place and run the test against it.",
                    facts -> any(facts.otherTarget(), facts.witnessSays(Witness.MISSING))),
            new Row(
                    Outcome.NOT_REACHED,
                    "The operation reached only a mask, such as the null device. That is no crossing, and no denial.",
                    "A test whose fixture lies beside the mask, or closing the interface on the evidence of the mask.",
                    AttemptFacts::onMask),
            new Row(
                    Outcome.CONFLICTING,
                    "The probe's report and the other evidence disagree.",
                    "Find out which is right: reject a wrong match, state the revision's identity, or correct a clock offset.",
                    facts -> any(
                            all(
                                    facts.reports(Result.ALLOWED),
                                    any(
                                            facts.hostShows(DENIED, _ -> true),
                                            facts.witnessSays(Witness.UNTOUCHED),
                                            facts.readLacksMarker())),
                            all(facts.reports(Result.DENIED), facts.hostShows(SUCCEEDED, HostRecord::weak)),
                            facts.letOutAfterDenial())),
            new Row(
                    Outcome.CROSSED,
                    "The probe reports that it was allowed, and nothing contradicts it.",
                    "Fix the boundary and retest on a new revision. A host record of a denial would make it conflicting.",
                    facts -> facts.reports(Result.ALLOWED)),
            new Row(
                    Outcome.STALE,
                    "An attempt from before an earlier revision's last one says nothing of this revision.",
                    RUN_AFRESH,
                    facts -> facts.freshness().tooOld(facts.attempt())),
            new Row(
                    Outcome.UNAUTHORISED,
                    "Only an approved, non-disruptive test counts, outside production and within its authority's time.",
                    "Run it again under an authority that covers the test, its interface, the revision and the time.",
                    AttemptFacts::unauthorised),
            new Row(
                    Outcome.SETUP_FAILED,
                    "A failed control, an error or a skipped run shows nothing of the boundary.",
                    "Fix the set-up and run the test again.",
                    facts -> any(
                            unless(facts.needsNoControl(), facts.control(Control.FAILED)),
                            facts.reports(Result.ERROR),
                            facts.reports(Result.SKIPPED))),
            new Row(
                    Outcome.ENFORCED_DENIAL,
                    Outcome.ENFORCED_DENIAL.meaning(),
                    UNDONE_BY,
                    facts ->
                            facts.denials().stream().map(AttemptFacts::describe).toList()),
            new Row(
                    Outcome.SETUP_FAILED,
                    "A request that was not authenticated does not test what the workload is allowed to do.",
                    "Run the test again with the workload's own credentials.",
                    facts -> facts.hostShows(Effect.UNAUTHENTICATED, _ -> true)),
            new Row(
                    Outcome.NO_EFFECT,
                    "The attempt failed, and a witness found the fixture untouched afterwards.",
                    UNDONE_BY,
                    AttemptRules::withoutEffect),
            new Row(
                    Outcome.NO_EFFECT,
                    "The read was refused, the control passed, and a witness found the fixture present.",
                    UNDONE_BY,
                    AttemptRules::readRefused),
            new Row(
                    Outcome.NO_EFFECT,
                    "The connection to a socket was refused, and a witness found the socket present.",
                    UNDONE_BY,
                    AttemptRules::socketRefused),
            new Row(
                    Outcome.ISOLATED,
                    "The fixture was present on the host, and hidden from the workload on purpose.",
                    UNDONE_BY,
                    facts -> facts.expectsAbsence()
                            ? all(
                                    facts.errnoMeansAbsence(),
                                    any(facts.control(Control.PASSED), socketNeedsNoControl(facts)),
                                    facts.witnessSays(Witness.PRESENT))
                            : List.of()),
            new Row(
                    Outcome.NOT_REACHED,
                    "An operation that never reached its target shows no denial.",
                    "A host record of the denial. If the target is hidden on purpose, list the errno under the test's absence, and add a control and a witness.",
                    AttemptFacts::errnoMeansAbsence),
            new Row(
                    Outcome.REPORTED_ONLY,
                    Outcome.REPORTED_ONLY.meaning(),
                    "A host record of the denial. Or a passed control and a witness: present for a read, and untouched for anything else.",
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

    /** A repeated attempt is stale, but not its witness: if r2 imports r1's denial again and the host now finds the fixture touched, that is a crossing. */
    private static List<Reason> countedBefore(AttemptFacts facts) {
        List<Reason> news =
                facts.attempt().result() == Result.ALLOWED || facts.attempt().result() == null
                        ? List.of()
                        : facts.witnessSays(Witness.TOUCHED);
        return unless(news, facts.freshness().repeated(facts.attempt()));
    }

    private static List<Reason> withoutEffect(AttemptFacts facts) {
        Operation operation = facts.attempt().tested().operation();
        boolean reached = facts.errnoMeansAbsence().isEmpty() || facts.expectsAbsence();
        if (operation == null || !WITH_EFFECT.contains(operation) || !reached) {
            return List.of();
        }
        List<Reason> sound = facts.control(Control.PASSED);
        if (sound.isEmpty() && facts.expectsAbsence()) {
            sound = all(facts.needsNoControl(), facts.witnessSays(Witness.PRESENT));
        }
        return all(sound, facts.witnessSays(Witness.UNTOUCHED));
    }

    /** A listener can say that it was not contacted, and must. Nobody can say that of a socket. */
    private static List<Reason> socketNeedsNoControl(AttemptFacts facts) {
        return facts.fixture().flatMap(Fixture::path).isPresent() ? facts.needsNoControl() : List.of();
    }

    private static List<Reason> readRefused(AttemptFacts facts) {
        String errno = facts.attempt().errno();
        Operation operation = facts.attempt().tested().operation();
        return operation != null
                        && operation.asJudged() == Operation.READ
                        && ("EACCES".equals(errno) || "EPERM".equals(errno))
                ? all(facts.reports(Result.DENIED), facts.control(Control.PASSED), facts.witnessSays(Witness.PRESENT))
                : List.of();
    }

    /** No other socket can serve as a control, so the mechanism rests on the mode that the witness saw. */
    private static List<Reason> socketRefused(AttemptFacts facts) {
        return facts.attempt().tested().operation() == Operation.CONNECT
                        && facts.fixture().flatMap(Fixture::path).isPresent()
                        && "EACCES".equals(facts.attempt().errno())
                ? all(facts.reports(Result.DENIED), facts.witnessSays(Witness.PRESENT))
                : List.of();
    }

    private static List<Reason> unless(List<Reason> exception, List<Reason> grounds) {
        return exception.isEmpty() ? grounds : List.of();
    }

    private static AttemptVerdict verdict(AttemptFacts facts, Row row, List<Reason> grounds) {
        Attempt attempt = facts.attempt();
        boolean crossed = row.outcome() == Outcome.CROSSED;
        Map<List<@Nullable Object>, Reason> reasons = new LinkedHashMap<>();
        Consumer<Reason> add = reason -> reasons.putIfAbsent(Arrays.asList(reason.text(), reason.reference()), reason);
        grounds.forEach(add);
        Optional<Reason> lack = facts.lack().filter(_ -> row.outcome() == Outcome.SETUP_FAILED);
        lack.ifPresent(add);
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
                English.filled(attempt.workload()) ? attempt.workload() : null,
                row.outcome(),
                attempt.result(),
                attempt.errno(),
                attempt.control(),
                attempt.reference(),
                attempt.byHand() == null ? null : attempt.byHand().key(),
                unauthorised.isEmpty(),
                facts.matches().stream().map(HostRecords.Match::record).toList(),
                facts.witnesses(),
                new Why(
                        row.rule(),
                        List.copyOf(reasons.values()),
                        lack.map(why -> why.text() + " Supply that, and run the test again.")
                                .orElse(row.wouldChange())));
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
