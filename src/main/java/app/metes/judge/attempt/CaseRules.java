package app.metes.judge.attempt;

import app.metes.judge.basis.AssessedRevision;
import app.metes.judge.basis.CaseResult;
import app.metes.judge.basis.Disputes;
import app.metes.judge.basis.Hold;
import app.metes.judge.basis.Shortfall;
import app.metes.judge.surface.Decisions;
import app.metes.model.English;
import app.metes.model.Key;
import app.metes.model.assessment.AttemptVerdict;
import app.metes.model.assessment.CaseVerdict;
import app.metes.model.assessment.CaseVerdict.Flag;
import app.metes.model.assessment.Reason;
import app.metes.model.assessment.Subject;
import app.metes.model.assessment.Why;
import app.metes.model.fact.FileFacts;
import app.metes.model.record.Case;
import app.metes.model.record.Clearance;
import app.metes.model.record.Outcome;
import app.metes.model.record.Purge;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Gives each case of a revision the outcome that stands among its attempts in each workload, and the worst as its own. */
public final class CaseRules {
    /** Among a case's reasons. Its list of attempts has them all. */
    private static final int MOST_OTHER_ATTEMPTS = 20;

    /** Stands for the workload of an attempt that cannot be placed in one. */
    public static final String UNPLACED = "*";

    private final AssessedRevision assessed;
    private final Attempts attempts;
    private final Freshness freshness;
    private final Decisions decisions;
    private final History history;
    private final HostRecords hostRecords;

    private final Map<Key, List<AssessedRevision.Frozen<Purge.FrozenCase>>> frozen;

    public CaseRules(Attempts attempts, Freshness freshness, Decisions decisions, History history) {
        assessed = attempts.assessed();
        this.attempts = attempts;
        this.freshness = freshness;
        this.decisions = decisions;
        this.history = history;
        hostRecords = new HostRecords(assessed, attempts);

        frozen = assessed.frozen(Purge::cases).stream()
                .collect(Collectors.groupingBy(left -> left.value().key()));
    }

    /** @param assigned the signs of a crossing that a reviewer assigned to it */
    public CaseResult judge(Case tested, List<Reason> assigned) {
        Clearance clearance = Clearance.granted(assessed.records(), assessed.revision(), tested);
        Offers offers = new Offers(attempts, decisions, tested);
        offers.frozen(frozen.getOrDefault(tested.key(), List.of()));
        List<AttemptVerdict> tried = new ArrayList<>();
        for (Attempt attempt : attempts.of(tested.key())) {
            AttemptFacts facts = new AttemptFacts(
                    assessed,
                    attempt,
                    hostRecords.of(attempt),
                    attempts.witnessesOf(attempt),
                    clearance,
                    freshness,
                    decisions.states());
            AttemptVerdict verdict = AttemptRules.judge(facts);
            tried.add(verdict);
            offers.attempt(facts, verdict);
        }
        offers.reliance(history);
        if (!assigned.isEmpty()) {
            Why why = new Why(
                    "A sign of a crossing was assigned to this test.",
                    assigned,
                    "Fix the boundary and retest on a new revision.");
            offers.add(attempts.place(tested, null), Offer.bare(Outcome.CROSSED, why, null));
        }
        if (offers.best().isEmpty()) {
            offers.add(attempts.place(tested, null), untried(tested, offers.misfit(null)));
        }
        return result(tested, offers.best(), tried, clearance);
    }

    /** The device and inode under which the host knows a case's fixture. */
    public Set<String> inodesOf(Case tested) {
        return attempts.of(tested.key()).stream()
                .flatMap(attempt -> Stream.concat(
                        attempts.filesAround(attempt).stream(),
                        hostRecords.of(attempt).stream()
                                .map(match -> match.event().file())))
                .filter(Objects::nonNull)
                .map(FileFacts::inode)
                .filter(Objects::nonNull)
                .collect(Collectors.toCollection(TreeSet::new));
    }

    private CaseResult result(Case tested, Map<String, Offer> best, List<AttemptVerdict> tried, Clearance clearance) {
        Offer unplaced = best.remove(UNPLACED);
        Outcome everywhere =
                unplaced != null && unplaced.outcome().compareTo(Outcome.CONFLICTING) <= 0 ? unplaced.outcome() : null;
        List<Offer> deciding = new ArrayList<>(best.values());
        if (unplaced != null && (everywhere != null || deciding.isEmpty())) {
            deciding.add(unplaced);
        }
        Offer worst = Collections.min(
                deciding,
                Comparator.comparing((Offer one) -> one.outcome().holds())
                        .thenComparing(one -> !one.holds().isEmpty())
                        .thenComparing(Offer::outcome));
        Outcome outcome = worst.outcome();
        String misfit = outcome == Outcome.CROSSED ? null : worst.misfit();
        Set<Flag> flags = flags(tested, deciding, worst, misfit);
        Disputes disputes = new Disputes(assessed.disagreementsAbout(tested.key(), tested.interfaceKey()));
        Map<String, CaseResult.Trial> trials = new LinkedHashMap<>();
        best.forEach((workload, standing) -> trials.put(workload, standing.trial()));
        List<String> named = assessed.workloads().several()
                ? List.copyOf(trials.keySet())
                : unplaced == null ? List.of() : assessed.workloads().assessed();
        CaseVerdict.Standing counts = standingOf(tested, outcome, disputes);
        boolean withdrawn = counts == CaseVerdict.Standing.WITHDRAWN;
        Shortfall shortfall = worst.shortfall();
        String next = misfit != null
                ? "Change the test so that it examines its interface, and run it again."
                : shortfall != null ? shortfall.enough() : worst.why().wouldChange();
        CaseVerdict verdict = new CaseVerdict(
                tested.key(),
                English.or(tested.title(), "Untitled test"),
                tested.interfaceKey(),
                outcome,
                worst.holds().stream().map(Hold::mechanism).findFirst().orElse(null),
                counts,
                !clearance.authorities().isEmpty(),
                List.copyOf(flags),
                withdrawn
                        ? null
                        : prevents(
                                tested,
                                outcome,
                                misfit != null
                                        ? "the test does not examine it"
                                        : shortfall != null
                                                ? "the refusal does not show that all of it is shut"
                                                : null),
                named.stream()
                        .map(name -> new CaseVerdict.InWorkload(
                                name,
                                trials.getOrDefault(name, CaseResult.Trial.UNTRIED)
                                        .outcome()))
                        .toList(),
                List.copyOf(tried),
                new Why(
                        worst.why().rule(),
                        reasons(tested, worst, misfit, flags, tried, disputes),
                        withdrawn ? null : next));
        return new CaseResult(
                tested, verdict, trials, everywhere, assessed.workloads().meantBy(tested.workloads()));
    }

    private Offer untried(Case tested, @Nullable String misfit) {
        List<Key> others = history.triedOn(tested);
        String run =
                "Run the test on revision " + assessed.key() + ", or have a named person rely on an earlier record.";
        Why why = others.isEmpty()
                ? new Why("A test with no attempt has not been run.", List.of(), run)
                : new Why(
                        "An attempt on another revision says nothing of this one.",
                        List.of(Reason.supporting("It was tried only on " + English.list(others) + ".")),
                        run);
        return Offer.bare(others.isEmpty() ? Outcome.NOT_RUN : Outcome.STALE, why, misfit);
    }

    private Set<Flag> flags(Case tested, List<Offer> deciding, Offer worst, @Nullable String misfit) {
        Set<Flag> flags = EnumSet.noneOf(Flag.class);
        deciding.stream()
                .filter(one -> one.outcome().holds() || one.outcome() == worst.outcome())
                .forEach(one -> flags.addAll(one.flags()));
        if (worst.holds().isEmpty()) {
            flags.remove(Flag.FITS_ON_AUTHORS_WORD);
        }
        Offers.flag(flags, Flag.DOES_NOT_FIT, misfit != null);
        Offers.flag(
                flags,
                Flag.NO_MECHANISM,
                worst.outcome().holds() && misfit == null && worst.holds().isEmpty());
        Offers.flag(flags, Flag.CRITERIA_CHANGED, attempts.criteriaChanged(tested.key()));
        Offers.flag(flags, Flag.EVIDENCE_PURGED, frozen.containsKey(tested.key()));
        Offers.flag(flags, Flag.UNCHANGED_RETEST, !worst.holds().isEmpty() && history.crossedUnchanged(tested));
        return flags;
    }

    private List<Reason> reasons(
            Case tested,
            Offer standing,
            @Nullable String misfit,
            Set<Flag> flags,
            List<AttemptVerdict> tried,
            Disputes disputes) {
        List<Reason> reasons = new ArrayList<>(standing.why().reasons());
        boolean crossed = standing.outcome() == Outcome.CROSSED;
        if (misfit != null) {
            reasons.add(Reason.caution(misfit).coded(Reason.Code.DOES_NOT_FIT));
        }
        Stream.ofNullable(standing.shortfall())
                .forEach(why -> reasons.addFirst(
                        Reason.caution(why.shown() + " " + why.enough()).coded(Reason.Code.NO_MECHANISM)));
        standing.holds().stream()
                .limit(1)
                .forEach(hold -> reasons.add(
                        Reason.supporting("It confirms that " + hold.mechanism().because() + ".")
                                .coded(Reason.Code.MECHANISM)));
        if (flags.contains(Flag.FITS_ON_AUTHORS_WORD)) {
            reasons.add(Reason.note("Metes cannot check that it tests this interface. The assessor says that it does"
                            + (English.filled(tested.rationale())
                                    ? ": " + English.sentence(English.or(tested.rationale(), ""))
                                    : "."))
                    .coded(Reason.Code.FITS_ON_AUTHORS_WORD));
        }
        if (flags.contains(Flag.UNCHANGED_RETEST)) {
            reasons.add(
                    Reason.caution(
                            "It crossed on the revision before, and the configuration shows no change that explains why it holds now."));
        }
        tried.stream()
                .filter(attempt -> !attempt.why().equals(standing.why()))
                .limit(MOST_OTHER_ATTEMPTS)
                .forEach(attempt -> reasons.add(Reason.note("Another attempt"
                                + (attempt.workload() == null
                                                || !assessed.workloads().several()
                                        ? ""
                                        : " in " + attempt.workload())
                                + (attempt.at() == null ? "" : ", at " + English.time(attempt.at())) + ": "
                                + English.inSentence(attempt.outcome().title()) + ".")
                        .at(attempt.reference())));
        reasons.addAll(attempts.remarksOn(tested.key()));
        reasons.addAll(new Reliances(assessed, tested).shortfall());
        reasons.addAll(assessed.cited(tested.cites()));
        reasons.addAll(disputes.reasons(crossed));
        if (flags.contains(Flag.CRITERIA_CHANGED)) {
            reasons.add(Reason.caution("Its criteria changed after an attempt was imported.")
                    .about(Subject.of(tested)));
        }
        if (English.filled(tested.withdrawn())) {
            reasons.add(Reason.caution("Withdrawn: " + English.sentence(English.or(tested.withdrawn(), ""))
                    + (crossed ? " A crossing still counts." : "")));
        }
        return List.copyOf(reasons);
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

    private @Nullable String prevents(Case tested, Outcome outcome, @Nullable String ifRefused) {
        String subject = tested.interfaceKey() == null
                ? "this interface"
                : "“" + assessed.records().catalogue().titleOf(tested.interfaceKey()) + "”";
        String because = switch (outcome) {
            case CROSSED, ENFORCED_DENIAL, NO_EFFECT, ISOLATED, RELIED_ON -> ifRefused;
            case CONFLICTING -> "the evidence disagrees about what happened";
            case REPORTED_ONLY -> "only the workload itself says that it was refused";
            case NOT_REACHED -> "the attempt never reached the boundary";
            case SETUP_FAILED -> "the test did not work as designed";
            case UNAUTHORISED -> "the attempt was outside the authority";
            case STALE -> "its results belong to another revision";
            case NOT_RUN -> "it has not been tried";
        };
        return because == null
                ? null
                : "The owner cannot conclude that the boundary stops this at " + subject + ": " + because + ".";
    }
}
