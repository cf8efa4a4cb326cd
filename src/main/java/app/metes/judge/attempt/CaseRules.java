package app.metes.judge.attempt;

import app.metes.judge.basis.AssessedRevision;
import app.metes.judge.basis.CaseResult;
import app.metes.judge.basis.Disputes;
import app.metes.judge.basis.Workloads;
import app.metes.judge.surface.Fit;
import app.metes.judge.surface.InterfaceStates;
import app.metes.model.English;
import app.metes.model.Key;
import app.metes.model.NaturalOrder;
import app.metes.model.assessment.AttemptVerdict;
import app.metes.model.assessment.CaseVerdict;
import app.metes.model.assessment.CaseVerdict.Flag;
import app.metes.model.assessment.HostRecord;
import app.metes.model.assessment.Reason;
import app.metes.model.assessment.Subject;
import app.metes.model.assessment.Why;
import app.metes.model.catalogue.InterfaceKey;
import app.metes.model.fact.State;
import app.metes.model.record.Case;
import app.metes.model.record.Clearance;
import app.metes.model.record.MatchReview;
import app.metes.model.record.Outcome;
import app.metes.model.record.Purge;
import java.time.Instant;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Gives each case of a revision the outcome that stands among its attempts in each workload, and the worst as its own. */
public final class CaseRules {
    /** Among a case's reasons. Its list of attempts has them all. */
    private static final int MOST_OTHER_ATTEMPTS = 20;

    /** Stands for the workload of an attempt that cannot be placed in one. */
    public static final String UNPLACED = "*";

    /** Of those that hold, one that fits stands over one that does not. */
    private static final Comparator<Standing> STANDS_FIRST = Comparator.comparing(
                    (Standing one) -> one.outcome().holds() ? Outcome.ENFORCED_DENIAL : one.outcome())
            .thenComparing(one -> one.misfit() != null)
            .thenComparing(Standing::outcome)
            .thenComparing(one -> one.flags().size());

    private final AssessedRevision assessed;
    private final Attempts attempts;
    private final Freshness freshness;
    private final InterfaceStates states;
    private final History history;
    private final HostRecords hostRecords;
    private final Fit fit;
    private final Map<Key, List<AssessedRevision.Frozen<Purge.FrozenCase>>> frozen;

    private record Standing(
            Outcome outcome, Why why, @Nullable String misfit, Set<Flag> flags) {
        CaseResult.Trial trial() {
            return new CaseResult.Trial(outcome, misfit, flags.contains(Flag.FITS_ON_AUTHORS_WORD));
        }
    }

    public CaseRules(Attempts attempts, Freshness freshness, InterfaceStates states, History history) {
        assessed = attempts.assessed();
        this.attempts = attempts;
        this.freshness = freshness;
        this.states = states;
        this.history = history;
        hostRecords = new HostRecords(assessed, attempts);
        fit = new Fit(assessed, states);
        frozen = assessed.frozen(Purge::cases).stream()
                .collect(Collectors.groupingBy(left -> left.value().key()));
    }

    /** @param assigned the signs of a crossing that a reviewer assigned to it */
    public CaseResult judge(Case tested, List<Reason> assigned) {
        Clearance clearance = Clearance.granted(assessed.records(), assessed.revision(), tested);
        Map<String, Standing> best = new TreeMap<>(NaturalOrder::compare);
        BiConsumer<@Nullable String, Standing> offer = (workload, standing) -> best.merge(
                workload == null ? UNPLACED : workload,
                standing,
                (one, other) -> STANDS_FIRST.compare(one, other) <= 0 ? one : other);
        Map<String, Optional<String>> misfits = new HashMap<>();
        Function<@Nullable String, Optional<String>> misfit = workload -> misfits.computeIfAbsent(
                workload == null ? likeliest(tested) : workload, name -> fit.misfit(tested, name, false));
        Map<Instant, Outcome> frozenAt = offerFrozen(tested, misfit, offer);
        List<AttemptVerdict> tried = new ArrayList<>();
        for (Attempt attempt : attempts.of(tested.key())) {
            AttemptFacts facts = new AttemptFacts(
                    assessed,
                    attempt,
                    hostRecords.of(attempt),
                    attempts.witnessesOf(attempt),
                    clearance,
                    freshness,
                    states);
            AttemptVerdict verdict = AttemptRules.judge(facts);
            tried.add(verdict);
            if (outlives(verdict, frozenAt.get(attempt.at()))) {
                offer.accept(attempt.workload(), standing(facts, verdict, misfit.apply(attempt.workload())));
            }
        }
        offerReliance(tested, offer);
        if (!assigned.isEmpty()) {
            Why why = new Why(
                    "A reviewer assigned a sign of a crossing to this case.",
                    assigned,
                    "Mend the boundary and retest on a new revision.");
            offer.accept(attempts.place(tested, null), new Standing(Outcome.CROSSED, why, null, Set.of()));
        }
        if (best.isEmpty()) {
            offer.accept(attempts.place(tested, null), untried(tested, misfit.apply(null)));
        }
        return result(tested, best, tried, clearance);
    }

    private CaseResult result(
            Case tested, Map<String, Standing> best, List<AttemptVerdict> tried, Clearance clearance) {
        Standing unplaced = best.remove(UNPLACED);
        Outcome everywhere =
                unplaced != null && unplaced.outcome().compareTo(Outcome.CONFLICTING) <= 0 ? unplaced.outcome() : null;
        List<Standing> deciding = new ArrayList<>(best.values());
        if (unplaced != null && (everywhere != null || deciding.isEmpty())) {
            deciding.add(unplaced);
        }
        Standing worst = Collections.min(
                deciding,
                Comparator.comparing((Standing one) -> one.outcome().holds())
                        .thenComparing(one -> one.outcome().holds() && one.misfit() == null)
                        .thenComparing(Standing::outcome));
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
        String next = misfit == null
                ? worst.why().wouldChange()
                : "Change the case so that it examines its interface, and run it again.";
        CaseVerdict verdict = new CaseVerdict(
                tested.key(),
                English.or(tested.title(), "Untitled case"),
                tested.interfaceKey(),
                outcome,
                counts,
                !clearance.authorities().isEmpty(),
                List.copyOf(flags),
                withdrawn ? null : prevents(tested, outcome, misfit != null),
                named.stream()
                        .map(name -> new CaseVerdict.InWorkload(
                                name,
                                trials.getOrDefault(name, CaseResult.Trial.UNTRIED)
                                        .outcome()))
                        .toList(),
                List.copyOf(tried),
                new Why(
                        worst.why().rule(),
                        Stream.concat(
                                        reasons(tested, worst, misfit, flags, tried, disputes).stream(),
                                        misfit == null ? unfitElsewhere(best) : Stream.empty())
                                .toList(),
                        withdrawn ? null : next));
        return new CaseResult(
                tested, verdict, trials, everywhere, assessed.workloads().meantBy(tested.workloads()));
    }

    private static Stream<Reason> unfitElsewhere(Map<String, Standing> best) {
        return best.entrySet().stream()
                .filter(one -> one.getValue().misfit() != null
                        && one.getValue().outcome().holds())
                .limit(1)
                .map(one -> Reason.caution("It holds nothing in " + one.getKey() + ". "
                                + one.getValue().misfit())
                        .coded(Reason.Code.UNFIT_ELSEWHERE));
    }

    private Standing standing(AttemptFacts facts, AttemptVerdict verdict, Optional<String> misfit) {
        Attempt attempt = facts.attempt();
        Outcome outcome = verdict.outcome();
        List<HostRecord> records = (outcome == Outcome.ENFORCED_DENIAL ? facts.denials() : facts.matches())
                .stream()
                        .map(HostRecords.Match::record)
                        .filter(record -> record.review() != MatchReview.Decision.REJECT)
                        .toList();
        boolean witnessed = outcome == Outcome.NO_EFFECT || outcome == Outcome.ISOLATED;
        Set<Flag> flags = EnumSet.noneOf(Flag.class);
        flag(flags, Flag.WITHOUT_AUTHORITY, outcome == Outcome.CROSSED && !verdict.authorised());
        flag(
                flags,
                Flag.WEAK_MATCH,
                !witnessed && !records.isEmpty() && records.stream().allMatch(HostRecord::weak));
        flag(flags, Flag.WITNESS_ONLY, witnessed && records.stream().allMatch(HostRecord::weak));
        flag(flags, Flag.ASSESSORS_WORD, restsOnWord(attempt, verdict));
        flag(flags, Flag.FITS_ON_AUTHORS_WORD, Fit.restsOnAuthor(attempt.tested(), false));
        return new Standing(
                outcome,
                verdict.why(),
                misfit.or(() -> outcome.holds() ? DenialCause.wrong(facts) : Optional.empty())
                        .orElse(null),
                flags);
    }

    /** @return the frozen outcome at the time of each attempt that it covers */
    private Map<Instant, Outcome> offerFrozen(
            Case tested,
            Function<@Nullable String, Optional<String>> misfit,
            BiConsumer<@Nullable String, Standing> offer) {
        Map<Instant, Outcome> covered = new HashMap<>();
        Set<@Nullable String> taken = new HashSet<>();
        for (AssessedRevision.Frozen<Purge.FrozenCase> left : frozen.getOrDefault(tested.key(), List.of())) {
            Purge.FrozenCase value = left.value();
            String workload = attempts.place(tested, value.workload());
            if (taken.add(workload) || value.outcome() == Outcome.CROSSED) {
                value.attempts().forEach(at -> covered.putIfAbsent(at, value.outcome()));
                boolean relied = value.outcome() == Outcome.RELIED_ON;
                Optional<String> unfit = misfit.apply(workload)
                        .filter(_ -> !relied)
                        .or(() -> Optional.of("It did not examine its interface when its evidence was purged.")
                                .filter(_ -> value.unfit()));
                Why why = new Why(
                        "Purged evidence leaves its last verdict frozen.", List.of(left.reason()), "A new attempt.");
                offer.accept(
                        workload,
                        new Standing(
                                value.outcome(),
                                why,
                                unfit.orElse(null),
                                Fit.restsOnAuthor(tested, relied) ? Set.of(Flag.FITS_ON_AUTHORS_WORD) : Set.of()));
            }
        }
        return covered;
    }

    /** An earlier record holds only for the workloads that the case names, or for the only one. */
    private void offerReliance(Case tested, BiConsumer<@Nullable String, Standing> offer) {
        new Reliances(assessed, tested).settles().ifPresent(why -> {
            LocalDate dated = Objects.requireNonNull(
                    Objects.requireNonNull(tested.reliesOn()).dated());
            Optional<String> outdated = Optional.of(
                            "It crossed after the date of the record that it relies on. It must be run again.")
                    .filter(_ -> history.crossedAfter(tested, dated));
            for (String written : tested.workloads().isEmpty() ? List.of("") : tested.workloads()) {
                String workload = attempts.place(tested, written);
                Optional<String> misfit = fit.misfit(tested, workload == null ? likeliest(tested) : workload, true)
                        .or(() -> outdated);
                offer.accept(
                        workload,
                        new Standing(
                                Outcome.RELIED_ON,
                                why,
                                misfit.orElse(null),
                                Set.of(Flag.NOT_RETESTED, Flag.FITS_ON_AUTHORS_WORD)));
            }
        });
    }

    /** What is left of a frozen attempt's evidence is judged again only where it could make a held case worse. */
    private static boolean outlives(AttemptVerdict attempt, @Nullable Outcome frozenAs) {
        return frozenAs == null || (frozenAs.holds() && attempt.outcome().compareTo(Outcome.CONFLICTING) <= 0);
    }

    /** The workload against which to check the fit of a case that was tried in none: the first that has its interface. */
    private String likeliest(Case tested) {
        Workloads workloads = assessed.workloads();
        InterfaceKey key = tested.interfaceKey();
        Set<String> meant = workloads.meantBy(tested.workloads());
        return workloads.subjects().stream()
                .filter(name -> key != null
                        && meant.contains(name)
                        && states.of(key, name).state() == State.EXPOSED)
                .findFirst()
                .orElse(workloads.subjects().getFirst());
    }

    private Standing untried(Case tested, Optional<String> misfit) {
        List<Key> others = history.triedOn(tested);
        String run = "Run the case on revision " + assessed.key() + ", or have a reviewer rely on an earlier record.";
        Why why = others.isEmpty()
                ? new Why("A case with no attempt has not been run.", List.of(), run)
                : new Why(
                        "An attempt on another revision says nothing of this one.",
                        List.of(Reason.supporting("It was tried only on " + English.list(others) + ".")),
                        run);
        return new Standing(others.isEmpty() ? Outcome.NOT_RUN : Outcome.STALE, why, misfit.orElse(null), Set.of());
    }

    private Set<Flag> flags(Case tested, List<Standing> deciding, Standing worst, @Nullable String misfit) {
        Set<Flag> flags = EnumSet.noneOf(Flag.class);
        deciding.stream()
                .filter(one -> one.outcome().holds() || one.outcome() == worst.outcome())
                .forEach(one -> flags.addAll(one.flags()));
        if (misfit != null || !worst.outcome().holds()) {
            flags.remove(Flag.FITS_ON_AUTHORS_WORD);
        }
        flag(flags, Flag.DOES_NOT_FIT, misfit != null);
        flag(flags, Flag.CRITERIA_CHANGED, attempts.criteriaChanged(tested.key()));
        flag(flags, Flag.EVIDENCE_PURGED, frozen.containsKey(tested.key()));
        flag(
                flags,
                Flag.UNCHANGED_RETEST,
                worst.outcome().holds() && misfit == null && history.crossedUnchanged(tested));
        return flags;
    }

    private List<Reason> reasons(
            Case tested,
            Standing standing,
            @Nullable String misfit,
            Set<Flag> flags,
            List<AttemptVerdict> tried,
            Disputes disputes) {
        List<Reason> reasons = new ArrayList<>(standing.why().reasons());
        boolean crossed = standing.outcome() == Outcome.CROSSED;
        if (misfit != null) {
            reasons.add(Reason.caution(misfit).coded(Reason.Code.DOES_NOT_FIT));
        }
        if (flags.contains(Flag.FITS_ON_AUTHORS_WORD)) {
            reasons.add(Reason.note("Its author says that it examines this interface"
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

    private boolean restsOnWord(Attempt attempt, AttemptVerdict verdict) {
        return (attempt.byHand() != null
                        && !assessed.citesEvidence(attempt.byHand().cites()))
                || verdict.witnesses().stream().anyMatch(sighting -> sighting.reference() == null)
                || verdict.hostRecords().stream().anyMatch(record -> record.review() != null);
    }

    private static void flag(Set<Flag> flags, Flag flag, boolean applies) {
        if (applies) {
            flags.add(flag);
        }
    }

    private @Nullable String prevents(Case tested, Outcome outcome, boolean unfit) {
        String subject = tested.interfaceKey() == null
                ? "this interface"
                : "“" + assessed.records().catalogue().titleOf(tested.interfaceKey()) + "”";
        String because = switch (outcome) {
            case CROSSED, ENFORCED_DENIAL, NO_EFFECT, ISOLATED, RELIED_ON ->
                unfit ? "the case does not examine it" : null;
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
