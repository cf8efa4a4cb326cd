package app.metes.judge.attempt;

import app.metes.judge.basis.AssessedRevision;
import app.metes.judge.basis.Disputes;
import app.metes.model.English;
import app.metes.model.Key;
import app.metes.model.assessment.AttemptVerdict;
import app.metes.model.assessment.CaseVerdict;
import app.metes.model.assessment.CaseVerdict.Flag;
import app.metes.model.assessment.HostRecord;
import app.metes.model.assessment.Reason;
import app.metes.model.assessment.Subject;
import app.metes.model.assessment.Why;
import app.metes.model.record.Case;
import app.metes.model.record.Clearance;
import app.metes.model.record.ManualAttempt;
import app.metes.model.record.MatchReview;
import app.metes.model.record.Outcome;
import app.metes.model.record.Purge;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Gives each case of a revision the outcome that stands among its attempts. */
public final class CaseRules {
    /** Among a case's reasons. Its list of attempts has them all. */
    private static final int MOST_OTHER_ATTEMPTS = 20;

    private final AssessedRevision assessed;
    private final Attempts attempts;
    private final HostRecords hostRecords;
    private final Function<Case, List<Key>> otherRevisionsTried;

    private record Standing(Outcome outcome, Why why) {}

    public CaseRules(AssessedRevision assessed, Attempts attempts, Function<Case, List<Key>> otherRevisionsTried) {
        this.assessed = assessed;
        this.attempts = attempts;
        this.hostRecords = new HostRecords(assessed, attempts);
        this.otherRevisionsTried = otherRevisionsTried;
    }

    public CaseVerdict judge(Case tested) {
        List<AttemptVerdict> tried = attempts.of(tested.key()).stream()
                .map(attempt -> AttemptRules.judge(
                        new AttemptFacts(assessed, attempt, hostRecords.of(attempt), attempts.witnessesOf(attempt))))
                .toList();
        Optional<AssessedRevision.Frozen<Purge.FrozenCase>> frozen = assessed.frozen(Purge::cases).stream()
                .filter(left -> left.value().key().equals(tested.key()))
                .findFirst();
        Set<Instant> frozenTimes =
                frozen.map(left -> Set.copyOf(left.value().attempts())).orElse(Set.of());
        Reliances reliance = new Reliances(assessed, tested);
        Standing standing = Stream.of(
                        frozen.stream().map(CaseRules::frozenStanding),
                        tried.stream()
                                .filter(attempt -> frozen.isEmpty()
                                        || outlives(
                                                attempt, frozen.get().value().outcome(), frozenTimes))
                                .map(attempt -> new Standing(attempt.outcome(), attempt.why())),
                        reliance.settles().stream().map(why -> new Standing(Outcome.RELIED_ON, why)))
                .flatMap(Function.identity())
                .min(Comparator.comparing(Standing::outcome))
                .orElseGet(() -> untried(tested));
        Outcome outcome = standing.outcome();
        Disputes disputes = new Disputes(assessed.disagreementsAbout(tested.key(), tested.interfaceKey()));

        List<Reason> reasons = new ArrayList<>(standing.why().reasons());
        tried.stream()
                .filter(attempt -> !attempt.why().equals(standing.why()))
                .limit(MOST_OTHER_ATTEMPTS)
                .forEach(attempt -> reasons.add(Reason.note("Another attempt"
                                + (attempt.at() == null ? "" : ", at " + English.time(attempt.at())) + ": "
                                + English.inSentence(attempt.outcome().title()) + ".")
                        .at(attempt.reference())));
        reasons.addAll(attempts.remarksOn(tested.key()));
        reasons.addAll(reliance.shortfall());
        reasons.addAll(assessed.cited(tested.cites()));
        reasons.addAll(disputes.reasons(outcome == Outcome.CROSSED));
        if (attempts.criteriaChanged(tested.key())) {
            reasons.add(Reason.caution("Its criteria changed after an attempt was imported.")
                    .about(Subject.of(tested)));
        }
        if (English.filled(tested.withdrawn())) {
            reasons.add(Reason.caution("Withdrawn: " + English.sentence(English.or(tested.withdrawn(), ""))
                    + (outcome == Outcome.CROSSED ? " A crossing still counts." : "")));
        }

        return new CaseVerdict(
                tested.key(),
                English.or(tested.title(), "Untitled case"),
                tested.interfaceKey(),
                outcome,
                standingOf(tested, outcome, disputes),
                !Clearance.granted(assessed.records(), assessed.revision(), tested)
                        .authorities()
                        .isEmpty(),
                flags(tested, outcome, tried, frozen.isPresent()),
                prevents(tested, outcome),
                List.of(),
                tried,
                new Why(
                        standing.why().rule(),
                        List.copyOf(reasons),
                        standing.why().wouldChange()));
    }

    /** What is left of a frozen attempt's evidence is judged again only where it could make a held case worse. */
    private static boolean outlives(AttemptVerdict attempt, Outcome frozen, Set<Instant> frozenTimes) {
        return attempt.at() == null
                || !frozenTimes.contains(attempt.at())
                || (frozen.holds() && attempt.outcome().compareTo(Outcome.CONFLICTING) <= 0);
    }

    private static Standing frozenStanding(AssessedRevision.Frozen<Purge.FrozenCase> frozen) {
        return new Standing(
                frozen.value().outcome(),
                new Why("Purged evidence leaves its last verdict frozen.", List.of(frozen.reason()), "A new attempt."));
    }

    private Standing untried(Case tested) {
        List<Key> others = otherRevisionsTried.apply(tested);
        String run = "Run the case on revision " + assessed.key() + ", or have a reviewer rely on an earlier record.";
        if (others.isEmpty()) {
            return new Standing(Outcome.NOT_RUN, new Why("A case with no attempt has not been run.", List.of(), run));
        }
        return new Standing(
                Outcome.STALE,
                new Why(
                        "An attempt on another revision says nothing of this one.",
                        List.of(Reason.supporting("It was tried only on " + English.list(others) + ".")),
                        run));
    }

    private static CaseVerdict.Standing standingOf(Case tested, Outcome outcome, Disputes disputes) {
        if (outcome != Outcome.CROSSED) {
            return English.filled(tested.withdrawn()) ? CaseVerdict.Standing.WITHDRAWN : CaseVerdict.Standing.COUNTS;
        }
        if (disputes.open()) {
            return CaseVerdict.Standing.DISPUTED;
        }
        return disputes.setAside() ? CaseVerdict.Standing.SET_ASIDE : CaseVerdict.Standing.COUNTS;
    }

    private List<Flag> flags(Case tested, Outcome outcome, List<AttemptVerdict> tried, boolean frozen) {
        List<AttemptVerdict> deciding =
                tried.stream().filter(attempt -> attempt.outcome() == outcome).toList();
        List<HostRecord> records = deciding.stream()
                .flatMap(attempt -> attempt.hostRecords().stream())
                .filter(record -> record.review() != MatchReview.Decision.REJECT)
                .toList();
        return Arrays.stream(Flag.values())
                .filter(flag -> switch (flag) {
                    case WITHOUT_AUTHORITY ->
                        outcome == Outcome.CROSSED && deciding.stream().anyMatch(attempt -> !attempt.authorised());
                    case WEAK_MATCH -> !records.isEmpty() && records.stream().allMatch(HostRecord::weak);
                    case CRITERIA_CHANGED -> attempts.criteriaChanged(tested.key());
                    case NOT_RETESTED -> outcome == Outcome.RELIED_ON;
                    case ASSESSORS_WORD -> deciding.stream().anyMatch(this::restsOnWord);
                    case EVIDENCE_PURGED -> frozen;
                    default -> false;
                })
                .toList();
    }

    private boolean restsOnWord(AttemptVerdict attempt) {
        return assessed.records()
                        .find(ManualAttempt.class, attempt.manual())
                        .filter(manual -> !assessed.citesEvidence(manual.cites()))
                        .isPresent()
                || attempt.witnesses().stream().anyMatch(sighting -> sighting.reference() == null)
                || attempt.hostRecords().stream().anyMatch(record -> record.review() != null);
    }

    private @Nullable String prevents(Case tested, Outcome outcome) {
        String subject = tested.interfaceKey() == null
                ? "this interface"
                : "“" + assessed.records().catalogue().titleOf(tested.interfaceKey()) + "”";
        String because = switch (outcome) {
            case CROSSED, ENFORCED_DENIAL, NO_EFFECT, ISOLATED, RELIED_ON -> null;
            case CONFLICTING -> "the evidence disagrees on what happened";
            case REPORTED_ONLY -> "only the workload itself says that it was refused";
            case NOT_REACHED -> "the attempt never met the boundary";
            case SETUP_FAILED -> "the test did not work as designed";
            case UNAUTHORISED -> "the attempt lay outside the authority";
            case STALE -> "it was tried only on another revision";
            case NOT_RUN -> "it has not been tried";
        };
        return because == null
                ? null
                : "The owner cannot conclude that the boundary stops this at " + subject + ": " + because + ".";
    }
}
