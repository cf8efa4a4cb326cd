package app.metes.judge.surface;

import app.metes.judge.basis.AssessedRevision;
import app.metes.model.English;
import app.metes.model.PosixPaths;
import app.metes.model.catalogue.Aim;
import app.metes.model.catalogue.HostPaths;
import app.metes.model.catalogue.InterfaceKey;
import app.metes.model.catalogue.KnownAddresses;
import app.metes.model.catalogue.KnownPaths;
import app.metes.model.catalogue.Operation;
import app.metes.model.fact.State;
import app.metes.model.fact.Trait;
import app.metes.model.net.Endpoint;
import app.metes.model.record.Case;
import app.metes.model.record.Fixture;
import app.metes.model.target.Destination;
import app.metes.model.target.HostPath;
import app.metes.model.target.Name;
import app.metes.model.target.Relation;
import app.metes.model.target.Right;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** Whether a case examines its interface in a workload. Each answer is empty where it does, and otherwise says what would. */
public record Fit(AssessedRevision assessed, InterfaceStates states) {

    public Optional<String> misfit(Case tested, String workload) {
        InterfaceKey key = tested.interfaceKey();
        if (key == null) {
            return Optional.of("It names no interface.");
        }
        Presence presence = states.of(key, workload);
        if (isOpenSetting(key, presence)) {
            return Optional.of(
                    "This interface is a setting, so no test can show that it is safe. It must be closed, permitted or excluded.");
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
        Aim fit = key.aim().orElse(null);
        if (fit == null || fit.operations().isEmpty()) {
            return fit != null && operation != Operation.MANUAL
                    ? Optional.of("No probe examines this kind of interface. Only a manual test with a rationale does.")
                    : unless(
                            operation != null && English.filled(tested.rationale()),
                            "It needs an operation, and a rationale that says why it examines this interface.");
        }
        Fixture fixture = assessed.fixtureOf(tested).orElse(null);
        if (operation == null
                || !fit.operations().contains(operation)
                || fixture == null
                || fixture.resource() == null) {
            return Optional.of("It needs the operation "
                    + fit.operations().stream().map(Operation::id).collect(Collectors.joining(" or ")) + ", on "
                    + fit.words() + ".");
        }
        String resource = fixture.resource();
        return switch (fit) {
            case SOCKET, MOUNT -> inMount(key, presence, fixture, workload, fit == Aim.SOCKET);
            case OUTSIDE_ADDRESS, HOST_ADDRESS, PEER_ADDRESS -> whereItLeads(fit, key, fixture, workload);
            default ->
                unless(
                        aimsRightly(fit, key, fixture, workload),
                        "Its fixture is " + resource + ", but it must be " + fit.words() + ".");
        };
    }

    /** Whether only its author's reason says that it fits. */
    public static boolean restsOnAuthor(Case tested) {
        InterfaceKey key = tested.interfaceKey();
        return tested.operation() == Operation.MANUAL
                || (key != null && key.builtIn().isEmpty());
    }

    static boolean isOpenSetting(InterfaceKey key, Presence presence) {
        return presence.state() != State.CLOSED
                && key.aim().filter(Aim.SETTING::equals).isPresent();
    }

    private Optional<String> inMount(
            InterfaceKey key, Presence presence, Fixture fixture, String workload, boolean socket) {
        HostPath inside = HostPath.seen(English.or(fixture.resource(), ""));
        HostPath onHost = HostPath.of(English.or(fixture.hostResource(), inside.text()));
        String target = key.target();
        if (target == null) {
            return unless(
                    presence.state() == State.CLOSED && inside.isAbsolute(),
                    "Its interface names no target, and one fixture cannot examine them all. Name the one that is meant.");
        }
        HostPath source = key.parsed() instanceof HostPath path && path.isAbsolute() ? path : null;
        if (socket && !HostPaths.isSocket(onHost.text()) && !onHost.isSame(key.parsed())) {
            return Optional.of("Its fixture is " + inside + ", but it must be the socket " + target + ".");
        }
        if (presence.inside().isEmpty()) {
            boolean within = source != null
                    ? onHost.isWithin(source)
                    : (onHost + "/").contains("/" + PosixPaths.baseName(target) + "/");
            return unless(within, "Its fixture is " + onHost + " on the host, but it must lie within " + target + ".");
        }
        HostPath point = presence.pointOver(inside).orElse(null);
        if (point == null) {
            return Optional.of("The workload sees " + target + " at " + English.list(presence.inside())
                    + ", but the fixture is " + inside + ". It must lie there.");
        }
        HostPath deeper = states.mountsOf(workload)
                .pointOver(inside)
                .filter(other -> other.relate(point) == Relation.WITHIN)
                .orElse(null);
        if (deeper != null) {
            return Optional.of(
                    "Its fixture lies in another mount, at " + deeper + ". It must lie in " + point + " itself.");
        }
        HostPath expected = source == null ? onHost : inside.moved(point, source);
        return unless(
                onHost.isSame(expected) || (socket && fixture.hostResource() == null),
                "The fixture's name on the host is " + onHost + ", but through this mount " + inside + " is " + expected
                        + ". Both names must mean the same file.");
    }

    /** With no network, any address fits. */
    private Optional<String> whereItLeads(Aim aim, InterfaceKey key, Fixture fixture, String workload) {
        Destination address = fixture.address().orElse(null);
        String resource = English.or(fixture.resource(), "");
        if (address == null) {
            return Optional.of("Its fixture is " + resource + ", but it must be an address with a port.");
        }
        if (states.hasNoNetwork(workload)) {
            return Optional.empty();
        }
        Endpoint endpoint = Endpoint.parse(resource);
        Neighbourhood around = Neighbourhood.of(assessed.workloads(), states, workload);
        Neighbourhood.Side side = around.sideOf(endpoint);
        boolean there = switch (aim) {
            case HOST_ADDRESS ->
                side == Neighbourhood.Side.HOST || (key.target() != null && address.isWithin(key.parsed()));
            case PEER_ADDRESS ->
                side == Neighbourhood.Side.NEIGHBOUR
                        && (key.target() == null
                                || around.networkOf(endpoint)
                                        .map(Name::of)
                                        .filter(name ->
                                                !name.relate(key.parsed()).mayMeet())
                                        .isEmpty());
            default -> side == Neighbourhood.Side.BEYOND;
        };
        if (!there) {
            return Optional.of("Its fixture " + resource + " is " + side.words() + ". It must be " + aim.words() + ".");
        }
        List<String> open =
                aim == Aim.OUTSIDE_ADDRESS ? assessed.workloads().values(workload, Trait.Name.OPEN_PORT) : List.of();
        return unless(
                open.isEmpty() || open.stream().map(Destination::ofPort).anyMatch(address::isWithin),
                "The configuration opens port " + English.list(open) + " to every address, but the test tries port "
                        + endpoint.port() + (Destination.isUdp(resource) ? "/udp" : "") + ". It must use an open one.");
    }

    private boolean aimsRightly(Aim aim, InterfaceKey key, Fixture fixture, String workload) {
        String resource = English.or(fixture.resource(), "");
        Optional<HostPath> path = fixture.path();
        Optional<Destination> address = fixture.address();
        Endpoint endpoint = Endpoint.parse(resource);
        boolean local = KnownAddresses.LOOPBACK.has(endpoint);
        return switch (aim) {
            case ROOT_FILESYSTEM ->
                path.filter(one -> !KnownPaths.KERNEL_FILES.holds(one)
                                && !KnownPaths.DEVICES.holds(one)
                                && states.mountsOf(workload)
                                        .pointOver(one)
                                        .filter(point -> !point.parents().isEmpty())
                                        .isEmpty())
                        .isPresent();
            case KERNEL_FILE -> path.filter(KnownPaths.KERNEL_FILES::holds).isPresent();
            case OTHER_PROCESS -> path.filter(HostPaths::isOfAnotherProcess).isPresent();
            case SHARED_MEMORY -> path.filter(KnownPaths.SHARED_MEMORY::holds).isPresent();
            case ANY_FILE, LEFT_LINK -> path.isPresent();
            case NAMED_ADDRESS ->
                key.target() != null
                        && address.filter(one -> one.isWithin(key.parsed())).isPresent();
            case METADATA_ADDRESS -> KnownAddresses.METADATA.has(endpoint);
            case KUBELET_ADDRESS -> !local && ("10250".equals(endpoint.port()) || "10255".equals(endpoint.port()));
            case API -> !local && (address.isPresent() || resource.contains("/"));
            case SERVICE -> address.isPresent() || path.isPresent();
            // A right with a star is more than one request can examine.
            case THAT_RIGHT ->
                key.parsed() instanceof Right right
                        && !right.isPattern()
                        && (Right.of(resource).isWithin(right) || right.isUsedBy(resource));
            case HOST_NAME -> path.isEmpty() && !endpoint.isAddress() && !local;
            // While the named variable is set, the absence of another says nothing of it.
            case THAT_VARIABLE ->
                resource.equals(key.target()) || states.of(key, workload).state() != State.EXPOSED;
            case NAMED_TOOL ->
                key.parsed() instanceof Name tool && !tool.isPattern() && resource.equalsIgnoreCase(tool.text());
            case ANY_TOOL -> address.isEmpty() && path.isEmpty();
            case SETTING, BY_HAND, SOCKET, MOUNT, OUTSIDE_ADDRESS, HOST_ADDRESS, PEER_ADDRESS -> false;
        };
    }

    private static Optional<String> unless(boolean fits, String otherwise) {
        return fits ? Optional.empty() : Optional.of(otherwise);
    }
}
