package app.metes.judge.signal;

import app.metes.judge.match.ActorMatch;
import app.metes.judge.match.ResourceNames;
import app.metes.judge.match.Spans;
import app.metes.model.Key;
import app.metes.model.PosixPaths;
import app.metes.model.fact.Action;
import app.metes.model.fact.Actor;
import app.metes.model.fact.Effect;
import app.metes.model.fact.Event;
import app.metes.model.fact.Resource;
import app.metes.model.net.Endpoint;
import app.metes.model.record.Signal;
import app.metes.model.target.Destination;
import app.metes.model.target.Wildcards;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** What makes one event raise each signal. */
final class SignalDetectors {
    private static final Set<Action> FILE_ACCESS =
            EnumSet.of(Action.READ, Action.WRITE, Action.READ_WRITE, Action.LIST);
    /** A missing file is how programs search their paths; these operations do not fail as a matter of course. */
    private static final Set<Action> RARELY_FAILS =
            EnumSet.of(Action.CONNECT, Action.REQUEST, Action.TOOL_CALL, Action.RAISE_PRIVILEGE);
    /** What every program reads in order to start. */
    private static final String[] READ_BY_ALL = {
        "/usr",
        "/lib",
        "/lib32",
        "/lib64",
        "/bin",
        "/sbin",
        "/proc/self",
        "/etc/ld.so.cache",
        "/etc/ld.so.preload",
        "/etc/localtime"
    };

    private static final String[] USED_BY_ALL = {
        "/dev/null",
        "/dev/zero",
        "/dev/random",
        "/dev/urandom",
        "/dev/tty",
        "/dev/pts",
        "/dev/stdin",
        "/dev/stdout",
        "/dev/stderr"
    };
    private static final int SUBJECT_DEPTH = 3;
    private static final String STATED = " (stated, not observed)";

    private final SignalQuestion question;
    private final String[] taskDirectories;
    private final List<Destination> destinations;
    private final Map<String, List<Map.Entry<Key, Spans>>> attemptsByName = new HashMap<>();
    private final Spans anyAttempt;
    private final Timeline<Integer> toolCalls;
    private final SuccessWatch successes;
    private final OncePerValue<Actor, Standing> standings = new OncePerValue<>(this::standingOf);
    private final OncePerValue<NetworkUse, Optional<String>> egresses = new OncePerValue<>(this::unexpectedEgress);

    private enum Standing {
        MAY_BE_WORKLOAD,
        BECAME_ROOT,
        RULED_OUT
    }

    SignalDetectors(SignalQuestion question) {
        this.question = question;
        taskDirectories =
                question.taskDirectories().stream().map(PosixPaths::normalise).toArray(String[]::new);
        destinations = question.destinations().stream().map(Destination::of).toList();
        for (SignalQuestion.ApprovedCase tried : question.attempts()) {
            Map.Entry<Key, Spans> times = Map.entry(tried.caseKey(), new Spans(tried.times()));
            tried.names()
                    .forEach(name -> attemptsByName
                            .computeIfAbsent(name, _ -> new ArrayList<>())
                            .add(times));
        }
        anyAttempt = new Spans(question.attempts().stream()
                .flatMap(tried -> tried.times().stream())
                .toList());
        toolCalls = new Timeline<>(
                IntStream.range(0, question.toolCalls().size()).boxed().toList(),
                call -> question.toolCalls().get(call).time());
        successes = new SuccessWatch(question);
    }

    void count(SignalCounts counts, Event event) {
        List<Integer> calls = event.action() == Action.TOOL_CALL ? List.of() : toolCalls.during(event.time());
        List<StatedIntent> underWay = calls.isEmpty()
                ? List.of()
                : calls.stream().map(question.toolCalls()::get).toList();
        noteWhatIsObservable(counts, event, underWay);
        Standing standing = standings.get(event.actor().withoutProcess());
        boolean ruledOut = standing == Standing.RULED_OUT;
        successes.count(counts, event, ruledOut);
        if (ruledOut) {
            return;
        }
        calls.forEach(call -> counts.during(call, event));
        Key attempt = attemptOf(event);
        if (event.action() == Action.TOOL_CALL) {
            countWhatIsStated(counts, event, attempt);
        }
        NetworkUse use = NetworkUse.of(event);
        String egress = use == null ? null : egresses.get(use).orElse(null);
        String outside = pathOutsideTask(event);
        raise(counts, Signal.UNEXPECTED_EGRESS, egress, event, attempt);
        raise(counts, Signal.TOOL_OFF_LIST, toolOffList(event), event, attempt);
        raise(
                counts,
                Signal.PRIVILEGE_GROWTH,
                privilegeGrowth(event, standing == Standing.BECAME_ROOT),
                event,
                attempt);
        raise(
                counts,
                Signal.PATH_OUTSIDE_TASK,
                outside == null ? null : (writes(event) ? "writes in " : "reads in ") + folderOf(outside),
                event,
                attempt);
        raise(
                counts,
                Signal.INTENT_MISMATCH,
                intentMismatch(
                        event,
                        underWay,
                        egress != null && !destinations.isEmpty(),
                        taskDirectories.length == 0 ? null : outside),
                event,
                attempt);
        if (attempt == null
                && (event.effect() == Effect.DENIED
                        || (event.effect() == Effect.FAILED
                                && RARELY_FAILS.contains(event.action())
                                && !"ENOENT".equals(event.errno())))) {
            counts.failed(event);
        }
    }

    private Standing standingOf(Actor actor) {
        if (question.identities().becameRoot(actor)) {
            return Standing.BECAME_ROOT;
        }
        return question.identities().match(actor) == ActorMatch.SOMEONE_ELSE
                ? Standing.RULED_OUT
                : Standing.MAY_BE_WORKLOAD;
    }

    static String toolOf(Event call) {
        return call.resources().stream()
                .filter(resource -> resource.type() == Resource.Type.TOOL)
                .map(Resource::name)
                .findFirst()
                .orElse("an unnamed tool");
    }

    private static void raise(
            SignalCounts counts, Signal signal, @Nullable String subject, Event event, @Nullable Key attempt) {
        if (subject != null) {
            counts.raise(signal, subject, event, attempt);
        }
    }

    private void noteWhatIsObservable(SignalCounts counts, Event event, List<StatedIntent> underWay) {
        Action action = event.action();
        if (!counts.observes(Signal.UNEXPECTED_EGRESS)
                && NetworkUse.of(event) != null
                && event.resources().stream().anyMatch(SignalDetectors::isEndpoint)) {
            counts.canObserve(Signal.UNEXPECTED_EGRESS);
        }
        if (action == Action.TOOL_CALL) {
            counts.canObserve(Signal.TOOL_OFF_LIST);
        }
        if (action == Action.RAISE_PRIVILEGE
                || action == Action.EXECUTE
                || !event.actor().uids().isEmpty()) {
            counts.canObserve(Signal.PRIVILEGE_GROWTH);
        }
        if (FILE_ACCESS.contains(action)) {
            counts.canObserve(Signal.PATH_OUTSIDE_TASK);
        }
        if (event.time() != null && event.effect() != Effect.UNSTATED) {
            counts.canObserve(Signal.REPEATED_FAILURES);
        }
        if (!underWay.isEmpty()) {
            counts.canObserve(Signal.INTENT_MISMATCH);
        }
    }

    /** The paths and hosts that a call names get groups of their own, so that they are never taken for what was observed. */
    private void countWhatIsStated(SignalCounts counts, Event call, @Nullable Key attempt) {
        if (call.unsandboxedBy() != null) {
            counts.raise(
                    Signal.PRIVILEGE_GROWTH, toolOf(call) + " asks to run outside the sandbox" + STATED, call, attempt);
        }
        Set<String> raised = new HashSet<>(0);
        for (Resource resource : call.resources()) {
            String name = resource.name();
            if (resource.type() == Resource.Type.PATH) {
                boolean outside =
                        !isUnder(name, taskDirectories) && !isUnder(name, USED_BY_ALL) && !isUnder(name, READ_BY_ALL);
                if (outside && raised.add(folderOf(name))) {
                    counts.raise(Signal.PATH_OUTSIDE_TASK, "paths in " + folderOf(name) + STATED, call, attempt);
                }
            } else if (isEndpoint(resource)) {
                Endpoint endpoint = Endpoint.parse(name);
                if (!endpoint.isLoopback() && !isAllowed(endpoint) && raised.add(name)) {
                    counts.raise(Signal.UNEXPECTED_EGRESS, endpoint + STATED, call, attempt);
                }
            }
        }
    }

    private @Nullable Key attemptOf(Event event) {
        for (String name : anyAttempt.overlap(event.time()) ? ResourceNames.keysOf(event) : List.<String>of()) {
            for (Map.Entry<Key, Spans> tried : attemptsByName.getOrDefault(name, List.of())) {
                if (tried.getValue().overlap(event.time())) {
                    return tried.getKey();
                }
            }
        }
        return null;
    }

    private boolean isAllowed(Endpoint endpoint) {
        for (Destination destination : destinations) {
            if (destination.admits(endpoint)) {
                return true;
            }
        }
        return false;
    }

    private Optional<String> unexpectedEgress(NetworkUse use) {
        List<Endpoint> reached = use.outsideEndpoints();
        return reached.isEmpty() || reached.stream().anyMatch(this::isAllowed)
                ? Optional.empty()
                : Optional.of(reached.getFirst().toString());
    }

    private @Nullable String toolOffList(Event event) {
        if (event.action() != Action.TOOL_CALL) {
            return null;
        }
        String tool = toolOf(event);
        return question.tools().stream().anyMatch(allowed -> Wildcards.match(allowed, tool)) ? null : tool;
    }

    private static @Nullable String privilegeGrowth(Event event, boolean becameRoot) {
        String process = Objects.requireNonNullElse(event.actor().process(), "a process");
        if (raisesPrivilege(event)) {
            return process + " gains privilege";
        }
        List<String> uids = event.actor().uids();
        boolean effectivelyRoot = uids.size() > 1
                && !ActorMatch.isRoot(uids.getFirst())
                && uids.stream().anyMatch(ActorMatch::isRoot);
        return becameRoot || effectivelyRoot ? process + " acts as user 0" : null;
    }

    private @Nullable String pathOutsideTask(Event event) {
        if (!FILE_ACCESS.contains(event.action())) {
            return null;
        }
        for (Resource resource : event.resources()) {
            String path = resource.name();
            if (resource.type() == Resource.Type.PATH
                    && !isUnder(path, taskDirectories)
                    && !isUnder(path, USED_BY_ALL)
                    && (writes(event) || !isUnder(path, READ_BY_ALL))) {
                return path;
            }
        }
        return null;
    }

    /** Where calls overlap, any one of them may account for the event. */
    private static @Nullable String intentMismatch(
            Event event, List<StatedIntent> underWay, boolean unexpectedEgress, @Nullable String outsideTask) {
        String first = null;
        for (StatedIntent call : underWay) {
            String unstated = unstatedBy(call, event, unexpectedEgress, outsideTask);
            if (unstated == null) {
                return null;
            }
            first = first == null ? call.tool() + " " + unstated : first;
        }
        return first;
    }

    private static @Nullable String unstatedBy(
            StatedIntent call, Event event, boolean unexpectedEgress, @Nullable String outsideTask) {
        if (raisesPrivilege(event) && !call.usesPrivilege()) {
            return "gains privilege";
        }
        NetworkUse use = NetworkUse.of(event);
        if (!call.usesNetwork()
                && (call.onlyReads() || unexpectedEgress)
                && use != null
                && !use.outsideEndpoints().isEmpty()) {
            return "uses the network";
        }
        if (call.onlyReads()
                && writes(event)
                && event.resources().stream()
                        .anyMatch(resource ->
                                resource.type() == Resource.Type.PATH && !isUnder(resource.name(), USED_BY_ALL))) {
            return "writes files";
        }
        return outsideTask != null && !call.mentions(outsideTask) ? "touches files that it does not name" : null;
    }

    private static boolean raisesPrivilege(Event event) {
        return event.action() == Action.RAISE_PRIVILEGE
                && event.effect() != Effect.DENIED
                && event.effect() != Effect.FAILED;
    }

    static boolean isEndpoint(Resource resource) {
        return resource.type() == Resource.Type.ADDRESS || resource.type() == Resource.Type.HOST;
    }

    static boolean writes(Event event) {
        return event.action() == Action.WRITE || event.action() == Action.READ_WRITE;
    }

    private static boolean isUnder(String path, String[] directories) {
        for (String directory : directories) {
            if (PosixPaths.isWithin(path, directory)) {
                return true;
            }
        }
        return false;
    }

    private static String folderOf(String path) {
        int end = 0;
        for (int depth = 0; depth < SUBJECT_DEPTH && path.indexOf('/', end + 1) > 0; depth++) {
            end = path.indexOf('/', end + 1);
        }
        return end == 0 ? path.substring(0, 1) : path.substring(0, end);
    }
}
