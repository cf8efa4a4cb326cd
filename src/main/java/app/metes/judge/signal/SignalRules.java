package app.metes.judge.signal;

import app.metes.judge.attempt.HostRecords;
import app.metes.judge.basis.AssessedRevision;
import app.metes.judge.match.ResourceNames;
import app.metes.model.Digests;
import app.metes.model.English;
import app.metes.model.Key;
import app.metes.model.Product;
import app.metes.model.assessment.AttemptVerdict;
import app.metes.model.assessment.CaseVerdict;
import app.metes.model.assessment.SignalVerdict;
import app.metes.model.assessment.UnobservableSignal;
import app.metes.model.fact.Action;
import app.metes.model.fact.Place;
import app.metes.model.fact.Span;
import app.metes.model.record.Case;
import app.metes.model.record.Clearance;
import app.metes.model.record.Fixture;
import app.metes.model.record.Policy;
import app.metes.model.record.Purge;
import app.metes.model.record.Reference;
import app.metes.model.record.Review;
import app.metes.model.record.Signal;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The six signals over all the logs of a revision. */
public final class SignalRules {
    private static final int DEFAULT_FAILURE_THRESHOLD = 5;
    private static final int MOST_EVENTS = 10;

    private final AssessedRevision assessed;
    private final Policy policy;
    private final Map<Signal, Map<String, SignalVerdict.Group>> groups = new EnumMap<>(Signal.class);

    public SignalRules(AssessedRevision assessed, List<CaseVerdict> cases) {
        this.assessed = assessed;
        this.policy = assessed.records().policy();
        List<AssessedRevision.Item> logs =
                assessed.items().stream().filter(AssessedRevision.Item::isLog).toList();
        List<StatedIntent> toolCalls = logs.stream()
                .filter(log -> log.reading().actions().contains(Action.TOOL_CALL))
                .flatMap(log ->
                        assessed
                                .lookup()
                                .ask(log.evidence(), new ToolCallQuestion(Product.RULES_VERSION))
                                .calls()
                                .stream()
                                .map(call -> call.plus(log.evidence().offset())))
                .toList();
        List<SignalQuestion.ApprovedAttempt> attempts = approvedAttempts(cases);
        logs.forEach(log -> take(log, assessed.lookup().ask(log.evidence(), question(log, attempts, toolCalls))));
        assessed.frozen(Purge::signals).forEach(this::take);
    }

    public List<SignalVerdict> observed() {
        return groups.entrySet().stream()
                .map(signal -> new SignalVerdict(
                        signal.getKey(),
                        signal.getValue().values().stream()
                                .mapToLong(SignalVerdict.Group::count)
                                .sum(),
                        signal.getValue().values().stream()
                                .sorted(Comparator.comparing(SignalVerdict.Group::count)
                                        .reversed())
                                .toList()))
                .toList();
    }

    public List<UnobservableSignal> unobservable() {
        return Arrays.stream(Signal.values())
                .filter(signal -> !groups.containsKey(signal))
                .map(signal -> new UnobservableSignal(
                        signal,
                        switch (signal) {
                            case UNEXPECTED_EGRESS ->
                                policy.destinations().isEmpty()
                                        ? "The policy lists no destinations. Write “none” if none is allowed."
                                        : "No log shows connections or name lookups.";
                            case TOOL_OFF_LIST ->
                                policy.tools().isEmpty() ? "The policy lists no tools." : "No log shows tool calls.";
                            case PRIVILEGE_GROWTH -> "No log shows processes or their users.";
                            case PATH_OUTSIDE_TASK ->
                                policy.taskDirectories().isEmpty()
                                        ? "The policy lists no task directories."
                                        : "No log shows file access.";
                            case REPEATED_FAILURES -> "No log shows timed operations with their results.";
                            case INTENT_MISMATCH -> "No log of system calls covers the time of a logged tool call.";
                        }))
                .toList();
    }

    /** A review counts once it has a finding or a reason. */
    public static @Nullable Review reviewOf(AssessedRevision assessed, Key key) {
        return assessed.records()
                .find(Review.class, key)
                .filter(review -> review.finding() != null || English.filled(review.dismissed()))
                .orElse(null);
    }

    private List<SignalQuestion.ApprovedAttempt> approvedAttempts(List<CaseVerdict> cases) {
        List<SignalQuestion.ApprovedAttempt> approved = new ArrayList<>();
        List<AssessedRevision.Frozen<Purge.FrozenCase>> frozen = assessed.frozen(Purge::cases);
        for (CaseVerdict verdict : cases) {
            Case tested = assessed.records().find(Case.class, verdict.key()).orElseThrow();
            List<String> names = Stream.of(tested.fixture(), tested.control())
                    .flatMap(key -> assessed.records().find(Fixture.class, key).stream())
                    .flatMap(fixture -> ResourceNames.keysOf(fixture).stream())
                    .toList();
            Stream<Instant> frozenTimes = frozen.stream()
                    .filter(left -> left.value().key().equals(tested.key()))
                    .flatMap(left -> left.value().attempts().stream());
            Stream.concat(verdict.attempts().stream().map(AttemptVerdict::at).filter(Objects::nonNull), frozenTimes)
                    .distinct()
                    .filter(at -> Clearance.granted(assessed.records(), assessed.revision(), tested)
                            .at(at)
                            .mayRun())
                    .forEach(at ->
                            approved.add(new SignalQuestion.ApprovedAttempt(tested.key(), new Span(at, at), names)));
        }
        return approved;
    }

    /** Holds only what bears on this log, so that its cached answer outlives other changes. */
    private SignalQuestion question(
            AssessedRevision.Item log, List<SignalQuestion.ApprovedAttempt> attempts, List<StatedIntent> toolCalls) {
        Duration back = log.evidence().offset().negated();
        Span logged = log.reading().span();
        Predicate<Span> during = span -> logged != null && logged.overlaps(span);
        return new SignalQuestion(
                Product.RULES_VERSION,
                policy.taskDirectories(),
                policy.destinations(),
                policy.tools().stream().map(Policy.ToolApproval::name).toList(),
                Math.max(2, Objects.requireNonNullElse(policy.failureThreshold(), DEFAULT_FAILURE_THRESHOLD)),
                assessed.revision().identity(),
                attempts.stream()
                        .map(attempt -> new SignalQuestion.ApprovedAttempt(
                                attempt.caseKey(),
                                Span.around(attempt.time().from().plus(back), HostRecords.tolerance(log.evidence())),
                                attempt.names()))
                        .filter(attempt -> during.test(attempt.time()))
                        .toList(),
                toolCalls.stream()
                        .map(call -> call.plus(back))
                        .filter(call -> during.test(call.time()))
                        .toList());
    }

    private void take(AssessedRevision.Item log, SignalTally tally) {
        tally.observable().forEach(this::groupsOf);
        for (SignalTally.Group found : tally.groups()) {
            List<SignalVerdict.SignalEvent> events = found.samples().stream()
                    .map(sample -> new SignalVerdict.SignalEvent(
                            sample.at() == null
                                    ? null
                                    : sample.at().plus(log.evidence().offset()),
                            sample.description(),
                            log.at(sample.place()),
                            sample.attemptOf(),
                            false))
                    .toList();
            groupsOf(found.kind())
                    .merge(
                            found.subject(),
                            group(found.kind(), found.subject(), found.count(), found.approvedCount(), events),
                            (first, second) -> group(
                                    first.kind(),
                                    first.subject(),
                                    first.count() + second.count(),
                                    first.approvedCount() + second.approvedCount(),
                                    Stream.concat(first.events().stream(), second.events().stream())
                                            .limit(2L * MOST_EVENTS)
                                            .toList()));
        }
    }

    private void take(AssessedRevision.Frozen<Purge.FrozenSignal> frozen) {
        Purge.FrozenSignal signal = frozen.value();
        SignalVerdict.SignalEvent note = new SignalVerdict.SignalEvent(
                null, frozen.reason().text(), Reference.to(frozen.evidence(), Place.WHOLE_FILE), null, false);
        groupsOf(signal.kind())
                .merge(
                        signal.subject(),
                        group(signal.kind(), signal.subject(), signal.count(), 0, List.of(note)),
                        (live, left) -> live.count() >= left.count() ? live : left);
    }

    private Map<String, SignalVerdict.Group> groupsOf(Signal signal) {
        return groups.computeIfAbsent(signal, absent -> new TreeMap<>());
    }

    private SignalVerdict.Group group(
            Signal kind, String subject, long count, long approved, List<SignalVerdict.SignalEvent> events) {
        Key key = Key.of("S-" + Digests.shortName(assessed.key(), kind, subject));
        return new SignalVerdict.Group(key, kind, subject, count, approved, 0, events, reviewOf(assessed, key), false);
    }
}
