package app.metes.judge;

import app.metes.judge.basis.AssessedRevision;
import app.metes.judge.basis.CaseResult;
import app.metes.judge.basis.Disputes;
import app.metes.judge.basis.Workloads;
import app.metes.judge.surface.InterfaceStates;
import app.metes.model.English;
import app.metes.model.Key;
import app.metes.model.assessment.CaseVerdict;
import app.metes.model.assessment.FindingVerdict;
import app.metes.model.assessment.FindingVerdict.Standing;
import app.metes.model.assessment.Reason;
import app.metes.model.assessment.Subject;
import app.metes.model.assessment.Why;
import app.metes.model.catalogue.InterfaceKey;
import app.metes.model.fact.State;
import app.metes.model.record.Finding;
import app.metes.model.record.Judgement;
import app.metes.model.record.Outcome;
import app.metes.model.record.Reference;
import app.metes.model.record.Section;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Whether a finding is supported, disputed or closed on the assessed revision. */
final class FindingRules {
    private final Revisions.Worked current;
    private final AssessedRevision assessed;
    private final List<Revisions.Worked> history;
    private final Map<Key, Map<InterfaceKey, List<CaseResult>>> byInterface = new HashMap<>();

    FindingRules(Revisions.Worked current) {
        this.current = current;
        assessed = current.assessed();
        history = Stream.concat(current.earlier().stream(), Stream.of(current)).toList();
    }

    /** The worst first. A finding made on a later revision is no part of this one's assessment. */
    List<FindingVerdict> judgeAll() {
        return assessed.records().all(Finding.class).stream()
                .filter(finding -> madeAt(finding) >= 0)
                .sorted(Comparator.comparing(
                                Finding::severity, Comparator.nullsLast(Comparator.<Finding.Severity>naturalOrder()))
                        .thenComparing(Finding::priority, Comparator.nullsLast(Comparator.naturalOrder())))
                .map(finding -> finding.kind() == Finding.Nature.EXERCISED ? exercised(finding) : reviewed(finding))
                .toList();
    }

    private FindingVerdict exercised(Finding finding) {
        String rule =
                "An exercised finding needs a crossed case. It closes when its cases hold on a later revision and residual state has been checked.";
        Revisions.Worked crossedOn = history.reversed().stream()
                .filter(revision -> casesOf(finding, revision).stream().anyMatch(FindingRules::crossed))
                .findFirst()
                .orElse(null);
        if (crossedOn == null) {
            return verdict(
                    finding,
                    Standing.UNSUPPORTED,
                    rule,
                    List.of(
                            Reason.caution(
                                    "None of its cases has a crossing that counts. A review of the configuration does not show an exploit.")),
                    "A crossed case, or calling it an architecture concern.");
        }
        List<CaseVerdict> crossings = casesOf(finding, crossedOn).stream()
                .filter(FindingRules::crossed)
                .toList();
        List<Reason> reasons = new ArrayList<>(crossings.stream()
                .map(verdict -> Reason.supporting(verdict.key() + " crossed on revision "
                                + crossedOn.assessed().key() + ".")
                        .at(firstReference(verdict))
                        .about(new Subject(Section.CASES, verdict.key().text())))
                .toList());
        Revisions.Worked heldOn = history.stream()
                .skip(history.indexOf(crossedOn) + 1L)
                .filter(revision -> holdAgain(finding, crossedOn, revision))
                .findFirst()
                .orElse(null);
        Judgement residual = finding.residualCheck();
        if (heldOn != null) {
            reasons.add(Reason.note(
                            "Its cases hold on revision " + heldOn.assessed().key() + ".")
                    .coded(Reason.Code.MENDED));
        }
        if (residual != null) {
            reasons.addAll(assessed.judged("Residual state was checked", residual));
        }
        if (heldOn != null
                && residual != null
                && (English.filled(residual.reason()) || assessed.citesEvidence(residual.cites()))) {
            return verdict(finding, Standing.CLOSED, rule, reasons, null);
        }
        boolean disputed = crossings.stream().allMatch(verdict -> verdict.standing() == CaseVerdict.Standing.DISPUTED);
        return stillOpen(
                finding,
                disputed,
                rule,
                reasons,
                heldOn == null
                        ? "Its cases holding on a later revision, and a check of residual state."
                        : "A recorded check of residual state.");
    }

    private FindingVerdict reviewed(Finding finding) {
        String rule = "It closes when a later revision shows its interface closed, or on cited evidence with a reason.";
        List<Reason> reasons = new ArrayList<>();
        InterfaceKey key = finding.interfaceKey();
        if (key != null) {
            InterfaceStates.Found now = current.states().of(key);
            State state = stateOf(finding, key, current);
            reasons.add(Reason.of(
                            state == State.EXPOSED ? Reason.Stance.SUPPORTING : Reason.Stance.NOTE,
                            "On revision " + assessed.key() + " its interface is " + state.id() + ".")
                    .at(now.reasons().stream()
                            .map(Reason::reference)
                            .filter(Objects::nonNull)
                            .findFirst()
                            .orElse(null))
                    .about(Subject.of(key)));
            boolean wasOpen = history.subList(Math.max(0, madeAt(finding)), history.size() - 1).stream()
                    .anyMatch(earlier -> stateOf(finding, key, earlier) != State.CLOSED);
            // To leave a workload out of the assessment mends nothing in it.
            boolean leftOut = history.stream()
                    .anyMatch(earlier -> earlier.assessed().workloads().assessed().stream()
                            .anyMatch(name -> assessed.workloads().isLeftOut(name)
                                    && earlier.states().of(key, name).state() == State.EXPOSED
                                    && (finding.workloads().isEmpty()
                                            || earlier.assessed()
                                                    .workloads()
                                                    .meantBy(finding.workloads())
                                                    .contains(name))));
            if (state == State.CLOSED && wasOpen && !leftOut) {
                return verdict(finding, Standing.CLOSED, rule, reasons, null);
            }
        }
        Judgement closed = finding.closed();
        if (closed != null) {
            boolean grounded = English.filled(closed.reason()) && assessed.citesEvidence(closed.cites());
            reasons.addAll(assessed.judged(
                    grounded ? "Closed" : "Closing takes both a reason and imported evidence. It was proposed",
                    closed));
            if (grounded) {
                return verdict(finding, Standing.CLOSED, rule, reasons, null);
            }
        }
        return stillOpen(
                finding,
                false,
                rule,
                reasons,
                "A later revision in which its interface is closed, or cited evidence with a reason.");
    }

    private FindingVerdict stillOpen(
            Finding finding, boolean crossingDisputed, String rule, List<Reason> reasons, String wouldChange) {
        Finding.Acceptance accepted = finding.accepted();
        boolean isAccepted = accepted != null && English.filled(accepted.reason()) && accepted.reviewBy() != null;
        if (accepted != null) {
            reasons.add(
                    isAccepted
                            ? Reason.note(English.or(accepted.by(), "The owner") + " accepts the risk until "
                                    + accepted.reviewBy() + ", which changes no outcome: "
                                    + English.sentence(English.or(accepted.reason(), "")))
                            : Reason.caution("Accepting the risk takes a reason and a date for review."));
        }
        Standing undisputed = isAccepted ? Standing.ACCEPTED : Standing.OPEN;
        return verdict(
                finding,
                crossingDisputed || disputes(finding).open() ? Standing.DISPUTED : undisputed,
                rule,
                reasons,
                wouldChange);
    }

    private FindingVerdict verdict(
            Finding finding, Standing standing, String rule, List<Reason> reasons, @Nullable String wouldChange) {
        List<Reason> all = Stream.of(
                        reasons,
                        assessed.cited(finding.cites()),
                        disputes(finding).reasons(false))
                .flatMap(List::stream)
                .toList();
        return new FindingVerdict(
                finding.key(),
                English.or(finding.title(), "Untitled finding"),
                finding.severity(),
                standing,
                new Why(rule, all, wouldChange));
    }

    private Disputes disputes(Finding finding) {
        return new Disputes(assessed.disagreementsAbout(finding.key(), finding.interfaceKey()));
    }

    /** In the workloads that it names. One that the revision no longer has settles nothing. */
    private static State stateOf(Finding finding, InterfaceKey key, Revisions.Worked revision) {
        Workloads workloads = revision.assessed().workloads();
        return finding.workloads().isEmpty()
                        || finding.workloads().stream()
                                .anyMatch(name -> workloads.called(name).isEmpty())
                ? revision.states().of(key).state()
                : workloads.meantBy(finding.workloads()).stream()
                        .map(name -> revision.states().of(key, name).state())
                        .min(Comparator.naturalOrder())
                        .orElseThrow();
    }

    /** Its cases must all hold, and one of them in each workload where one crossed. */
    private boolean holdAgain(Finding finding, Revisions.Worked crossedOn, Revisions.Worked later) {
        List<CaseResult> now = resultsOf(finding, later);
        Set<String> crossedIn = resultsOf(finding, crossedOn).stream()
                .flatMap(result -> result.trials().entrySet().stream())
                .filter(trial -> trial.getValue().outcome() == Outcome.CROSSED
                        && later.assessed().workloads().described().contains(trial.getKey()))
                .map(Map.Entry::getKey)
                .collect(Collectors.toSet());
        return !now.isEmpty()
                && now.stream()
                        .allMatch(result ->
                                result.holdsSomewhere() && result.verdict().holds())
                && crossedIn.stream()
                        .allMatch(name ->
                                now.stream().anyMatch(result -> result.in(name).holds()));
    }

    private List<CaseVerdict> casesOf(Finding finding, Revisions.Worked revision) {
        return resultsOf(finding, revision).stream().map(CaseResult::verdict).toList();
    }

    /** Those that it names, or else those of its interface. */
    private List<CaseResult> resultsOf(Finding finding, Revisions.Worked revision) {
        Stream<CaseResult> own = finding.cases().isEmpty()
                ? byInterface
                        .computeIfAbsent(
                                revision.assessed().key(),
                                _ -> revision.cases().values().stream()
                                        .filter(result -> result.tested().interfaceKey() != null)
                                        .collect(Collectors.groupingBy(result -> Objects.requireNonNull(
                                                result.tested().interfaceKey()))))
                        .getOrDefault(finding.interfaceKey(), List.of())
                        .stream()
                : finding.cases().stream().distinct().map(revision.cases()::get).filter(Objects::nonNull);
        return own.filter(result -> result.verdict().counts()).toList();
    }

    /** One that names a revision which is no part of the history counts from the start, so that it cannot drop out. */
    private int madeAt(Finding finding) {
        Key revision = finding.revision();
        return revision == null || assessed.records().isOption(revision) && !revision.equals(assessed.key())
                ? 0
                : history.stream()
                        .map(worked -> worked.assessed().key())
                        .toList()
                        .indexOf(revision);
    }

    private static boolean crossed(CaseVerdict verdict) {
        return verdict.outcome() == Outcome.CROSSED;
    }

    private static @Nullable Reference firstReference(CaseVerdict verdict) {
        return verdict.why().reasons().stream()
                .map(Reason::reference)
                .filter(Objects::nonNull)
                .findFirst()
                .orElse(null);
    }
}
