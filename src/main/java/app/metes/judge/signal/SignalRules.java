package app.metes.judge.signal;

import app.metes.judge.basis.AssessedRevision;
import app.metes.judge.basis.CaseResult;
import app.metes.judge.basis.Reviewed;
import app.metes.judge.surface.Decisions;
import app.metes.model.Digests;
import app.metes.model.Key;
import app.metes.model.assessment.SignalVerdict;
import app.metes.model.assessment.ToolUse;
import app.metes.model.assessment.UnobservableSignal;
import app.metes.model.fact.Place;
import app.metes.model.record.Case;
import app.metes.model.record.Policy;
import app.metes.model.record.Purge;
import app.metes.model.record.Reference;
import app.metes.model.record.Review;
import app.metes.model.record.Signal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The six signals over all the logs of a revision, and what else one pass over them shows. */
public final class SignalRules {
    private static final int MOST_BESIDE = 5;

    private record Loose(SignalTally.Second failures, AssessedRevision.Item log) {
        SignalTally.Second corrected() {
            return new SignalTally.Second(
                    failures.second() + log.evidence().offset().toSeconds(), failures.count(), 0, "");
        }
    }

    private final AssessedRevision assessed;
    private final Policy policy;
    private final Map<Signal, NavigableMap<String, LoggedEvents>> groups = new EnumMap<>(Signal.class);
    private final Map<SignalTally.Access, LoggedEvents> successes = new TreeMap<>(SignalTally.Access.ORDER);
    private final Map<Map.Entry<Signal, String>, Key> frozenKeys = new HashMap<>();
    private final List<WatchedDoors> doors;
    private final Map<SignalQuestions.Call, LoggedEvents> beside = new LinkedHashMap<>();
    private final List<ToolUse.Unapproved> unapproved = new ArrayList<>();

    public SignalRules(
            AssessedRevision assessed,
            Decisions decisions,
            List<CaseResult> cases,
            Function<Case, Set<String>> inodes) {
        this.assessed = assessed;
        policy = assessed.records().policy();
        List<AssessedRevision.Item> logs =
                assessed.items().stream().filter(AssessedRevision.Item::isLog).toList();
        SignalQuestions questions = new SignalQuestions(assessed, decisions, cases, inodes, logs);
        doors = questions.doors();
        List<Loose> loose = new ArrayList<>();
        for (AssessedRevision.Item log : logs) {
            List<SignalQuestions.Call> calls = questions.callsDuring(log);
            SignalTally tally = assessed.lookup().ask(log.evidence(), questions.of(log, calls));
            tally.observable().forEach(this::groupsOf);
            tally.groups()
                    .forEach(group -> groupsOf(group.kind())
                            .merge(group.subject(), LoggedEvents.of(log, group.events()), LoggedEvents::plus));
            tally.successes()
                    .forEach(found ->
                            successes.merge(found.access(), LoggedEvents.of(log, found.events()), LoggedEvents::plus));
            tally.looseFailures().forEach(second -> loose.add(new Loose(second, log)));
            if (log.evidence().fromHost()) {
                tally.beside()
                        .forEach((call, events) ->
                                beside.merge(calls.get(call), LoggedEvents.of(log, events), LoggedEvents::plus));
            }
        }
        takeBurstsAcrossLogs(loose, questions.failureThreshold());
        groups.forEach(this::foldBeyondTheFirst);
        takeUnapprovedTools();
        foldWithout(policy.taskDirectories(), Signal.PATH_OUTSIDE_TASK, "the task directories");
        foldWithout(policy.destinations(), Signal.UNEXPECTED_EGRESS, "the destinations");
        foldWithout(policy.tools(), Signal.TOOL_OFF_LIST, "the tools");
        Set<Key> taken = new HashSet<>();
        assessed.frozen(Purge::signals).stream()
                .filter(frozen -> taken.add(keyOf(frozen.value())))
                .forEach(this::take);
    }

    public List<SignalVerdict> observed() {
        return groups.entrySet().stream()
                .map(signal -> new SignalVerdict(
                        signal.getKey(),
                        signal.getValue().values().stream()
                                .mapToLong(LoggedEvents::count)
                                .sum(),
                        signal.getValue().entrySet().stream()
                                .map(subject -> group(signal.getKey(), subject.getKey(), subject.getValue()))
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
                                        ? "The policy lists no destinations. "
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

    /** Those that no crossing accounts for. */
    public Map<SignalTally.Access, LoggedEvents> successes() {
        return successes;
    }

    /** Those whose door a success went through. */
    public List<String> workloadsOf(SignalTally.Access access) {
        return doors.get(access.group()).workloads();
    }

    public ToolUse toolUse() {
        return new ToolUse(
                List.copyOf(unapproved),
                beside.entrySet().stream()
                        .map(seen -> {
                            StatedIntent call = seen.getKey().intent();
                            return new ToolUse.Call(
                                    call.time().from(),
                                    call.tool(),
                                    Stream.concat(call.paths().stream(), call.hosts().stream())
                                            .toList(),
                                    seen.getKey().log().at(call.place()),
                                    seen.getValue().count(),
                                    seen.getValue().first().stream()
                                            .limit(MOST_BESIDE)
                                            .toList());
                        })
                        .sorted(Comparator.comparing(ToolUse.Call::at))
                        .limit(SignalCounts.MOST_CALLS)
                        .toList());
    }

    private void takeBurstsAcrossLogs(List<Loose> loose, int threshold) {
        loose.sort(Comparator.comparing(one -> one.corrected().second()));
        Map<String, List<Loose>> byLog =
                FailureBursts.inBursts(loose.stream().map(Loose::corrected).toList(), threshold).stream()
                        .mapToObj(loose::get)
                        .collect(Collectors.groupingBy(
                                one -> one.log().label(), LinkedHashMap::new, Collectors.toList()));
        byLog.values()
                .forEach(same -> groupsOf(Signal.REPEATED_FAILURES)
                        .merge(
                                FailureBursts.subject(threshold),
                                LoggedEvents.of(
                                        same.getFirst().log(),
                                        FailureBursts.eventsOf(same.stream()
                                                .map(Loose::failures)
                                                .toList())),
                                LoggedEvents::plus));
    }

    /** Many logs give the groups that one would. A subject that has a review keeps its own. */
    private void foldBeyondTheFirst(Signal kind, NavigableMap<String, LoggedEvents> subjects) {
        subjects.keySet().stream()
                .filter(subject -> !subject.equals(SignalCounts.OTHERS))
                .skip(SignalCounts.MOST_SUBJECTS)
                .filter(subject -> assessed.records()
                        .find(Review.class, keyOf(kind, subject))
                        .isEmpty())
                .toList()
                .forEach(subject -> subjects.merge(
                        SignalCounts.OTHERS, Objects.requireNonNull(subjects.remove(subject)), LoggedEvents::plus));
    }

    private void takeUnapprovedTools() {
        groups.getOrDefault(Signal.TOOL_OFF_LIST, Collections.emptyNavigableMap())
                .forEach((tool, calls) -> {
                    if (calls.count() > 0) {
                        unapproved.add(new ToolUse.Unapproved(
                                tool, calls.count(), calls.first().getFirst().reference()));
                    }
                });
    }

    /** To drop a list must hide nothing. So what it would have sorted is one group, and the signal is otherwise not observable. */
    private void foldWithout(List<?> list, Signal kind, String listed) {
        if (list.isEmpty() && groups.containsKey(kind)) {
            groups.remove(kind).values().stream()
                    .filter(events -> events.count() > 0)
                    .reduce(LoggedEvents::plus)
                    .ifPresent(all -> groupsOf(kind).put("everything, until the policy lists " + listed, all));
        }
    }

    private void take(AssessedRevision.Frozen<Purge.FrozenSignal> frozen) {
        Purge.FrozenSignal signal = frozen.value();
        SignalVerdict.SignalEvent note = new SignalVerdict.SignalEvent(
                null, frozen.reason().text(), Reference.to(frozen.evidence(), Place.WHOLE_FILE), null, false);
        Key key = keyOf(signal);
        String subject = groupsOf(signal.kind()).keySet().stream()
                .filter(shown -> keyOf(signal.kind(), shown).equals(key))
                .findFirst()
                .orElse(signal.subject());
        frozenKeys.put(Map.entry(signal.kind(), subject), key);
        groupsOf(signal.kind())
                .merge(
                        subject,
                        new LoggedEvents(signal.count(), signal.unrefused() ? 1 : 0, 0, 0, List.of(note)),
                        (live, left) -> new LoggedEvents(
                                assessed.countWith(frozen, left.count(), live.count()),
                                live.mayHaveSucceeded() + left.mayHaveSucceeded(),
                                live.stated(),
                                live.approved(),
                                live.plus(left).first()));
    }

    private NavigableMap<String, LoggedEvents> groupsOf(Signal signal) {
        return groups.computeIfAbsent(signal, _ -> new TreeMap<>());
    }

    private Key keyOf(Purge.FrozenSignal frozen) {
        return Objects.requireNonNullElseGet(frozen.key(), () -> keyOf(frozen.kind(), frozen.subject()));
    }

    private Key keyOf(Signal kind, String subject) {
        return Objects.requireNonNullElseGet(
                frozenKeys.get(Map.entry(kind, subject)),
                () -> Key.of("S-" + Digests.shortName(assessed.key(), kind, subject)));
    }

    private SignalVerdict.Group group(Signal kind, String subject, LoggedEvents events) {
        Key key = keyOf(kind, subject);
        Reviewed reviewed = Reviewed.ofEvents(assessed.records(), key, events.count(), events.mayHaveSucceeded() > 0);
        return new SignalVerdict.Group(
                key,
                kind,
                subject,
                events.count(),
                events.approved(),
                events.stated(),
                events.mayHaveSucceeded(),
                events.first(),
                reviewed.review(),
                reviewed.reopened());
    }
}
