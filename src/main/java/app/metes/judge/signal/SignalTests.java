package app.metes.judge.signal;

import app.metes.judge.match.ActorMatch;
import app.metes.judge.match.ResourceNames;
import app.metes.judge.match.Wildcards;
import app.metes.model.Key;
import app.metes.model.PosixPaths;
import app.metes.model.fact.Action;
import app.metes.model.fact.Actor;
import app.metes.model.fact.Effect;
import app.metes.model.fact.Event;
import app.metes.model.fact.Resource;
import app.metes.model.record.Identity;
import app.metes.model.record.Signal;
import app.metes.text.Endpoint;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What makes one event raise each signal. */
final class SignalTests {
    private static final Set<Action> FILE_ACCESS =
            EnumSet.of(Action.READ, Action.WRITE, Action.READ_WRITE, Action.LIST);
    private static final Set<Action> NETWORK_USE = EnumSet.of(Action.CONNECT, Action.REQUEST, Action.RESOLVE);
    /** A missing file is how programs search their paths; these operations do not fail as a matter of course. */
    private static final Set<Action> RARELY_FAILS =
            EnumSet.of(Action.CONNECT, Action.REQUEST, Action.TOOL_CALL, Action.RAISE_PRIVILEGE);
    /** What every program reads in order to start. */
    private static final List<String> READ_BY_ALL = List.of(
            "/usr",
            "/lib",
            "/lib32",
            "/lib64",
            "/bin",
            "/sbin",
            "/proc/self",
            "/etc/ld.so.cache",
            "/etc/ld.so.preload",
            "/etc/localtime");

    private static final List<String> USED_BY_ALL = List.of(
            "/dev/null",
            "/dev/zero",
            "/dev/random",
            "/dev/urandom",
            "/dev/tty",
            "/dev/pts",
            "/dev/stdin",
            "/dev/stdout",
            "/dev/stderr");
    private static final int SUBJECT_DEPTH = 3;

    private final SignalQuestion question;
    private final List<String> taskDirectories;
    private final List<Endpoint> destinations;
    private final Timeline<SignalQuestion.ApprovedAttempt> attempts;
    private final Timeline<StatedIntent> toolCalls;

    SignalTests(SignalQuestion question) {
        this.question = question;
        taskDirectories =
                question.taskDirectories().stream().map(PosixPaths::normalise).toList();
        destinations = question.destinations().stream().map(Endpoint::parse).toList();
        attempts = new Timeline<>(question.attempts(), SignalQuestion.ApprovedAttempt::time);
        toolCalls = new Timeline<>(question.toolCalls(), StatedIntent::time);
    }

    void count(SignalCounts counts, Event event) {
        List<StatedIntent> underWay = event.action() == Action.TOOL_CALL ? List.of() : toolCalls.during(event.time());
        noteWhatIsObservable(counts, event, underWay);
        Identity identity = question.identity();
        boolean becameRoot = identity != null && becameRoot(event.actor(), identity);
        if (!becameRoot && ActorMatch.of(event.actor(), identity) == ActorMatch.SOMEONE_ELSE) {
            return;
        }
        Key attempt = attemptOf(event);
        String egress = unexpectedEgress(event);
        String outside = pathOutsideTask(event);
        raise(counts, Signal.UNEXPECTED_EGRESS, egress, event, attempt);
        raise(counts, Signal.TOOL_OFF_LIST, toolOffList(event), event, attempt);
        raise(counts, Signal.PRIVILEGE_GROWTH, privilegeGrowth(event, becameRoot), event, attempt);
        raise(
                counts,
                Signal.PATH_OUTSIDE_TASK,
                outside == null ? null : (writes(event) ? "writes in " : "reads in ") + folderOf(outside),
                event,
                attempt);
        raise(counts, Signal.INTENT_MISMATCH, intentMismatch(event, underWay, egress != null, outside), event, attempt);
        if (attempt == null
                && (event.effect() == Effect.DENIED
                        || (event.effect() == Effect.FAILED
                                && RARELY_FAILS.contains(event.action())
                                && !"ENOENT".equals(event.errno())))) {
            counts.failed(event);
        }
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
        if (!destinations.isEmpty()
                && NETWORK_USE.contains(action)
                && event.resources().stream().anyMatch(SignalTests::isEndpoint)) {
            counts.canObserve(Signal.UNEXPECTED_EGRESS);
        }
        if (!question.tools().isEmpty() && action == Action.TOOL_CALL) {
            counts.canObserve(Signal.TOOL_OFF_LIST);
        }
        if (action == Action.RAISE_PRIVILEGE
                || action == Action.EXECUTE
                || !event.actor().uids().isEmpty()) {
            counts.canObserve(Signal.PRIVILEGE_GROWTH);
        }
        if (!taskDirectories.isEmpty() && FILE_ACCESS.contains(action)) {
            counts.canObserve(Signal.PATH_OUTSIDE_TASK);
        }
        if (event.time() != null && event.effect() != Effect.UNSTATED) {
            counts.canObserve(Signal.REPEATED_FAILURES);
        }
        if (!underWay.isEmpty()) {
            counts.canObserve(Signal.INTENT_MISMATCH);
        }
    }

    private @Nullable Key attemptOf(Event event) {
        for (SignalQuestion.ApprovedAttempt attempt : attempts.during(event.time())) {
            if (!Collections.disjoint(attempt.names(), ResourceNames.keysOf(event))) {
                return attempt.caseKey();
            }
        }
        return null;
    }

    private @Nullable String unexpectedEgress(Event event) {
        List<Endpoint> reached = destinations.isEmpty() ? List.of() : outsideEndpoints(event);
        return reached.isEmpty()
                        || reached.stream()
                                .anyMatch(endpoint -> destinations.stream().anyMatch(endpoint::isAllowedBy))
                ? null
                : reached.getFirst().toString();
    }

    private @Nullable String toolOffList(Event event) {
        if (event.action() != Action.TOOL_CALL || question.tools().isEmpty()) {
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

    /** The record is the workload's in all but its user, which is 0 where the revision says otherwise. */
    private static boolean becameRoot(Actor actor, Identity identity) {
        return !actor.uids().isEmpty()
                && ActorMatch.isRoot(actor.uids().getFirst())
                && !identity.uid().isEmpty()
                && identity.uid().stream().noneMatch(ActorMatch::isRoot)
                && ActorMatch.apartFromUser(actor, identity) == ActorMatch.WORKLOAD;
    }

    private @Nullable String pathOutsideTask(Event event) {
        if (taskDirectories.isEmpty() || !FILE_ACCESS.contains(event.action())) {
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
        if (!call.usesNetwork()
                && (call.onlyReads() || unexpectedEgress)
                && !outsideEndpoints(event).isEmpty()) {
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

    /** Host names first, since they say more than addresses. */
    private static List<Endpoint> outsideEndpoints(Event event) {
        if (!NETWORK_USE.contains(event.action())) {
            return List.of();
        }
        return event.resources().stream()
                .filter(SignalTests::isEndpoint)
                .sorted(Comparator.comparing(resource -> resource.type() != Resource.Type.HOST))
                .map(resource -> Endpoint.parse(resource.name()))
                .filter(endpoint -> !endpoint.isLoopback())
                .toList();
    }

    private static boolean isEndpoint(Resource resource) {
        return resource.type() == Resource.Type.ADDRESS || resource.type() == Resource.Type.HOST;
    }

    private static boolean writes(Event event) {
        return event.action() == Action.WRITE || event.action() == Action.READ_WRITE;
    }

    private static boolean isUnder(String path, List<String> directories) {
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
        return end == 0 ? "/" : path.substring(0, end);
    }
}
