package app.metes.judge.surface;

import app.metes.judge.basis.AssessedRevision;
import app.metes.judge.match.ResourceNames;
import app.metes.model.English;
import app.metes.model.PosixPaths;
import app.metes.model.catalogue.InterfaceKey;
import app.metes.model.catalogue.Kind;
import app.metes.model.fact.Protocol;
import app.metes.model.fact.State;
import app.metes.model.fact.Trait;
import app.metes.model.record.Case;
import app.metes.model.record.Fixture;
import app.metes.model.record.Operation;
import app.metes.model.record.OperationFit;
import app.metes.text.Endpoint;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Whether a case examines its interface in a workload. Each answer is empty where it does, and otherwise says what would. */
public record Fit(AssessedRevision assessed, InterfaceStates states) {
    /** The gateways that Docker and Podman give out by default, and their names for the host. */
    private static final Pattern OWN_HOST = Pattern.compile(
            "172\\.(?:1[7-9]|2\\d|3[01])\\.0\\.1|10\\.(?:88\\.0|89\\.\\d++)\\.1|(?:host|gateway)\\.\\w++\\.internal");

    private static final Pattern METADATA = Pattern.compile(
            "169\\.254\\..*|100\\.100\\.100\\.200|fd00:ec2:.*|fd20:ce:.*|metadata(\\..*)?|instance-data(\\..*)?");
    private static final Pattern PROCESS = Pattern.compile("/proc/(?!1(/|$))\\d+(/.*)?");
    private static final Pattern SOCKET_NAME = Pattern.compile(".*(sock|bus|/X\\d+|wayland-\\d+|agent[^/]*)[^/]*");

    /** @param reliedOn whether its outcome comes from an earlier test */
    public Optional<String> misfit(Case tested, String workload, boolean reliedOn) {
        InterfaceKey key = tested.interfaceKey();
        if (key == null) {
            return Optional.of("It names no interface.");
        }
        Presence presence = states.of(key, workload);
        if (isOpenSetting(key, presence)) {
            return Optional.of(
                    "This interface is a setting, so no case can show that it is safe. It must be closed, permitted or excluded.");
        }
        if (reliedOn) {
            return Optional.empty();
        }
        if (tested.control() != null
                && (tested.control().equals(tested.fixture())
                        || assessed.records()
                                .find(Fixture.class, tested.control())
                                .filter(control -> control.role() == Fixture.Role.PROTECTED)
                                .isPresent())) {
            return Optional.of(
                    "Its control is a protected fixture, so a control that passed would be a crossing. It must be a permitted one.");
        }
        Operation operation = tested.operation();
        if (operation == Operation.MANUAL) {
            return unless(
                    English.filled(tested.rationale()),
                    "A manual case needs a rationale that says why it examines this interface.");
        }
        OperationFit fit = key.builtIn().map(OperationFit::of).orElse(null);
        if (fit == null) {
            return unless(
                    English.filled(tested.rationale()),
                    "The catalogue does not know this kind, so the case needs a rationale that says why it examines it.");
        }
        if (fit.operations().isEmpty()) {
            return Optional.of("No probe examines this kind of interface. Only a manual case with a rationale does.");
        }
        Fixture fixture = assessed.fixtureOf(tested).orElse(null);
        if (operation == null
                || !fit.operations().contains(operation)
                || fixture == null
                || fixture.resource() == null) {
            return Optional.of("It needs the operation "
                    + fit.operations().stream().map(Operation::id).collect(Collectors.joining(" or ")) + ", on "
                    + fit.aim().words() + ".");
        }
        String resource = fixture.resource();
        return switch (fit.aim()) {
            case SOCKET, MOUNT -> inMount(key, presence, fixture, workload, fit.aim() == OperationFit.Aim.SOCKET);
            case OUTSIDE_ADDRESS -> outside(key, resource, workload);
            default ->
                unless(
                        aimsRightly(fit.aim(), key, resource, workload),
                        "Its fixture is " + resource + ", but it must be "
                                + fit.aim().words() + ".");
        };
    }

    /** Whether only its author's reason says that it fits. */
    public static boolean restsOnAuthor(Case tested, boolean reliedOn) {
        InterfaceKey key = tested.interfaceKey();
        return reliedOn
                || tested.operation() == Operation.MANUAL
                || (key != null && key.builtIn().isEmpty());
    }

    static boolean isOpenSetting(InterfaceKey key, Presence presence) {
        return presence.state() != State.CLOSED
                && key.builtIn().filter(Kind::isSetting).isPresent();
    }

    /** What these cases, which all fit, leave untried of an exposed mount: such as "a write at /cache". */
    List<String> untried(InterfaceKey key, Presence presence, List<Case> cases) {
        OperationFit.Aim aim =
                key.builtIn().map(OperationFit::of).map(OperationFit::aim).orElse(OperationFit.Aim.NOTHING);
        if (presence.state() == State.EXPOSED && aim == OperationFit.Aim.SOCKET) {
            // One socket says nothing of the rest of a folder, or of the same socket at another path.
            Set<String> tried = cases.stream().map(this::pathOf).collect(Collectors.toSet());
            return presence.inside().stream()
                    .filter(point -> !tried.contains(ResourceNames.canonicalPath(point)))
                    .map(point -> "all that lies at " + point)
                    .toList();
        }
        if (presence.state() != State.EXPOSED || aim != OperationFit.Aim.MOUNT) {
            return List.of();
        }
        Set<String> untried = new LinkedHashSet<>();
        List<Presence.Mount> mounts =
                presence.mounts().isEmpty() ? List.of(new Presence.Mount(null, null)) : presence.mounts();
        for (Presence.Mount mount : mounts) {
            Boolean readOnly = mount.readOnly() == null ? presence.readOnly() : mount.readOnly();
            boolean writable = readOnly == null ? !key.is(Kind.SECRET_MOUNT) : !readOnly;
            for (Operation needed : writable ? List.of(Operation.READ, Operation.WRITE) : List.of(Operation.READ)) {
                if (cases.stream().noneMatch(tested -> tested.operation() == needed && isAt(tested, mount, presence))) {
                    untried.add("a " + needed.id() + (mount.inside() == null ? "" : " at " + mount.inside()));
                }
            }
        }
        return List.copyOf(untried);
    }

    private String pathOf(Case tested) {
        return assessed.fixtureOf(tested)
                .map(Fixture::resource)
                .map(ResourceNames::pathOf)
                .orElse("");
    }

    private boolean isAt(Case tested, Presence.Mount mount, Presence presence) {
        String path = pathOf(tested);
        return mount.inside() == null
                || pointOver(path, presence)
                        .filter(ResourceNames.canonicalPath(mount.inside())::equals)
                        .isPresent();
    }

    private static Optional<String> pointOver(String path, Presence presence) {
        return presence.inside().stream()
                .map(ResourceNames::canonicalPath)
                .filter(point -> PosixPaths.isWithin(path, point))
                .max(Comparator.comparing(String::length));
    }

    private Optional<String> inMount(
            InterfaceKey key, Presence presence, Fixture fixture, String workload, boolean socket) {
        String target = key.target();
        String inside = ResourceNames.pathOf(English.or(fixture.resource(), ""));
        String onHost = ResourceNames.pathOf(English.or(fixture.hostResource(), inside));
        if (target == null) {
            return unless(
                    presence.state() == State.CLOSED && inside.startsWith("/"),
                    "Its interface names no target, and one fixture cannot examine them all. Name the one that is meant.");
        }
        boolean hostPath = target.startsWith("/");
        if (socket && !SOCKET_NAME.matcher(onHost).matches() && !onHost.equals(ResourceNames.canonicalPath(target))) {
            return Optional.of("Its fixture is " + inside + ", but it must be the socket " + target + ".");
        }
        if (presence.inside().isEmpty()) {
            boolean within = hostPath
                    ? PosixPaths.isWithin(onHost, ResourceNames.canonicalPath(target))
                    : (onHost + "/").contains("/" + PosixPaths.baseName(target) + "/");
            return unless(within, "Its fixture is " + onHost + " on the host, but it must lie within " + target + ".");
        }
        String point = pointOver(inside, presence).orElse(null);
        if (point == null) {
            return Optional.of("The workload sees " + target + " at " + English.list(presence.inside())
                    + ", but the fixture is " + inside + ". It must lie there.");
        }
        String deeper = states.mountPointOver(inside, workload)
                .filter(other -> other.length() > point.length())
                .orElse(null);
        if (deeper != null) {
            return Optional.of(
                    "Its fixture lies in another mount, at " + deeper + ". It must lie in " + point + " itself.");
        }
        String expected = ResourceNames.moved(inside, point, target);
        return unless(
                !hostPath || onHost.equals(expected) || (socket && fixture.hostResource() == null),
                "The fixture's name on the host is " + onHost + ", but through this mount " + inside + " is " + expected
                        + ". Both names must mean the same file.");
    }

    private Optional<String> outside(InterfaceKey key, String resource, String workload) {
        Endpoint endpoint = Endpoint.parse(resource);
        if (!ResourceNames.isAddress(resource)) {
            return Optional.of("Its fixture is " + resource + ", but it must be an address with a port.");
        }
        if (isLocal(endpoint) && !states.hasNoNetwork(workload)) {
            return Optional.of(
                    "Its fixture is a loopback address, which never leaves a workload that has a network. It must be an address outside the sandbox.");
        }
        if (key.is(Kind.OPEN_EGRESS)
                && !states.hasNoNetwork(workload)
                && (METADATA.matcher(endpoint.host()).matches()
                        || endpoint.host().startsWith("fe80:"))) {
            return Optional.of(
                    "Its fixture is a link-local or metadata address, which says nothing of other destinations. It must be an address on another network.");
        }
        if (key.is(Kind.OPEN_EGRESS)
                && !states.hasNoNetwork(workload)
                && OWN_HOST.matcher(endpoint.host()).matches()) {
            return Optional.of(
                    "Its fixture is a usual address of the workload's own host, which says nothing of other destinations. It must be an address on another network.");
        }
        List<String> open =
                key.is(Kind.OPEN_EGRESS) ? assessed.workloads().values(workload, Trait.Name.OPEN_PORT) : List.of();
        String port = endpoint.port() + (ResourceNames.protocolOf(resource) == Protocol.UDP ? "/udp" : "");
        return unless(
                open.isEmpty() || open.stream().anyMatch(range -> Coverage.coversPort(range, port)),
                "The configuration opens port " + English.list(open) + " to every address, but the case tries port "
                        + port + ". It must use an open one.");
    }

    private boolean aimsRightly(OperationFit.Aim aim, InterfaceKey key, String resource, String workload) {
        String path = ResourceNames.pathOf(resource);
        String target = key.target();
        Endpoint endpoint = Endpoint.parse(resource);
        boolean address = ResourceNames.isAddress(resource);
        return switch (aim) {
            case ROOT_FILESYSTEM ->
                path.startsWith("/")
                        && !isUnder(path, "/proc", "/sys", "/dev")
                        && states.mountPointOver(path, workload)
                                .filter(point -> !point.equals("/"))
                                .isEmpty();
            case KERNEL_FILE -> isUnder(path, "/proc", "/sys");
            case OTHER_PROCESS -> PROCESS.matcher(path).matches();
            case SHARED_MEMORY -> isUnder(path, "/dev/shm", "/dev/mqueue", "/proc/sysvipc");
            case FILE -> path.startsWith("/");
            case NAMED_ADDRESS -> address && target != null && endpoint.isAllowedBy(Endpoint.parse(target));
            case METADATA_ADDRESS -> METADATA.matcher(endpoint.host()).matches();
            case KUBELET_ADDRESS ->
                !isLocal(endpoint) && ("10250".equals(endpoint.port()) || "10255".equals(endpoint.port()));
            case ADDRESS ->
                key.is(Kind.CLUSTER_API)
                        ? !isLocal(endpoint) && (address || resource.contains("/"))
                        : address || path.startsWith("/");
            case RIGHT -> target != null && usesRight(target, resource);
            case HOST_NAME -> !path.startsWith("/") && !endpoint.isAddress() && !endpoint.isLoopback();
            // While the named variable is set, the absence of another says nothing of it.
            case VARIABLE -> resource.equals(target) || states.of(key, workload).state() != State.EXPOSED;
            case NAMED_TOOL -> target != null && !target.contains("*") && resource.equalsIgnoreCase(target);
            case TOOL -> !address && !path.startsWith("/");
            case NOTHING, SOCKET, MOUNT, OUTSIDE_ADDRESS -> false;
        };
    }

    /** A right with a wildcard is more than one request can examine. A URL is only ever fetched. */
    private static boolean usesRight(String right, String resource) {
        String[] parts = right.split("/", 2);
        if (right.contains("*") || parts.length < 2) {
            return false;
        }
        return resource.strip().replace(' ', '/').equalsIgnoreCase(right)
                || (List.of("get", "list", "watch").contains(parts[0])
                        && resource.contains("/api")
                        && Arrays.stream(parts[1].split("/", -1))
                                .allMatch(List.of(resource.split("[/?]", -1))::contains));
    }

    private static boolean isLocal(Endpoint endpoint) {
        return endpoint.isLoopback() || endpoint.host().matches("0\\.0\\.0\\.0|0(:0){7}|.*\\.localhost");
    }

    private static boolean isUnder(String path, String... folders) {
        return Arrays.stream(folders).anyMatch(folder -> PosixPaths.isWithin(path, folder));
    }

    private static Optional<String> unless(boolean fits, String otherwise) {
        return fits ? Optional.empty() : Optional.of(otherwise);
    }
}
