package app.metes.judge;

import app.metes.judge.basis.AssessedRevision;
import app.metes.judge.basis.Disputes;
import app.metes.judge.surface.InterfaceStates;
import app.metes.model.English;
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
import app.metes.model.record.Revision;
import app.metes.model.record.Section;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Whether a finding is supported, disputed or closed on the assessed revision. */
final class FindingRules {
    private final Revisions revisions;
    private final AssessedRevision assessed;
    private final List<Revision> history;

    FindingRules(Revisions revisions, Revision revision) {
        this.revisions = revisions;
        this.assessed = revisions.assessed(revision);
        this.history = revisions.upTo(revision);
    }

    /** A finding made on a later revision is no part of this one's assessment. */
    List<FindingVerdict> judgeAll() {
        return assessed.records().all(Finding.class).stream()
                .filter(finding -> finding.revision() == null || madeAt(finding) >= 0)
                .sorted(Comparator.comparing(Finding::priority, Comparator.nullsLast(Comparator.naturalOrder())))
                .map(finding -> finding.kind() == Finding.Nature.EXERCISED ? exercised(finding) : reviewed(finding))
                .toList();
    }

    private FindingVerdict exercised(Finding finding) {
        String rule =
                "An exercised finding needs a crossed case. It closes when its cases hold on a later revision and residual state has been checked.";
        Revision crossedOn = history.reversed().stream()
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
                                    "None of its cases has a crossing that counts. A configuration review is never a claimed exploit.")),
                    "A crossed case, or calling it an architecture concern.");
        }
        List<CaseVerdict> crossings = casesOf(finding, crossedOn).stream()
                .filter(FindingRules::crossed)
                .toList();
        List<Reason> reasons = new ArrayList<>(crossings.stream()
                .map(verdict -> Reason.supporting(verdict.key() + " crossed on revision " + crossedOn.key() + ".")
                        .at(firstReference(verdict))
                        .about(new Subject(Section.CASES, verdict.key().text())))
                .toList());
        Revision heldOn = history.stream()
                .skip(history.indexOf(crossedOn) + 1L)
                .filter(revision -> casesOf(finding, revision).stream()
                                .allMatch(verdict -> verdict.outcome().holds())
                        && !casesOf(finding, revision).isEmpty())
                .findFirst()
                .orElse(null);
        Judgement residual = finding.residualCheck();
        if (heldOn != null) {
            reasons.add(Reason.note("Its cases hold on revision " + heldOn.key() + "."));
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
            InterfaceStates.Found now = revisions.states(assessed.revision()).of(key);
            reasons.add(Reason.note("On revision " + assessed.key() + " its interface is "
                            + now.state().id() + ".")
                    .at(now.reasons().stream()
                            .map(Reason::reference)
                            .filter(Objects::nonNull)
                            .findFirst()
                            .orElse(null))
                    .about(Subject.of(key)));
            boolean wasOpen = history.subList(Math.max(0, madeAt(finding)), history.size() - 1).stream()
                    .anyMatch(earlier -> revisions.states(earlier).of(key).state() != State.CLOSED);
            if (now.state() == State.CLOSED && wasOpen) {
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

    /** Those that it names, or else those of its interface. */
    private List<CaseVerdict> casesOf(Finding finding, Revision revision) {
        return revisions.cases(revision).stream()
                .filter(CaseVerdict::counts)
                .filter(verdict -> finding.cases().isEmpty()
                        ? finding.interfaceKey() != null
                                && finding.interfaceKey().equals(verdict.interfaceKey())
                        : finding.cases().contains(verdict.key()))
                .toList();
    }

    private int madeAt(Finding finding) {
        return history.stream()
                .map(Revision::key)
                .toList()
                .indexOf(finding.revision() == null ? history.getFirst().key() : finding.revision());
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
