package app.metes.judge.reach;

import app.metes.model.Key;
import app.metes.model.assessment.InterfaceVerdict;
import app.metes.model.assessment.OptionVerdict;
import app.metes.model.assessment.Route;
import app.metes.model.catalogue.InterfaceKey;
import app.metes.model.catalogue.Kind;
import app.metes.model.fact.State;
import app.metes.model.record.Case;
import app.metes.model.record.Option;
import app.metes.model.record.Revision;
import app.metes.model.record.Snapshot;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Compares the configuration that each option proposes with the assessed one. A workload that it leaves out stays as it is. */
public final class OptionRules {
    /** One revision's interfaces, and the assessed workloads that its evidence describes. */
    public record Configured(List<InterfaceVerdict> interfaces, List<String> workloads) {}

    private final List<Exposure> before;
    private final Configured now;
    private final Configured proposed;
    private final List<String> removed;
    private final List<String> unchanged;
    private final List<Exposure> after = new ArrayList<>();
    private final List<InterfaceKey> closes = new ArrayList<>();
    private final List<InterfaceKey> narrows = new ArrayList<>();
    private final List<InterfaceKey> opens = new ArrayList<>();
    private final List<InterfaceKey> unsettled = new ArrayList<>();

    /** @param picked where the proposed revision picks its workloads, it removes all the others */
    private OptionRules(Configured now, Configured proposed, List<String> picked) {
        this.now = now;
        this.proposed = proposed;
        before = Exposure.all(now.interfaces(), now.workloads());
        Set<String> described = Set.copyOf(proposed.workloads());
        removed = picked.isEmpty() || isOneForOne()
                ? List.of()
                : now.workloads().stream()
                        .filter(workload -> !picked.contains(workload))
                        .toList();
        // One workload against one is the same workload, whatever its name.
        unchanged = isOneForOne()
                ? List.of()
                : now.workloads().stream()
                        .filter(workload -> !described.contains(workload) && !removed.contains(workload))
                        .toList();
    }

    /** @param judge gives a revision's interfaces, with a verdict on each of the given keys too */
    public static List<OptionVerdict> judgeAll(
            Snapshot records, Key assessed, Configured now, BiFunction<Revision, Set<InterfaceKey>, Configured> judge) {
        Set<InterfaceKey> keys =
                now.interfaces().stream().map(InterfaceVerdict::key).collect(Collectors.toSet());
        return records.all(Option.class).stream()
                .flatMap(option -> records
                        .find(Revision.class, option.revision())
                        .filter(revision -> !revision.key().equals(assessed))
                        .map(revision -> new OptionRules(now, judge.apply(revision, keys), revision.workloads())
                                .judge(option.key(), revision.key(), records.cases()))
                        .stream())
                .toList();
    }

    private OptionVerdict judge(Key option, Key revision, List<Case> cases) {
        Map<InterfaceKey, InterfaceVerdict> verdictsNow = byKey(now);
        Map<InterfaceKey, InterfaceVerdict> verdictsThere = byKey(proposed);
        Map<InterfaceKey, List<Exposure>> exposedNow = before.stream().collect(Collectors.groupingBy(Exposure::key));
        Stream.concat(now.interfaces().stream(), proposed.interfaces().stream())
                .map(InterfaceVerdict::key)
                .distinct()
                // A further layer opens nothing, and the loss of one shows as a shared kernel.
                .filter(key -> !key.is(Kind.ISOLATION_LAYER))
                .forEach(key -> compare(
                        key, exposedNow.getOrDefault(key, List.of()), verdictsNow.get(key), verdictsThere.get(key)));
        Set<InterfaceKey> changed = Stream.of(closes, narrows, opens, unsettled)
                .flatMap(List::stream)
                .collect(Collectors.toSet());
        List<Route> routesNow = Routes.among(before);
        List<Route> routesThere = Routes.among(after);
        return new OptionVerdict(
                option,
                revision,
                List.copyOf(closes),
                List.copyOf(narrows),
                List.copyOf(opens),
                List.copyOf(unsettled),
                without(routesNow, routesThere),
                without(routesThere, routesNow),
                cases.stream()
                        .filter(tested -> tested.withdrawn() == null && changed.contains(tested.interfaceKey()))
                        .map(Case::key)
                        .toList(),
                unchanged);
    }

    private void compare(
            InterfaceKey key, List<Exposure> exposed, @Nullable InterfaceVerdict was, @Nullable InterfaceVerdict will) {
        Map<String, Exposure> remaining = exposed.stream()
                .collect(Collectors.toMap(Exposure::workload, one -> one, (first, _) -> first, LinkedHashMap::new));
        boolean less = remaining.keySet().removeAll(removed);
        boolean more = false;
        boolean untold = will == null && !exposed.isEmpty();
        List<String> names =
                proposed.workloads().isEmpty() && now.workloads().isEmpty() ? List.of("") : proposed.workloads();
        for (InterfaceVerdict.InWorkload there :
                will == null ? List.<InterfaceVerdict.InWorkload>of() : will.in(names)) {
            String workload = isOneForOne() ? now.workloads().getFirst() : there.name();
            Exposure had = remaining.get(workload);
            if (there.state() == State.CLOSED) {
                less |= remaining.remove(workload) != null;
            } else if (there.state() == State.UNKNOWN) {
                untold |= had != null || (was != null && was.state() == State.CLOSED);
            } else if (will != null) {
                Exposure has = Exposure.of(will, there, workload, had == null ? there.status() : had.status());
                more |= had == null || (has.writable() && !had.writable());
                less |= had != null && had.writable() && !has.writable();
                remaining.put(workload, has);
            }
        }
        after.addAll(remaining.values());
        if (more) {
            opens.add(key);
        } else if (less) {
            (remaining.isEmpty() && !untold ? closes : narrows).add(key);
        } else if (untold) {
            unsettled.add(key);
        }
    }

    private boolean isOneForOne() {
        return now.workloads().size() == 1 && proposed.workloads().size() == 1;
    }

    private static List<Route> without(List<Route> routes, List<Route> others) {
        Set<List<Object>> known = others.stream()
                .map(route -> List.<Object>of(route.key(), route.workload()))
                .collect(Collectors.toSet());
        return routes.stream()
                .filter(route -> !known.contains(List.of(route.key(), route.workload())))
                .toList();
    }

    private static Map<InterfaceKey, InterfaceVerdict> byKey(Configured configured) {
        return configured.interfaces().stream().collect(Collectors.toMap(InterfaceVerdict::key, verdict -> verdict));
    }
}
