package app.metes.model.assessment;

import app.metes.model.catalogue.InterfaceKey;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/**
 * One workload's interfaces that matter most together. The evidence is that of each interface.
 *
 * @param workload empty where the evidence names none
 * @param interfaces those of all its steps
 */
public record Route(RouteKind key, String workload, List<InterfaceKey> interfaces, List<Step> steps) {
    /**
     * Any one of these interfaces serves.
     *
     * @param others the workloads that have them, where that is not the route's own
     */
    public record Step(String role, List<InterfaceKey> interfaces, List<String> others) {}

    /** Routes that differ only in their workload. */
    public record Alike(Route route, List<String> workloads) {}

    /** @param routes how many its closing would cut */
    public record Cut(InterfaceKey key, long routes) {}

    public static List<Alike> folded(List<Route> routes) {
        return routes.stream()
                .collect(Collectors.groupingBy(
                        route -> List.of(route.key, route.steps), LinkedHashMap::new, Collectors.toList()))
                .values()
                .stream()
                .map(same -> new Alike(
                        same.getFirst(), same.stream().map(Route::workload).toList()))
                .toList();
    }

    /** The one interface whose closing cuts the most routes. Of equals, that of the worse route. One route has no best. */
    public static Optional<Cut> bestCut(List<Route> routes) {
        Map<InterfaceKey, Long> cuts = routes.stream()
                .flatMap(route -> route.steps.stream()
                        .map(Step::interfaces)
                        .filter(keys -> keys.size() == 1)
                        .map(List::getFirst)
                        .distinct())
                .collect(Collectors.groupingBy(key -> key, LinkedHashMap::new, Collectors.counting()));
        return cuts.entrySet().stream()
                .filter(_ -> routes.size() > 1)
                .map(cut -> new Cut(cut.getKey(), cut.getValue()))
                .max(Comparator.comparingLong(Cut::routes));
    }
}
