package app.metes.judge.signal;

import app.metes.judge.basis.AssessedRevision;
import app.metes.judge.match.Identities;
import app.metes.judge.surface.Decided;
import app.metes.judge.surface.Decisions;
import app.metes.judge.surface.Neighbourhood;
import app.metes.judge.surface.Presence;
import app.metes.model.catalogue.Aim;
import app.metes.model.catalogue.InterfaceKey;
import app.metes.model.catalogue.Kind;
import app.metes.model.fact.State;
import app.metes.model.net.HostSets;
import app.metes.model.record.Case;
import app.metes.model.record.InterfaceNote;
import app.metes.model.target.Destination;
import app.metes.model.target.HostPath;
import app.metes.model.target.Right;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The doors of some workloads that a logged success would contradict, and what is needed to tell them from the others.
 *
 * @param doors those that are closed, or that a case may hold
 * @param allowed the exposed destinations, proxies, rights and the like, whose use is expected
 * @param hasPeers whether it may reach neighbours whose addresses no file gives
 */
public record WatchedDoors(
        List<String> workloads,
        Identities identities,
        List<InterfaceKey> doors,
        List<Mounted> mounts,
        Neighbourhood around,
        List<InterfaceKey> allowed,
        boolean hasPeers) {

    /** A mount point, and which successes under it are news. */
    public record Mounted(String point, InterfaceKey door, boolean reads, boolean writes) {}

    private record Alike(
            List<InterfaceKey> doors,
            List<Mounted> mounts,
            Neighbourhood around,
            List<InterfaceKey> allowed,
            boolean hasPeers) {}

    private static final Set<Aim> SEEN_IN_LOGS = EnumSet.of(
            Aim.SOCKET,
            Aim.OUTSIDE_ADDRESS,
            Aim.HOST_ADDRESS,
            Aim.PEER_ADDRESS,
            Aim.NAMED_ADDRESS,
            Aim.METADATA_ADDRESS,
            Aim.HOST_NAME,
            Aim.THAT_RIGHT,
            Aim.NAMED_TOOL);

    static List<WatchedDoors> of(AssessedRevision assessed, Decisions decisions) {
        Set<InterfaceKey> tested = assessed.records().cases().stream()
                .map(Case::interfaceKey)
                .filter(Objects::nonNull)
                .map(decisions.states()::spelling)
                .collect(Collectors.toSet());
        List<InterfaceKey> keys = Stream.concat(decisions.keys().stream(), tested.stream())
                .distinct()
                .sorted()
                .filter(key -> key.aim()
                        .filter(aim -> aim.isMounted() || aim == Aim.SERVICE || SEEN_IN_LOGS.contains(aim))
                        .isPresent())
                .toList();
        Map<Alike, List<String>> alike = new LinkedHashMap<>();
        for (String workload : assessed.workloads().subjects()) {
            alike.computeIfAbsent(of(assessed, decisions, workload, keys, tested), _ -> new ArrayList<>())
                    .add(workload);
        }
        return alike.entrySet().stream()
                .map(same -> new WatchedDoors(
                        same.getValue(),
                        assessed.workloads().identities(same.getValue()),
                        same.getKey().doors(),
                        same.getKey().mounts(),
                        same.getKey().around(),
                        same.getKey().allowed(),
                        same.getKey().hasPeers()))
                .toList();
    }

    private static Alike of(
            AssessedRevision assessed,
            Decisions decisions,
            String workload,
            List<InterfaceKey> keys,
            Set<InterfaceKey> tested) {
        List<InterfaceKey> doors = new ArrayList<>();
        List<Mounted> mounts = new ArrayList<>();
        List<InterfaceKey> allowed = new ArrayList<>();
        boolean hasPeers = false;
        for (InterfaceKey key : keys) {
            Presence presence = decisions.states().of(key, workload);
            boolean exposed = presence.state() == State.EXPOSED;
            Decided decided =
                    presence.state() != State.CLOSED && decisions.noteOn(key).isPresent()
                            ? decisions.on(key, workload)
                            : null;
            boolean excluded = decided != null && decided.excluded();
            boolean waived = excluded || (decided != null && decided.permitted());
            // A target that is closed only for want of its name is watched with the rest of its kind.
            boolean shut = tested.contains(key)
                    || (decided != null && decided.closed())
                    || (presence.state() == State.CLOSED
                            && (key.target() == null
                                    || !presence.equals(decisions.states().restOf(key, workload))));
            if (shut && !waived && key.aim().filter(SEEN_IN_LOGS::contains).isPresent()) {
                doors.add(key);
            }
            for (Presence.Opening opening :
                    presence.own() && key.aim().filter(Aim::isMounted).isPresent()
                            ? presence.openings()
                            : List.<Presence.Opening>of()) {
                boolean writes = !excluded
                        && (Boolean.TRUE.equals(opening.readOnly())
                                || (shut
                                        && (!waived
                                                || (decided != null
                                                        && decided.note().access() == InterfaceNote.Access.READ))));
                Stream.ofNullable(opening.inside())
                        .forEach(point ->
                                mounts.add(new Mounted(HostPath.canonical(point), key, shut && !waived, writes)));
            }
            if (exposed
                    && key.target() != null
                    && !key.is(Kind.HOST_GATEWAY)
                    && key.parsed() instanceof Destination place) {
                allowed.add(key);
                hasPeers |= place.hosts().meets(HostSets.PEERS);
            }
            if (key.parsed() instanceof Right && (exposed || waived)) {
                allowed.add(key);
            }
            hasPeers |= exposed
                    && key.is(Kind.PEER_NETWORK)
                    && assessed.workloads().subnetsOf(workload).isEmpty();
        }
        return new Alike(
                doors,
                mounts.stream().distinct().toList(),
                Neighbourhood.of(assessed.workloads(), decisions.states(), workload),
                allowed,
                hasPeers);
    }
}
