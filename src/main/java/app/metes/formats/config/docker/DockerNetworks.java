package app.metes.formats.config.docker;

import app.metes.formats.config.sandbox.Engine;
import app.metes.formats.config.sandbox.Flag;
import app.metes.formats.config.sandbox.Given;
import app.metes.formats.config.sandbox.Network;
import app.metes.formats.config.sandbox.Origin;
import app.metes.formats.config.sandbox.Ports;
import app.metes.formats.config.sandbox.Sandbox;
import app.metes.model.catalogue.Kind;
import app.metes.model.catalogue.KnownAddresses;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Namespaces, networks, published ports and host names in Docker's spellings. */
public final class DockerNetworks {
    private static final Pattern PORT = Pattern.compile("\\d{1,5}(-\\d{1,5})?");
    private static final Pattern LOCAL_ADDRESS =
            Pattern.compile("(?i)(10|172\\.(1[6-9]|2\\d|3[01])|192\\.168|169\\.254)\\.|\\[?f[cde]");
    private static final Pattern PRIVATE_MODE = Pattern.compile("|private|shareable|none|nomap|(auto|keep-id)(:.*)?");
    private static final Pattern SHARED_MODE = Pattern.compile("(container|service|ns):.+|pod");

    private final Sandbox sandbox;
    private final Set<String> hostAddresses = new HashSet<>();

    DockerNetworks(Sandbox sandbox) {
        this.sandbox = sandbox;
    }

    void hostIsAt(String address) {
        hostAddresses.add(address);
    }

    boolean namespace(Flag flag, String mode, Origin origin) {
        if (mode.equalsIgnoreCase("host") || PRIVATE_MODE.matcher(mode).matches()) {
            sandbox.flag(flag).state(mode.equalsIgnoreCase("host"), origin);
        } else if (SHARED_MODE.matcher(mode).matches()) {
            sandbox.flag(flag).leaveUnknown(origin, "It joins a namespace of " + mode + ", which may be the host's.");
            sandbox.add(Kind.PEER_NETWORK, mode, "It shares a namespace with " + mode + ".", origin);
            if (flag == Flag.HOST_PID) {
                sandbox.add(Kind.SHARED_PROCESSES, mode, "It sees the processes of " + mode + ".", origin);
            }
        } else {
            return false;
        }
        return true;
    }

    boolean mode(String written, Origin origin) {
        String mode = written.startsWith("name=")
                ? written.substring("name=".length()).split(",", 2)[0]
                : written;
        String word = mode.split(":", 2)[0].toLowerCase(Locale.ROOT);
        if (mode.isEmpty()) {
            return true;
        }
        if (SHARED_MODE.matcher(mode).matches()) {
            namespace(Flag.HOST_NETWORK, mode, origin);
            sandbox.network().leaveUnknown(origin, "It uses the network of " + mode + ".");
            sandbox.doubt(Set.of(Kind.HOST_PORT), origin, "Its ports are published by " + mode + ".");
            return true;
        }
        switch (word) {
            case "host" -> sandbox.flag(Flag.HOST_NETWORK).state(true, origin);
            case "none" -> reach(Network.NONE, origin);
            case "slirp4netns", "pasta", "private" -> {
                sandbox.joinedNetworks().add(new Given("", "", origin));
                reach(Network.CONNECTED, origin);
                if (mode.contains("allow_host_loopback=true") || mode.contains("--map-gw")) {
                    sandbox.add(
                            Kind.HOST_GATEWAY, "gateway", "The gateway address leads to the host's loopback.", origin);
                }
                if (mode.contains(":")) {
                    sandbox.doubt(
                            Set.of(Kind.HOST_GATEWAY, Kind.HOST_PORT),
                            origin,
                            "The options of " + word + " are not read, and may forward ports of the host.");
                }
            }
            case "default", "bridge" -> join(defaultNetwork(), Network.CONNECTED, origin);
            default -> join(mode.split(":", 2)[0], Network.CONNECTED, origin);
        }
        return true;
    }

    String defaultNetwork() {
        return sandbox.engine() == Engine.PODMAN ? "podman" : "bridge";
    }

    private void join(String name, Network reach, Origin origin) {
        join(name, name, reach, origin);
    }

    /** @param actual the engine's name for it, or empty where Compose makes one up */
    public void join(String name, String actual, Network reach, Origin origin) {
        sandbox.joinedNetworks().add(new Given(actual, "", origin));
        sandbox.add(Kind.PEER_NETWORK, name, "Other containers on the network " + name + " can reach it.", origin);
        reach(reach, origin);
    }

    /** Of several networks, the one that leads furthest counts. */
    private void reach(Network reach, Origin origin) {
        if (!sandbox.flag(Flag.HOST_NETWORK).is(true)) {
            sandbox.flag(Flag.HOST_NETWORK).state(false, origin);
        }
        if (sandbox.network()
                .value()
                .filter(known -> known.compareTo(reach) >= 0)
                .isEmpty()) {
            sandbox.network().state(reach, origin);
        }
    }

    void link(String link, Origin origin) {
        String name = link.split(":", 2)[0].replaceFirst("^/", "");
        sandbox.add(Kind.PEER_NETWORK, "container:" + name, "It is linked to " + name + ".", origin);
    }

    void pod(String name, Origin origin) {
        sandbox.add(Kind.PEER_NETWORK, "pod:" + name, "It shares the namespaces of a pod.", origin);
        sandbox.obscure(
                DockerOption.POD.governs(),
                origin,
                "The pod " + name + " decides its namespaces and ports, and is not shown.");
    }

    /** {@code [[address:][host port]:]port[/protocol]}. */
    boolean publish(String spec, Origin origin) {
        String[] portsAndProtocol = spec.split("/", 2);
        List<String> parts = Interpolated.split(portsAndProtocol[0], ':');
        String inside = parts.getLast();
        String host = parts.size() > 1 ? parts.get(parts.size() - 2) : "";
        String address = String.join(":", parts.subList(0, Math.max(0, parts.size() - 2)));
        if (!(host.isEmpty() ? PORT.matcher(inside) : PORT.matcher(host)).matches()) {
            return false;
        }
        String protocol = portsAndProtocol.length > 1 ? portsAndProtocol[1] : "";
        sandbox.targets(Kind.HOST_PORT).add(Ports.target(host, protocol, address, inside, origin));
        return true;
    }

    void publishAll(Origin origin) {
        sandbox.add(Kind.HOST_PORT, "ephemeral", "Every port that the image declares is published.", origin);
    }

    /** {@code name:address} or {@code name=address}. */
    boolean addHost(String entry, Origin origin) {
        String[] parts = entry.split("[=:]", 2);
        if (parts.length == 2
                && (hostAddresses.contains(parts[1].strip())
                        || Stream.of(parts).map(String::strip).anyMatch(KnownAddresses.OWN_HOST::has))) {
            for (String name : parts[0].split(";", -1)) {
                sandbox.add(Kind.HOST_GATEWAY, name, "The name leads to the host's own address.", origin);
            }
        } else if (parts.length == 2 && LOCAL_ADDRESS.matcher(parts[1].strip()).lookingAt()) {
            sandbox.mayExpose(
                    Set.of(Kind.HOST_GATEWAY),
                    origin,
                    "The name " + parts[0] + " leads to an address that may be the host's.");
        }
        return parts.length == 2;
    }
}
