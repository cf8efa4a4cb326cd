package app.metes.judge.reach;

import app.metes.model.Key;
import app.metes.model.assessment.InterfaceVerdict;
import app.metes.model.assessment.OptionVerdict;
import app.metes.model.assessment.Route;
import app.metes.model.catalogue.InterfaceKey;
import app.metes.model.fact.State;
import app.metes.model.record.Case;
import app.metes.model.record.Option;
import app.metes.model.record.Revision;
import app.metes.model.record.Snapshot;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Compares the configuration that each option proposes with the assessed one. */
public final class OptionRules {
    /** One revision's interfaces, and the assessed workloads that its evidence describes. */
    public record Configured(List<InterfaceVerdict> interfaces, List<String> workloads) {}

    private final Configured now;
    private final Configured proposed;
    private final List<String> missing;
    private final List<InterfaceKey> closes = new ArrayList<>();
    private final List<InterfaceKey> narrows = new ArrayList<>();
    private final List<InterfaceKey> opens = new ArrayList<>();
    private final List<InterfaceKey> unsettled = new ArrayList<>();

    private OptionRules(Configured now, Configured proposed) {
        this.now = now;
        this.proposed = proposed;
        Set<String> described = Set.copyOf(proposed.workloads());
        missing = now.workloads().stream()
                .filter(workload -> !described.contains(workload))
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
                        .map(revision -> new OptionRules(now, judge.apply(revision, keys))
                                .judge(option.key(), revision.key(), records.cases()))
                        .stream())
                .toList();
    }

    private OptionVerdict judge(Key option, Key revision, List<Case> cases) {
        Map<InterfaceKey, List<Exposure>> before = exposures(now);
        Map<InterfaceKey, List<Exposure>> after = exposures(proposed);
        Set<InterfaceKey> closedNow = closed(now);
        Set<InterfaceKey> closedThere = closed(proposed);
        Stream.concat(now.interfaces().stream(), proposed.interfaces().stream())
                .map(InterfaceVerdict::key)
                .distinct()
                .forEach(key -> {
                    List<Exposure> was = before.getOrDefault(key, List.of());
                    List<Exposure> will = after.getOrDefault(key, List.of());
                    if (!covers(was, will)) {
                        opens.add(key);
                    } else if (was.stream().anyMatch(exposure -> missing.contains(exposure.workload()))) {
                        unsettled.add(key);
                    } else if (!will.isEmpty()) {
                        if (!covers(will, was)) {
                            narrows.add(key);
                        }
                    } else if (!closedThere.contains(key) && (!was.isEmpty() || closedNow.contains(key))) {
                        unsettled.add(key);
                    } else if (!was.isEmpty()) {
                        closes.add(key);
                    }
                });
        Set<InterfaceKey> changed = Stream.of(closes, narrows, opens, unsettled)
                .flatMap(List::stream)
                .collect(Collectors.toSet());
        List<Route> routesNow = Routes.find(now.interfaces());
        List<Route> routesThere = Routes.find(proposed.interfaces());
        return new OptionVerdict(
                option,
                revision,
                List.copyOf(closes),
                List.copyOf(narrows),
                List.copyOf(opens),
                List.copyOf(unsettled),
                without(routesNow, routesThere).filter(this::isSurelyCut).toList(),
                // A route that a case holds shut now has no such case on a proposal, and is not new for that.
                without(routesThere, routesNow)
                        .filter(route -> route.interfaces().stream().anyMatch(opens::contains))
                        .toList(),
                cases.stream()
                        .filter(tested -> tested.withdrawn() == null && changed.contains(tested.interfaceKey()))
                        .map(Case::key)
                        .toList(),
                missing);
    }

    /** Files that leave something out cut nothing. */
    private boolean isSurelyCut(Route route) {
        return !missing.contains(route.workload())
                && route.steps().stream()
                        .anyMatch(step -> step.interfaces().stream()
                                .allMatch(key -> closes.contains(key) || narrows.contains(key)));
    }

    private static Stream<Route> without(List<Route> routes, List<Route> others) {
        Set<List<Object>> known = others.stream()
                .map(route -> List.<Object>of(route.key(), route.workload()))
                .collect(Collectors.toSet());
        return routes.stream().filter(route -> !known.contains(List.of(route.key(), route.workload())));
    }

    private static boolean covers(List<Exposure> wider, List<Exposure> narrower) {
        Map<String, Boolean> writable =
                wider.stream().collect(Collectors.toMap(Exposure::workload, Exposure::writable, Boolean::logicalOr));
        return narrower.stream()
                .allMatch(one -> writable.containsKey(one.workload())
                        && (writable.getOrDefault(one.workload(), false) || !one.writable()));
    }

    private static Map<InterfaceKey, List<Exposure>> exposures(Configured configured) {
        return Exposure.all(configured.interfaces(), configured.workloads()).stream()
                .collect(Collectors.groupingBy(Exposure::key));
    }

    private static Set<InterfaceKey> closed(Configured configured) {
        return configured.interfaces().stream()
                .filter(verdict -> verdict.state() == State.CLOSED)
                .map(InterfaceVerdict::key)
                .collect(Collectors.toSet());
    }
}
