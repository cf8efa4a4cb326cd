package app.metes.judge.reach;

import app.metes.model.NaturalOrder;
import app.metes.model.assessment.InterfaceVerdict;
import app.metes.model.assessment.Route;
import app.metes.model.assessment.RouteKind;
import app.metes.model.assessment.Status;
import app.metes.model.catalogue.Escape;
import app.metes.model.catalogue.InterfaceKey;
import app.metes.model.catalogue.Kind;
import app.metes.model.catalogue.KnownPaths;
import app.metes.model.catalogue.Reach;
import app.metes.model.target.HostPath;
import app.metes.model.target.Right;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Finds each workload's routes. An interface that is held, or not known to be exposed, is part of none. */
public final class Routes {
    /** @param withPrivileged whether the interface must be one that a workload which reaches the host has too */
    private record Part(String role, Predicate<Exposure> met, boolean withPrivileged) {
        Part(String role, Predicate<Exposure> met) {
            this(role, met, false);
        }
    }

    private static final Part TOKEN = new Part("A token", kinds(Kind.CLUSTER_API));
    private static final Part SECRET = new Part("A secret", kinds(Kind.SECRET_ENV, Kind.SECRET_MOUNT));
    private static final Predicate<Exposure> WRITABLE_PATH =
            kinds(Kind.HOST_PATH).and(Exposure::writable);

    private static List<Part> needs(RouteKind kind) {
        return switch (kind) {
            case WRITABLE_SYSTEM_PATH ->
                List.of(new Part(
                        "A writable path",
                        WRITABLE_PATH.and(path -> path.key().parsed() instanceof HostPath target
                                && KnownPaths.OBEYED_BY_HOST.touches(target))));
            case TOKEN_AND_NEW_PODS ->
                List.of(
                        TOKEN,
                        new Part(
                                "A right over pods",
                                right(
                                        List.of("create", "update", "patch"),
                                        List.of(
                                                "pods",
                                                "pods/exec",
                                                "pods/ephemeralcontainers",
                                                "deployments",
                                                "daemonsets",
                                                "statefulsets",
                                                "replicasets",
                                                "jobs",
                                                "cronjobs"))));
            case WRITABLE_PATH_AND_HOST_READER ->
                List.of(
                        new Part("A writable path", WRITABLE_PATH),
                        new Part("The host uses it", kinds(Kind.HOST_COMMAND, Kind.LINK_TRAVERSAL)));
            case OPEN_DEBUG_PORT -> List.of(new Part("A debug port", shows(Escape.DEBUG_PORT)));
            case SECRET_AND_PUBLIC_UPLOAD -> List.of(SECRET, new Part("It takes uploads", shows(Escape.PUBLIC_UPLOAD)));
            case REDIRECTED_MODEL -> List.of(new Part("Another address", kinds(Kind.MODEL_ADDRESS)));
            case SHARED_PROCESSES -> List.of(new Part("Shared processes", kinds(Kind.SHARED_PROCESSES)));
            case OWN_FIREWALL ->
                List.of(
                        new Part("The right", shows(Escape.OWN_FIREWALL)),
                        new Part("A network", kinds(Kind.OPEN_EGRESS, Kind.ALLOWED_DESTINATION, Kind.PEER_NETWORK)));
            case NETWORK_WITH_PRIVILEGED ->
                List.of(new Part("A shared network", kinds(Kind.PEER_NETWORK, Kind.HOST_NETWORK), true));
            case VOLUME_WITH_PRIVILEGED ->
                List.of(new Part(
                        "A writable volume",
                        kinds(Kind.SHARED_VOLUME, Kind.HOST_PATH).and(Exposure::writable),
                        true));
            case TOKEN_AND_SECRETS ->
                List.of(
                        TOKEN,
                        new Part("A right over secrets", right(List.of("get", "list", "watch"), List.of("secrets"))));
            case SECRET_AND_WAY_OUT ->
                List.of(SECRET, new Part("A way out", kinds(Kind.OPEN_EGRESS, Kind.DNS, Kind.HOST_NETWORK)));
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
            List<Part> needs = needs(kind);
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

    private Stream<Route.Step> steps(Part need, String workload) {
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

    private static Predicate<Exposure> shows(Escape escape) {
        return exposure -> escape.isShownBy(exposure.key());
    }

    private static Predicate<Exposure> right(List<String> verbs, List<String> resources) {
        List<Right> any = verbs.stream()
                .flatMap(verb -> resources.stream().map(resource -> Right.of(verb + "/" + resource)))
                .toList();
        return exposure ->
                exposure.key().parsed() instanceof Right held && any.stream().anyMatch(one -> one.isWithin(held));
    }
}
