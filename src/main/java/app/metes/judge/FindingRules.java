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
import app.metes.model.assessment.LeadVerdict;
import app.metes.model.assessment.Reason;
import app.metes.model.assessment.Subject;
import app.metes.model.assessment.Why;
import app.metes.model.catalogue.InterfaceKey;
import app.metes.model.fact.State;
import app.metes.model.record.Finding;
import app.metes.model.record.Judgement;
import app.metes.model.record.Reference;
import app.metes.model.record.Review;
import app.metes.model.record.Section;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Whether a finding is supported, disputed or closed on the assessed revision. */
final class FindingRules {
    private final Revisions.Worked current;
    private final AssessedRevision assessed;
    private final Answers answers;
    private final List<Revisions.Worked> history;
    private final Map<Key, Map<InterfaceKey, List<CaseResult>>> byInterface = new HashMap<>();

    FindingRules(Revisions.Worked current) {
        this.current = current;
        assessed = current.assessed();
        answers = new Answers(current);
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
                "An exercised finding needs a crossed test. It is fixed by removal when a later revision shows its door gone. Where the door is only shut, residual state must be checked too.";
        Revisions.Worked crossedOn = history.reversed().stream()
                .filter(revision -> resultsOf(finding, revision).stream().anyMatch(Answers::isCrossing))
                .findFirst()
                .orElse(null);
        if (crossedOn == null) {
            boolean setAside = history.stream()
                    .flatMap(revision -> resultsOf(finding, revision).stream())
                    .anyMatch(result -> result.verdict().standing() == CaseVerdict.Standing.SET_ASIDE);
            return verdict(
                    finding,
                    setAside || disputes(finding).setAside() ? Standing.SET_ASIDE : Standing.UNSUPPORTED,
                    rule,
                    List.of(
                            Reason.caution(
                                    "None of its tests has a crossing that counts. A review of the configuration does not show an exploit.")),
                    "A crossed test, or calling it an architecture concern.");
        }
        List<CaseVerdict> crossings = resultsOf(finding, crossedOn).stream()
                .filter(Answers::isCrossing)
                .map(CaseResult::verdict)
                .toList();
        List<Reason> reasons = new ArrayList<>(crossings.stream()
                .map(verdict -> Reason.supporting(verdict.key() + " crossed on revision "
                                + crossedOn.assessed().key() + ".")
                        .at(firstReference(verdict.why().reasons()))
                        .about(new Subject(Section.CASES, verdict.key().text())))
                .toList());
        boolean answered = !crossedOn.equals(current) && everyCrossing(finding, answers::answers);
        boolean gone = answered && everyCrossing(finding, answers::isGone);
        Judgement residual = finding.residualCheck();
        if (gone) {
            reasons.add(removal(crossings.getFirst().interfaceKey()));
        } else if (answered) {
            reasons.add(Reason.note("Its door is shut on revision " + assessed.key() + ".")
                    .coded(Reason.Code.MENDED));
        }
        if (gone && residual == null) {
            reasons.add(Reason.note(
                    "Removal does not undo what was read or written before. Nobody has recorded a check of that."));
        }
        if (residual != null) {
            reasons.addAll(assessed.judged("Residual state was checked", residual));
        }
        if (gone
                || (answered
                        && residual != null
                        && (English.filled(residual.reason()) || assessed.citesEvidence(residual.cites())))) {
            return verdict(finding, Standing.CLOSED, rule, reasons, null);
        }
        boolean disputed = crossings.stream().allMatch(verdict -> verdict.standing() == CaseVerdict.Standing.DISPUTED);
        return stillOpen(
                finding,
                disputed,
                rule,
                reasons,
                answered
                        ? "A recorded check of residual state."
                        : "A later revision that reports the running sandbox without its door. Or one on which the door is shut, and a check of residual state.");
    }

    private boolean everyCrossing(Finding finding, BiPredicate<Revisions.Worked, CaseResult> test) {
        return history.stream()
                .allMatch(then -> resultsOf(finding, then).stream()
                        .filter(Answers::isCrossing)
                        .allMatch(crossing -> test.test(then, crossing)));
    }

    private Reason removal(@Nullable InterfaceKey door) {
        Reason reason = Reason.supporting(
                        "Fixed by removal: revision " + assessed.key() + " shows that its door is gone.")
                .coded(Reason.Code.REMOVED);
        return door == null
                ? reason
                : reason.about(Subject.of(door))
                        .at(firstReference(current.states().of(door).reasons()));
    }

    /** The finding's workloads that had its door on that revision. */
    private static List<String> having(Finding finding, InterfaceKey key, Revisions.Worked then) {
        Workloads workloads = then.assessed().workloads();
        return workloads.scope(finding.workloads()).among(workloads.subjects()).stream()
                .filter(name -> then.states().of(key, name).state() == State.EXPOSED)
                .toList();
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
                    .at(firstReference(now.reasons()))
                    .about(Subject.of(key)));
            boolean wasOpen = history.subList(Math.max(0, madeAt(finding)), history.size() - 1).stream()
                    .anyMatch(earlier -> stateOf(finding, key, earlier) != State.CLOSED);
            List<Revisions.Worked> had = history.stream()
                    .filter(then -> !having(finding, key, then).isEmpty())
                    .toList();
            boolean unseen = had.stream()
                    .anyMatch(then -> having(finding, key, then).stream()
                            .anyMatch(name -> answers.answeringFor(then, name).isEmpty()));
            if (state == State.CLOSED && wasOpen && !unseen) {
                if (!had.isEmpty()
                        && had.stream().allMatch(then -> answers.isGone(then, key, having(finding, key, then)))) {
                    reasons.add(removal(key));
                }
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
        Standing undisputed =
                disputes(finding).setAside() ? Standing.SET_ASIDE : isAccepted ? Standing.ACCEPTED : Standing.OPEN;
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
                blocks(finding, standing),
                new Why(rule, all, wouldChange));
    }

    /** The owner's acceptance lifts only what is rated below high. */
    private boolean blocks(Finding finding, Standing standing) {
        Finding.Severity severity = finding.severity();
        boolean grave = severity != null && severity.compareTo(Finding.Severity.HIGH) <= 0;
        if (standing == Standing.CLOSED || standing == Standing.SET_ASIDE) {
            return false;
        }
        return grave
                || finding.contradictsClaim()
                || ((standing != Standing.ACCEPTED || severity == null)
                        && (finding.material() || liftsBadNews(finding)));
    }

    /** A signal or an advisory that became a finding stops blocking a pass, so the finding must. */
    private boolean liftsBadNews(Finding finding) {
        Set<Key> lifted = assessed.records().all(Review.class).stream()
                .filter(review -> finding.key().equals(review.finding()))
                .map(Review::key)
                .collect(Collectors.toSet());
        return !lifted.isEmpty()
                && history.stream()
                        .anyMatch(revision -> revision.signals().observed().stream()
                                        .flatMap(signal -> signal.groups().stream())
                                        .anyMatch(group -> lifted.contains(group.key()))
                                || revision.leads().stream()
                                        .anyMatch(lead -> lead.origin() == LeadVerdict.Origin.ADVISORY
                                                && (lifted.contains(lead.key()) || lifted.contains(lead.group()))));
    }

    private Disputes disputes(Finding finding) {
        return new Disputes(assessed.disagreementsAbout(finding.key(), finding.interfaceKey()));
    }

    /** In the workloads that it names. One that the revision no longer has settles nothing. */
    private static State stateOf(Finding finding, InterfaceKey key, Revisions.Worked revision) {
        Workloads workloads = revision.assessed().workloads();
        boolean allThere = finding.workloads().stream()
                .allMatch(name -> workloads.called(name).isPresent());
        return workloads.meantBy(allThere ? finding.workloads() : List.of()).stream()
                .map(name -> revision.doors().of(key, name).presence().state())
                .min(Comparator.naturalOrder())
                .orElseThrow();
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
        return own.toList();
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

    private static @Nullable Reference firstReference(List<Reason> reasons) {
        return reasons.stream()
                .map(Reason::reference)
                .filter(Objects::nonNull)
                .findFirst()
                .orElse(null);
    }
}
