package app.metes.formats.config.kernel;

import app.metes.formats.config.kernel.StateFile.Field;
import app.metes.formats.config.kernel.StateFile.Line;
import app.metes.formats.config.sandbox.Flag;
import app.metes.formats.config.sandbox.Network;
import app.metes.formats.config.sandbox.Sandbox;
import app.metes.model.catalogue.Kind;
import app.metes.model.catalogue.Platform;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What a sandbox's network namespace is connected to. */
final class KernelNetwork {
    /** Loopback, and the idle devices that a tunnel's module puts in every namespace. */
    private static final Set<String> LEAD_NOWHERE =
            Set.of("lo", "tunl0", "sit0", "gre0", "gretap0", "erspan0", "ip_vti0", "ip6_vti0", "ip6tnl0", "ip6gre0");

    private KernelNetwork() {}

    static void read(StateFile state, Sandbox sandbox, List<Sandbox> described) {
        List<Line> routes = state.all(Field.ROUTE).stream()
                .filter(route -> !route.word(0).equals("lo"))
                .toList();
        List<Line> routes6 = state.all(Field.ROUTE6).stream()
                .filter(route -> !route.text().endsWith(" lo"))
                .toList();
        Optional<Line> outward = Stream.concat(
                        routes.stream().filter(route -> route.word(7).equals("00000000")),
                        routes6.stream().filter(route -> route.word(1).equals("00")))
                .findFirst();
        // A route adds nothing to a file that gives a network, and would outweigh the policy that limits it.
        boolean known = described.stream()
                .anyMatch(part -> part.network().is(Network.CONNECTED) || part.platform() == Platform.KUBERNETES);
        if (!sandbox.flag(Flag.HOST_NETWORK).is(false)) {
            sandbox.mayExpose(
                    Set.of(Kind.HOST_SERVICE_SOCKET), sandbox.origin(), "It may reach others' abstract sockets.");
        }
        if (outward.isPresent() && !known) {
            sandbox.network().state(Network.CONNECTED, outward.get().origin());
            routes.stream()
                    .filter(route -> !route.word(2).equals("00000000")
                            && !sandbox.flag(Flag.HOST_NETWORK).is(true))
                    .forEach(route -> sandbox.add(
                            Kind.HOST_GATEWAY,
                            address(route.word(2)),
                            "It has a route through this address.",
                            route.origin()));
        } else if (sandbox.flag(Flag.HOST_NETWORK).is(false)
                && routes.isEmpty()
                && routes6.isEmpty()
                && state.all(Field.INTERFACE).stream().allMatch(line -> LEAD_NOWHERE.contains(line.text()))) {
            sandbox.network().state(Network.NONE, state.first(Field.INTERFACE).origin(), "It has only loopback.");
            sandbox.listsAll(Kind.HOST_PORT);
            // Several containers can share one gVisor kernel, unseen by the host.
            if (!state.isUnderLayer() && Stream.of("pid", "ipc").allMatch(name -> state.has(Field.ALONE, name))) {
                sandbox.listsAll(Kind.PEER_NETWORK);
            }
        }
        if (!sandbox.network().is(Network.NONE)) {
            sandbox.mayExpose(Set.of(Kind.ALLOWED_DESTINATION), sandbox.origin(), "Routes show no policy.");
        }
    }

    /** The kernel prints the bytes in the host's order, which is taken to be lowest first. */
    private static String address(String hex) {
        return Stream.of(6, 4, 2, 0)
                .map(at -> String.valueOf(Integer.parseInt(hex.substring(at, at + 2), 16)))
                .collect(Collectors.joining("."));
    }
}
