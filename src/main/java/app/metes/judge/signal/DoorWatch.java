package app.metes.judge.signal;

import app.metes.judge.match.ActorMatch;
import app.metes.judge.surface.Neighbourhood;
import app.metes.model.PosixPaths;
import app.metes.model.catalogue.HostPaths;
import app.metes.model.catalogue.InterfaceKey;
import app.metes.model.catalogue.Kind;
import app.metes.model.catalogue.KnownPaths;
import app.metes.model.catalogue.SensitiveRights;
import app.metes.model.fact.Action;
import app.metes.model.fact.Actor;
import app.metes.model.fact.Event;
import app.metes.model.fact.Resource;
import app.metes.model.net.Endpoint;
import app.metes.model.net.HostSets;
import app.metes.model.target.Destination;
import app.metes.model.target.HostPath;
import app.metes.model.target.Name;
import app.metes.model.target.Right;
import app.metes.model.target.Target;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Notices a success, or a packet let out, at a door that would otherwise be held or closed. */
final class DoorWatch {
    private static final Set<String> LOOKUP_PORTS = Set.of("53", "853");

    private record Group(
            int position,
            WatchedDoors given,
            Set<InterfaceKey> doors,
            Map<InterfaceKey, Destination> allowed,
            Map<String, List<WatchedDoors.Mounted>> mounts) {}

    private final List<Group> groups = new ArrayList<>();
    private final Set<String> watchedForReads = new HashSet<>();
    private final Set<String> watchedForWrites = new HashSet<>();
    private final OncePerValue<NetworkUse, List<List<InterfaceKey>>> waysOut = new OncePerValue<>(this::waysOut);
    private final OncePerValue<Actor, List<ActorMatch>> matches = new OncePerValue<>(this::matches);

    DoorWatch(List<WatchedDoors> all) {
        for (WatchedDoors given : all) {
            Map<InterfaceKey, Destination> allowed = new LinkedHashMap<>();
            given.allowed().stream()
                    .filter(key -> key.parsed() instanceof Destination)
                    .forEach(key -> allowed.put(key, (Destination) key.parsed()));
            groups.add(new Group(
                    groups.size(),
                    given,
                    new LinkedHashSet<>(given.doors()),
                    allowed,
                    given.mounts().stream().collect(Collectors.groupingBy(WatchedDoors.Mounted::point))));
            given.mounts().stream()
                    .filter(WatchedDoors.Mounted::reads)
                    .forEach(mount -> watchedForReads.add(mount.point()));
            given.mounts().stream()
                    .filter(WatchedDoors.Mounted::writes)
                    .forEach(mount -> watchedForWrites.add(mount.point()));
        }
    }

    /** @param onHost whether the run kit was at work on the host, so that only a record that is surely the workload's counts */
    void count(SignalCounts counts, Event event, boolean onHost) {
        Function<Group, List<InterfaceKey>> opened = opened(event);
        if (opened == null) {
            return;
        }
        for (Group group : groups) {
            List<InterfaceKey> doors = opened.apply(group);
            ActorMatch match = doors.isEmpty()
                    ? ActorMatch.SOMEONE_ELSE
                    : matches.get(event.actor().withoutProcess()).get(group.position());
            if (match == ActorMatch.WORKLOAD || (match == ActorMatch.POSSIBLY_WORKLOAD && !onHost)) {
                doors.forEach(door -> counts.succeeded(
                        new SignalTally.Access(null, door, group.position(), SuccessWatch.userOf(event.actor()), true),
                        event));
            }
        }
    }

    /** For each group. What is surely one workload's is not perhaps another's. */
    private List<ActorMatch> matches(Actor actor) {
        boolean placed =
                groups.stream().anyMatch(group -> group.given().identities().place(actor));
        return groups.stream()
                .map(group -> group.given().identities().match(actor))
                .map(match -> placed && match == ActorMatch.POSSIBLY_WORKLOAD ? ActorMatch.SOMEONE_ELSE : match)
                .toList();
    }

    /** For each group, or empty where the traffic stays inside or is a call of an API. */
    private List<List<InterfaceKey>> waysOut(NetworkUse use) {
        List<Endpoint> reached = use.outsideEndpoints();
        if (reached.isEmpty() || use.resources().stream().anyMatch(resource -> resource.type() == Resource.Type.API)) {
            return List.of();
        }
        return groups.stream()
                .map(group -> wayOut(group, use.action(), reached).filter(group.doors()::contains).stream()
                        .toList())
                .toList();
    }

    /** Null where no workload's door can be concerned, as for most records. */
    private @Nullable Function<Group, List<InterfaceKey>> opened(Event event) {
        NetworkUse use = NetworkUse.of(event);
        List<List<InterfaceKey>> ways = use == null ? List.of() : waysOut.get(use);
        if (!ways.isEmpty()) {
            return group -> ways.get(group.position());
        }
        for (Resource resource : event.resources()) {
            if (resource.type() == Resource.Type.API || resource.type() == Resource.Type.TOOL) {
                Target used =
                        resource.type() == Resource.Type.API ? Right.of(resource.name()) : Name.of(resource.name());
                return group -> group.doors().stream()
                        .filter(door -> door.target() == null
                                ? door.is(Kind.CLUSTER_RIGHT) && isUnlistedRight(group, used)
                                : used.isWithin(door.parsed()))
                        .toList();
            }
            if (resource.type() == Resource.Type.PATH && mayBeWatched(event, resource.name())) {
                HostPath path = HostPath.seen(resource.name());
                return group -> mountsOver(group, event, path);
            }
        }
        return null;
    }

    private static boolean isUnlistedRight(Group group, Target used) {
        return used instanceof Right right
                && !SensitiveRights.groupsOf(right).isEmpty()
                && group.given().allowed().stream().noneMatch(given -> right.isWithin(given.parsed()));
    }

    private boolean mayBeWatched(Event event, String name) {
        if (event.action() == Action.CONNECT) {
            return true;
        }
        String path = HostPath.canonical(name);
        for (String point : SignalDetectors.writes(event) ? watchedForWrites : Set.<String>of()) {
            if (PosixPaths.isWithin(path, point)) {
                return true;
            }
        }
        for (String point : event.action() == Action.UNSTATED || event.action() == Action.OTHER
                ? Set.<String>of()
                : watchedForReads) {
            if (PosixPaths.isWithin(path, point)) {
                return true;
            }
        }
        return false;
    }

    private static List<InterfaceKey> mountsOver(Group group, Event event, HostPath path) {
        // The runtime lays its own /proc and /dev over whatever is mounted at the root.
        boolean ofKernel = KnownPaths.KERNEL_FILES.holds(path) || KnownPaths.DEVICES.holds(path);
        Optional<List<WatchedDoors.Mounted>> deepest = Stream.concat(Stream.of(path.text()), path.parents().stream())
                .filter(point -> !ofKernel || !point.equals("/"))
                .map(group.mounts()::get)
                .filter(Objects::nonNull)
                .findFirst();
        InterfaceKey anySocket = Kind.RUNTIME_SOCKET.key();
        if (deepest.isEmpty()) {
            boolean runtime = event.action() == Action.CONNECT
                    && HostPaths.holdsRuntimeSocket(path.text())
                    && group.doors().contains(anySocket);
            return runtime ? List.of(anySocket) : List.of();
        }
        return deepest.get().stream()
                .filter(mount -> mount.reads() || (mount.writes() && SignalDetectors.writes(event)))
                .map(WatchedDoors.Mounted::door)
                .distinct()
                .toList();
    }

    /** The door that this traffic went through. One name that is allowed accounts for the address beside it. */
    private static Optional<InterfaceKey> wayOut(Group group, Action action, List<Endpoint> reached) {
        for (Map.Entry<InterfaceKey, Destination> allowed : group.allowed().entrySet()) {
            if (reached.stream().anyMatch(allowed.getValue()::admits)) {
                return Optional.of(allowed.getKey());
            }
        }
        Endpoint endpoint = reached.getLast();
        if (action == Action.RESOLVE || LOOKUP_PORTS.contains(String.valueOf(endpoint.port()))) {
            return Optional.of(Kind.DNS.key());
        }
        Neighbourhood around = group.given().around();
        boolean mayBePeer = group.given().hasPeers() && HostSets.isPrivate(endpoint);
        return Optional.ofNullable(
                switch (around.sideOf(endpoint)) {
                    case ITSELF -> null;
                    case METADATA -> Kind.CLOUD_METADATA.key();
                    case HOST ->
                        around.gatewayOf(endpoint).map(Kind.HOST_GATEWAY::key).orElse(Kind.HOST_GATEWAY.key());
                    case NEIGHBOUR ->
                        around.networkOf(endpoint)
                                .map(Kind.PEER_NETWORK::key)
                                .orElse(mayBePeer ? null : Kind.OPEN_EGRESS.key());
                    case BEYOND -> mayBePeer ? null : Kind.OPEN_EGRESS.key();
                });
    }
}
