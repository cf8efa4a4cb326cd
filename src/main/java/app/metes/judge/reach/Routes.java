package app.metes.judge.reach;

import app.metes.model.NaturalOrder;
import app.metes.model.assessment.InterfaceVerdict;
import app.metes.model.assessment.Route;
import app.metes.model.assessment.RouteKind;
import app.metes.model.assessment.Status;
import app.metes.model.catalogue.InterfaceKey;
import app.metes.model.catalogue.Kind;
import app.metes.model.catalogue.Reach;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Finds each workload's routes. An interface that is held, or not known to be exposed, is part of none. */
public final class Routes {
    /** @param withPrivileged whether the interface must be one that a workload which reaches the host has too */
    private record Need(String role, Predicate<Exposure> met, boolean withPrivileged) {
        Need(String role, Predicate<Exposure> met) {
            this(role, met, false);
        }
    }

    private static final Need TOKEN = new Need("A token", kinds(Kind.CLUSTER_API));
    private static final Predicate<Exposure> WRITABLE_PATH =
            kinds(Kind.HOST_PATH).and(Exposure::writable);

    private static List<Need> needs(RouteKind kind) {
        return switch (kind) {
            case WRITABLE_SYSTEM_PATH ->
                List.of(new Need("A writable path", WRITABLE_PATH.and(path -> Reach.isObeyedByHost(path.target()))));
            case TOKEN_AND_NEW_PODS ->
                List.of(
                        TOKEN,
                        new Need(
                                "A right over pods",
                                right(
                                        "create|update|patch",
                                        "pods|pods/exec|pods/ephemeralcontainers|deployments|daemonsets|statefulsets|replicasets|jobs|cronjobs")));
            case WRITABLE_PATH_AND_HOST_READER ->
                List.of(
                        new Need("A writable path", WRITABLE_PATH),
                        new Need("The host uses it", kinds(Kind.HOST_COMMAND, Kind.LINK_TRAVERSAL)));
            case NETWORK_WITH_PRIVILEGED ->
                List.of(new Need("A shared network", kinds(Kind.PEER_NETWORK, Kind.HOST_NETWORK), true));
            case VOLUME_WITH_PRIVILEGED ->
                List.of(new Need(
                        "A writable volume",
                        kinds(Kind.SHARED_VOLUME, Kind.HOST_PATH).and(Exposure::writable),
                        true));
            case TOKEN_AND_SECRETS ->
                List.of(TOKEN, new Need("A right over secrets", right("get|list|watch", "secrets")));
            case SECRET_AND_WAY_OUT ->
                List.of(
                        new Need("A secret", kinds(Kind.SECRET_ENV, Kind.SECRET_MOUNT)),
                        new Need("A way out", kinds(Kind.OPEN_EGRESS, Kind.DNS, Kind.HOST_NETWORK)));
        };
    }

    private final Map<String, List<Exposure>> byWorkload = new TreeMap<>(NaturalOrder::compare);
    private final Map<InterfaceKey, List<String>> privilegedSharing = new HashMap<>();

    private Routes(List<Exposure> exposures) {
        exposures.stream()
                .filter(exposure -> exposure.status() != Status.HELD && exposure.status() != Status.CLOSED)
                .forEach(exposure -> byWorkload
                        .computeIfAbsent(exposure.workload(), _ -> new ArrayList<>())
                        .add(exposure));
        byWorkload.forEach((workload, own) -> {
            if (own.stream().anyMatch(Routes::isPrivilege)) {
                own.forEach(exposure -> privilegedSharing
                        .computeIfAbsent(exposure.key(), _ -> new ArrayList<>())
                        .add(workload));
            }
        });
    }

    /** The worst kind first. */
    public static List<Route> find(List<InterfaceVerdict> interfaces) {
        List<String> workloads = interfaces.stream()
                .flatMap(verdict -> Stream.concat(
                        verdict.workloads().stream(),
                        verdict.byWorkload().stream().map(InterfaceVerdict.InWorkload::name)))
                .distinct()
                .toList();
        return among(Exposure.all(interfaces, workloads));
    }

    static List<Route> among(List<Exposure> exposures) {
        Routes routes = new Routes(exposures);
        List<Route> found = new ArrayList<>();
        for (RouteKind kind : RouteKind.values()) {
            List<Need> needs = needs(kind);
            for (String workload : routes.byWorkload.keySet()) {
                List<Route.Step> steps = needs.stream()
                        .flatMap(need -> routes.steps(need, workload))
                        .toList();
                if (steps.stream().noneMatch(step -> step.interfaces().isEmpty())) {
                    List<InterfaceKey> keys = steps.stream()
                            .flatMap(step -> step.interfaces().stream())
                            .distinct()
                            .toList();
                    found.add(new Route(kind, workload, keys, steps));
                }
            }
        }
        return List.copyOf(found);
    }

    private Stream<Route.Step> steps(Need need, String workload) {
        List<InterfaceKey> keys = keys(workload, need.met()).toList();
        if (!need.withPrivileged()) {
            return Stream.of(new Route.Step(need.role(), keys, List.of()));
        }
        // A workload that reaches the host itself gains nothing from a neighbour that does.
        List<InterfaceKey> shared =
                keys(workload, Routes::isPrivilege).findAny().isPresent()
                        ? List.of()
                        : keys.stream().filter(privilegedSharing::containsKey).toList();
        List<String> neighbours = shared.stream()
                .flatMap(key -> privilegedSharing.getOrDefault(key, List.of()).stream())
                .distinct()
                .toList();
        List<InterfaceKey> theirs = neighbours.stream()
                .flatMap(other -> keys(other, Routes::isPrivilege))
                .distinct()
                .toList();
        return Stream.of(
                new Route.Step(need.role(), shared, List.of()),
                new Route.Step("A neighbour reaches the host", theirs, neighbours));
    }

    private Stream<InterfaceKey> keys(String workload, Predicate<Exposure> which) {
        return byWorkload.getOrDefault(workload, List.of()).stream()
                .filter(which)
                .map(Exposure::key);
    }

    private static boolean isPrivilege(Exposure exposure) {
        return exposure.reach() == Reach.HOST && !exposure.key().is(Kind.HOST_NETWORK);
    }

    private static Predicate<Exposure> kinds(Kind... kinds) {
        return exposure -> Arrays.stream(kinds).anyMatch(exposure.key()::is);
    }

    private static Predicate<Exposure> right(String verbs, String resources) {
        Pattern right = Pattern.compile("(\\*|" + verbs + ")/(\\*|" + resources + ")");
        return kinds(Kind.CLUSTER_RIGHT)
                .and(exposure -> right.matcher(exposure.target()).matches());
    }
}
