package app.metes.model.target;

import app.metes.model.net.Endpoint;
import app.metes.model.net.HostSets;
import app.metes.model.net.PortSets;
import app.metes.model.net.Ranges;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Some hosts on some ports: an address, block, name, pattern or peer, with a port, a range or neither.
 *
 * @param exact false where its ports are only the most that it could have
 */
public record Destination(Ranges hosts, Ranges ports, boolean exact) implements Target {
    private static final Pattern V6_BLOCK_AND_PORT = Pattern.compile("([\\da-fA-F:]+/\\d+):(.+)");
    private static final Pattern NAME = Pattern.compile("[^\\s/]++");

    /** A port is TCP unless it is written {@code udp://host:53} or {@code host:53/udp}. */
    public static Destination of(String written) {
        Matcher block = V6_BLOCK_AND_PORT.matcher(written.strip());
        Endpoint endpoint = block.matches() ? new Endpoint(block.group(1), block.group(2)) : Endpoint.parse(written);
        return of(endpoint, isUdp(written));
    }

    public static Destination of(Endpoint endpoint, boolean udp) {
        String host = endpoint.host();
        Ranges hosts = host.equals("*")
                ? HostSets.ALL
                : HostSets.addresses(host)
                        .orElseGet(() -> NAME.matcher(host).matches() ? HostSets.name(host) : HostSets.peer(host));
        String port = endpoint.port();
        return port == null ? new Destination(hosts, PortSets.ALL, true) : on(hosts, udp ? port + "/udp" : port);
    }

    /** Such as {@code 443}, {@code 8000-9000} or {@code 53/udp}, on any host. */
    public static Destination ofPort(String port) {
        return on(HostSets.ALL, port);
    }

    public static boolean isUdp(String written) {
        return written.strip().regionMatches(true, 0, "udp://", 0, "udp://".length());
    }

    /** Whether a policy's destination takes this in, by any protocol. A lookup has no port, so any port allows it. */
    public boolean admits(Endpoint endpoint) {
        String port = endpoint.port();
        return HostSets.contains(hosts, endpoint) && (port == null || PortSets.contains(ports, port));
    }

    /** Whether some of its hosts are among these as they are written, whatever a name may resolve to. */
    public boolean names(Destination other) {
        return hosts.meets(other.hosts);
    }

    Relation to(Destination other) {
        Relation byPort = Relation.of(
                other.exact && ports.isWithin(other.ports),
                exact && other.ports.isWithin(ports),
                ports.meets(other.ports));
        // A name or a peer may stand for any address.
        boolean mayMeet = names(other)
                || isNamed() != other.isNamed()
                || hosts.meets(HostSets.PEERS)
                || other.hosts.meets(HostSets.PEERS);
        return equals(other) && exact
                ? Relation.SAME
                : byPort.and(Relation.of(hosts.isWithin(other.hosts), other.hosts.isWithin(hosts), mayMeet));
    }

    private boolean isNamed() {
        return hosts.meets(HostSets.NAMES);
    }

    private static Destination on(Ranges hosts, String port) {
        Optional<Ranges> ports = PortSets.described(port);
        return new Destination(hosts, ports.orElse(PortSets.ALL), ports.isPresent());
    }
}
