package app.metes.judge.surface;

import app.metes.model.catalogue.Aim;
import app.metes.model.catalogue.Capabilities;
import app.metes.model.catalogue.HostPaths;
import app.metes.model.catalogue.InterfaceKey;
import app.metes.model.catalogue.Kind;
import app.metes.model.target.HostPath;
import app.metes.model.target.Relation;
import app.metes.model.target.Target;
import app.metes.model.target.TargetIndex;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds the exposed interfaces that bear on another, so that the other's absence from a list does not close it. */
final class Overlaps {
    /** No list closes a target of the first while the second is exposed. */
    private static final Map<Kind, Kind> MAY_OPEN = Map.of(
            Kind.ALLOWED_DESTINATION, Kind.OPEN_EGRESS,
            Kind.PEER_NETWORK, Kind.HOST_NETWORK,
            Kind.HOST_GATEWAY, Kind.HOST_NETWORK);

    /** @param relation of the interface that was asked about, to this one */
    record Overlap(InterfaceKey key, Relation relation) {}

    private final Map<String, TargetIndex<InterfaceKey>> byKind = new HashMap<>();
    private final TargetIndex<InterfaceKey> mounted = new TargetIndex<>();
    private final TargetIndex<InterfaceKey> byNameInside = new TargetIndex<>();
    private final Set<InterfaceKey> exposed = new HashSet<>();
    private final Set<List<Object>> named = new HashSet<>();

    void add(InterfaceKey key, @Nullable String inside) {
        if (exposed.add(key)) {
            Target target = key.parsed();
            byKind.computeIfAbsent(key.kind(), _ -> new TargetIndex<>()).add(target, key);
            if (isMounted(key, target)) {
                mounted.add(target, key);
            }
        }
        if (inside != null
                && !key.is(Kind.HOST_PATH)
                && key.aim().filter(Aim::isMounted).isPresent()
                && named.add(List.of(key, inside))) {
            byNameInside.add(HostPath.seen(inside), key);
        }
    }

    boolean isExposed(InterfaceKey key) {
        return exposed.contains(key);
    }

    List<Overlap> with(InterfaceKey asked) {
        Target target = asked.parsed();
        Map<InterfaceKey, Relation> found = new TreeMap<>();
        byKind.getOrDefault(asked.kind(), new TargetIndex<>())
                .meeting(target)
                .forEach(other -> found.put(other.value(), other.relation()));
        if (isMounted(asked, target)) {
            // A folder holds the sockets and devices under it, and is open in part wherever one of them is mounted.
            mounted.meeting(target).stream()
                    .filter(other -> other.relation().isWithin() || asked.is(Kind.HOST_PATH))
                    .forEach(other -> found.putIfAbsent(other.value(), other.relation()));
            // People often name a socket or a secret as the workload sees it.
            byNameInside.meeting(target).stream()
                    .filter(other ->
                            other.relation().isWithin() && other.value().kind().equals(asked.kind()))
                    .forEach(other -> found.putIfAbsent(other.value(), Relation.MAY_OVERLAP));
        }
        implying(asked).filter(exposed::contains).forEach(other -> found.putIfAbsent(other, Relation.MAY_OVERLAP));
        found.remove(asked);
        return found.entrySet().stream()
                .map(other -> new Overlap(other.getKey(), other.getValue()))
                .toList();
    }

    private static Stream<InterfaceKey> implying(InterfaceKey asked) {
        String target = asked.target();
        if (target == null) {
            return Stream.empty();
        }
        if (asked.is(Kind.CAPABILITY) && Capabilities.DEFAULT.contains(target)) {
            return Stream.of(Kind.DEFAULT_CAPABILITIES.key());
        }
        return asked.is(Kind.HOST_DEVICE)
                ? HostPaths.diskOf(target).map(Kind.HOST_DEVICE::key).stream()
                : asked.builtIn().map(MAY_OPEN::get).map(Kind::key).stream();
    }

    private static boolean isMounted(InterfaceKey key, Target target) {
        return target instanceof HostPath && key.aim().filter(Aim::isMounted).isPresent();
    }
}
