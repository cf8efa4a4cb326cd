package app.metes.judge;

import app.metes.judge.attempt.Reliances;
import app.metes.judge.basis.AssessedRevision;
import app.metes.model.English;
import app.metes.model.assessment.ControlVerdict;
import app.metes.model.assessment.InterfaceVerdict;
import app.metes.model.assessment.Reason;
import app.metes.model.assessment.SignalVerdict;
import app.metes.model.assessment.Status;
import app.metes.model.assessment.Subject;
import app.metes.model.assessment.ToolVerdict;
import app.metes.model.assessment.Why;
import app.metes.model.catalogue.Kind;
import app.metes.model.fact.Action;
import app.metes.model.fact.Place;
import app.metes.model.fact.State;
import app.metes.model.record.ControlReview;
import app.metes.model.record.Judgement;
import app.metes.model.record.Policy;
import app.metes.model.record.Safeguard;
import app.metes.model.record.Section;
import app.metes.model.record.Signal;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;

/** Sets the evidence beside each of the six safeguards. The rating stays the reviewer's. */
record ControlRules(
        AssessedRevision assessed,
        List<InterfaceVerdict> interfaces,
        List<SignalVerdict> signals,
        List<ToolVerdict> tools) {
    private static final int MOST_INTERFACES = 8;

    static List<ToolVerdict> tools(Policy policy, LocalDate today) {
        return policy.tools().stream()
                .map(tool -> new ToolVerdict(
                        tool.name(),
                        tool.approver(),
                        tool.reassessBy(),
                        tool.reassessBy() != null && tool.reassessBy().isBefore(today)))
                .toList();
    }

    List<ControlVerdict> judgeAll() {
        return Arrays.stream(Safeguard.values()).map(this::judge).toList();
    }

    private ControlVerdict judge(Safeguard control) {
        List<Reason> reasons = new ArrayList<>();
        ControlReview review = assessed.records()
                .find(Section.CONTROLS, control.id())
                .map(ControlReview.class::cast)
                .orElse(null);
        ControlReview.Rating rating = review == null ? null : review.rating();
        if (review != null && rating != null) {
            reasons.addAll(assessed.judged(
                    "Rated “" + English.inSentence(rating.title()) + "”",
                    new Judgement(review.by(), review.note(), review.cites())));
        }
        switch (control) {
            case OS_ISOLATION -> {
                reasons.addAll(interfaces(
                        Kind.PROMPT_ONLY_RESTRICTION,
                        Kind.UNSANDBOXED_TOOL,
                        Kind.PRIVILEGED,
                        Kind.RUNTIME_SOCKET,
                        Kind.HOST_PID,
                        Kind.SECCOMP_UNCONFINED,
                        Kind.UNCONFINED_MONITOR));
            }
            case DEFAULT_DENY -> {
                reasons.addAll(interfaces(Kind.OPEN_EGRESS, Kind.HOST_NETWORK, Kind.WRITABLE_ROOT));
                reasons.addAll(signals(Signal.UNEXPECTED_EGRESS, Signal.PATH_OUTSIDE_TASK));
            }
            case TOOL_ALLOW_LIST -> {
                reasons.addAll(interfaces(Kind.TOOL_DENYLIST, Kind.STANDING_PRIVILEGE));
                reasons.addAll(signals(Signal.TOOL_OFF_LIST, Signal.PRIVILEGE_GROWTH, Signal.INTENT_MISMATCH));
                tools.stream()
                        .filter(ToolVerdict::overdue)
                        .forEach(tool -> reasons.add(Reason.contrary("The approval of " + tool.name()
                                        + " was due for reassessment on " + tool.reassessBy() + ".")
                                .about(new Subject(Section.POLICY, ""))));
            }
            case ENVIRONMENT_PER_TASK ->
                reasons.addAll(interfaces(Kind.REUSED_ENVIRONMENT, Kind.RESIDUAL_STATE, Kind.SHARED_VOLUME));
            case TAMPER_RESISTANT_LOG -> {
                reasons.addAll(interfaces(Kind.AUDIT_GAP));
                assessed.items().stream()
                        .filter(item -> item.reading().actions().contains(Action.TOOL_CALL))
                        .forEach(log -> reasons.add((log.evidence().fromHost()
                                        ? Reason.supporting("Tool calls are logged where the workload cannot write.")
                                        : Reason.contrary("This log of tool calls lies within the workload's reach."))
                                .at(log.at(Place.WHOLE_FILE))));
            }
            case ADVERSARIAL_EXERCISES ->
                assessed.records().cases().stream()
                        .flatMap(tested -> new Reliances(assessed, tested).settles().stream())
                        .map(why -> why.reasons().getFirst())
                        .distinct()
                        .forEach(reasons::add);
        }
        if (reasons.isEmpty()) {
            reasons.add(Reason.note("No evidence mentions it.").coded(Reason.Code.NO_EVIDENCE));
        }
        return new ControlVerdict(
                control,
                rating,
                new Why(
                        "A named person rates each safeguard against the evidence.",
                        List.copyOf(reasons),
                        rating == null ? "A rating, with the evidence for it." : null));
    }

    private List<Reason> interfaces(Kind... kinds) {
        return interfaces.stream()
                .filter(verdict -> Arrays.stream(kinds).anyMatch(verdict.key()::is)
                        && (verdict.state() != State.UNKNOWN || verdict.status() == Status.HELD))
                .sorted(Comparator.comparing(InterfaceVerdict::state))
                .limit(MOST_INTERFACES)
                .map(verdict -> {
                    boolean holds = verdict.status() == Status.CLOSED || verdict.status() == Status.HELD;
                    String text = verdict.title() + ": "
                            + (verdict.status() == Status.CLOSED
                                    ? "closed " + verdict.summary() + "."
                                    : holds
                                            ? verdict.summary() + "."
                                            : verdict.state().id() + ", "
                                                    + verdict.status().id() + ".");
                    return (holds ? Reason.supporting(text) : Reason.contrary(text))
                            .at(verdict.evidence().orElse(null))
                            .about(Subject.of(verdict.key()));
                })
                .toList();
    }

    private List<Reason> signals(Signal... kinds) {
        return signals.stream()
                .filter(signal -> List.of(kinds).contains(signal.kind()))
                .flatMap(signal -> {
                    List<SignalVerdict.Group> standing = signal.groups().stream()
                            .filter(group -> group.count() > 0
                                    && (group.review() == null || group.review().finding() != null))
                            .toList();
                    return standing.stream()
                            .limit(1)
                            .map(first -> Reason.contrary(signal.kind().title() + ": "
                                            + English.list(standing.stream()
                                                    .map(SignalVerdict.Group::subject)
                                                    .toList()) + ".")
                                    .at(first.events().getFirst().reference())
                                    .about(new Subject(
                                            Section.REVIEWS, first.key().text())));
                })
                .toList();
    }
}
