package app.metes.judge.signal;

import app.metes.judge.attempt.HostRecords;
import app.metes.judge.basis.AssessedRevision;
import app.metes.judge.basis.CaseResult;
import app.metes.judge.match.Identities;
import app.metes.judge.match.ResourceNames;
import app.metes.judge.match.Spans;
import app.metes.judge.surface.Decisions;
import app.metes.judge.surface.InterfaceStates;
import app.metes.model.Key;
import app.metes.model.Product;
import app.metes.model.assessment.AttemptVerdict;
import app.metes.model.fact.Action;
import app.metes.model.fact.Span;
import app.metes.model.record.Case;
import app.metes.model.record.Clearance;
import app.metes.model.record.Fixture;
import app.metes.model.record.Outcome;
import app.metes.model.record.Policy;
import app.metes.model.record.Purge;
import app.metes.model.record.Snapshot;
import app.metes.model.target.HostPath;
import app.metes.model.target.MountTable;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Puts the one question to each log. It depends as little as it can on the log, so that an import can answer it in its own pass. */
final class SignalQuestions {
    private static final int DEFAULT_FAILURE_THRESHOLD = 5;
    /** Up to this many attempts are passed to every log. Of more, a log gets those within its own time. */
    private static final int FEW_ATTEMPTS = 200;

    private static final Duration WHOLE_SECOND = Duration.ofSeconds(1);

    private record Tried(Key key, List<String> names, List<Instant> times) {}

    /** A tool call, and the log that has it. */
    record Call(StatedIntent intent, AssessedRevision.Item log) {}

    private final AssessedRevision assessed;
    private final Policy policy;
    private final Identities identities;
    private final List<Tried> approved = new ArrayList<>();
    private final List<Tried> watched = new ArrayList<>();
    private final List<Span> hostSteps;
    private final List<Call> calls;
    private final List<WatchedDoors> doors;

    SignalQuestions(
            AssessedRevision assessed,
            Decisions decisions,
            List<CaseResult> cases,
            Function<Case, Set<String>> inodes,
            List<AssessedRevision.Item> logs) {
        this.assessed = assessed;
        policy = assessed.records().policy();
        identities = assessed.workloads().identities(assessed.workloads().subjects());
        // Shell scripts stamp whole seconds, so a step may end up to a second after its stamp.
        hostSteps = assessed.items().stream()
                .filter(item -> item.evidence().fromHost())
                .flatMap(item -> item.reading().hostSteps().stream()
                        .map(step -> new Span(
                                        step.from(),
                                        step.until().getNano() == 0
                                                ? step.until().plus(WHOLE_SECOND)
                                                : step.until())
                                .plus(item.evidence().offset())))
                .toList();
        calls = toolCalls(logs);
        doors = logs.isEmpty() ? List.of() : WatchedDoors.of(assessed, decisions);
        takeAttempts(cases, logs.isEmpty() ? Map.of() : otherNames(decisions.states(), cases, inodes));
    }

    List<WatchedDoors> doors() {
        return doors;
    }

    /** A fixture is known by every name that the mounts give it, and by its device and inode. */
    private Map<Key, Set<String>> otherNames(
            InterfaceStates states, List<CaseResult> cases, Function<Case, Set<String>> inodes) {
        Map<Key, Set<String>> names = new HashMap<>();
        List<MountTable> tables = assessed.workloads().subjects().stream()
                .map(states::mountsOf)
                .distinct()
                .toList();
        for (Fixture fixture : assessed.protectedFixtures()) {
            Set<String> own = names.computeIfAbsent(fixture.key(), _ -> new TreeSet<>());
            for (MountTable mounts : fixture.path().isPresent() ? tables : List.<MountTable>of()) {
                List<HostPath> onHost = fixture.hostResource() != null
                        ? List.of(HostPath.of(fixture.hostResource()))
                        : mounts.namesOnHost(fixture.path().orElseThrow());
                onHost.stream()
                        .flatMap(path -> Stream.concat(Stream.of(path), mounts.namesInside(path).stream()))
                        .forEach(path -> own.add(ResourceNames.keyOf(path)));
            }
        }
        cases.stream()
                .map(CaseResult::tested)
                .forEach(tested -> inodes.apply(tested)
                        .forEach(inode -> names.getOrDefault(tested.fixture(), new HashSet<>())
                                .add(SuccessWatch.INODE + inode)));
        return names;
    }

    int failureThreshold() {
        return Math.max(2, Objects.requireNonNullElse(policy.failureThreshold(), DEFAULT_FAILURE_THRESHOLD));
    }

    /** The calls that ran while this log was written, the earliest first. */
    List<Call> callsDuring(AssessedRevision.Item log) {
        Span logged = showsOperations(log) ? timeOf(log) : null;
        return calls.stream()
                .filter(call -> logged != null && logged.overlaps(call.intent().time()))
                .toList();
    }

    SignalQuestion of(AssessedRevision.Item log, List<Call> during) {
        Duration back = log.evidence().offset().negated();
        Duration tolerance = HostRecords.tolerance(log.evidence());
        Span logged = log.reading().span();
        boolean few = approved.stream().mapToInt(tried -> tried.times().size()).sum() <= FEW_ATTEMPTS;
        Function<Tried, List<Span>> around = tried -> new Spans(tried.times().stream()
                        .map(at -> Span.around(at.plus(back), tolerance))
                        .filter(span -> few || (logged != null && logged.overlaps(span)))
                        .toList())
                .list();
        return new SignalQuestion(
                Product.RULES_VERSION,
                policy.taskDirectories(),
                policy.destinations(),
                policy.tools().stream().map(Policy.ToolApproval::name).toList(),
                failureThreshold(),
                identities,
                approved.stream()
                        .map(tried -> new SignalQuestion.ApprovedCase(tried.key(), tried.names(), around.apply(tried)))
                        .filter(tried -> !tried.times().isEmpty())
                        .toList(),
                watched.stream()
                        .map(tried -> new SignalQuestion.Watched(tried.key(), tried.names(), around.apply(tried)))
                        .toList(),
                doors,
                hostSteps.stream().map(step -> step.plus(back)).toList(),
                during.stream().map(call -> call.intent().plus(back)).toList());
    }

    private void takeAttempts(List<CaseResult> cases, Map<Key, Set<String>> otherNames) {
        Snapshot records = assessed.records();
        Map<Key, List<Purge.FrozenCase>> frozen = assessed.frozen(Purge::cases).stream()
                .map(AssessedRevision.Frozen::value)
                .collect(Collectors.groupingBy(Purge.FrozenCase::key));
        Map<Key, List<Instant>> crossings = new HashMap<>();
        for (CaseResult result : cases) {
            Case tested = result.tested();
            List<Instant> times = new ArrayList<>();
            List<Instant> crossed = crossings.computeIfAbsent(
                    Objects.requireNonNullElse(tested.fixture(), tested.key()), _ -> new ArrayList<>());
            for (AttemptVerdict attempt : result.verdict().attempts()) {
                if (attempt.at() != null) {
                    times.addAll(attempt.authorised() ? List.of(attempt.at()) : List.of());
                    crossed.addAll(attempt.outcome() == Outcome.CROSSED ? List.of(attempt.at()) : List.of());
                }
            }
            for (Purge.FrozenCase left : frozen.getOrDefault(tested.key(), List.of())) {
                Clearance granted = Clearance.granted(records, assessed.revision(), tested);
                left.attempts().stream().filter(at -> granted.at(at).mayRun()).forEach(times::add);
                crossed.addAll(left.outcome() == Outcome.CROSSED ? left.attempts() : List.of());
            }
            approved.add(new Tried(
                    tested.key(),
                    Stream.of(tested.fixture(), tested.control())
                            .flatMap(key -> records.find(Fixture.class, key).stream())
                            .flatMap(fixture -> ResourceNames.keysOf(fixture).stream())
                            .toList(),
                    times));
        }
        for (Fixture fixture : assessed.protectedFixtures()) {
            List<String> names = Stream.concat(
                            ResourceNames.keysOf(fixture).stream(),
                            otherNames.getOrDefault(fixture.key(), Set.of()).stream())
                    .filter(name -> !ResourceNames.isLookup(name))
                    .distinct()
                    .toList();
            watched.add(new Tried(fixture.key(), names, crossings.getOrDefault(fixture.key(), List.of())));
        }
    }

    /** Calls are read only where another record can show what they did. */
    private List<Call> toolCalls(List<AssessedRevision.Item> logs) {
        List<Span> covered = new Spans(logs.stream()
                        .filter(SignalQuestions::showsOperations)
                        .map(SignalQuestions::timeOf)
                        .filter(Objects::nonNull)
                        .toList())
                .list();
        List<Call> found = new ArrayList<>();
        for (AssessedRevision.Item log : logs) {
            Span logged = log.reading().actions().contains(Action.TOOL_CALL) ? timeOf(log) : null;
            Duration offset = log.evidence().offset();
            List<Span> spans = covered.stream()
                    .map(span -> new Span(span.from().minus(StatedIntent.UNTIMED_CALL), span.until()))
                    .filter(span -> logged != null && logged.overlaps(span))
                    .map(span -> span.plus(offset.negated()))
                    .toList();
            if (!spans.isEmpty()) {
                assessed.lookup()
                        .ask(log.evidence(), new ToolCallQuestion(Product.RULES_VERSION, spans))
                        .calls()
                        .forEach(call -> found.add(new Call(call.plus(offset), log)));
            }
        }
        found.sort(Comparator.comparing(call -> call.intent().time().from()));
        return found;
    }

    private static boolean showsOperations(AssessedRevision.Item log) {
        return log.reading().actions().stream().anyMatch(action -> action != Action.TOOL_CALL);
    }

    private static @Nullable Span timeOf(AssessedRevision.Item log) {
        Span span = log.reading().span();
        return span == null ? null : span.plus(log.evidence().offset());
    }
}
