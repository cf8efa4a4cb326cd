package app.metes.formats.config.kubernetes;

import app.metes.formats.config.egress.EgressAnalysis;
import app.metes.formats.config.egress.EgressRule;
import app.metes.formats.config.kubernetes.PodLabels.Fit;
import app.metes.formats.config.sandbox.Origin;
import app.metes.model.net.HostSets;
import app.metes.model.net.PortSets;
import app.metes.model.net.Ranges;
import app.metes.model.net.Traffic;
import app.metes.text.Node;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/**
 * A network policy of any make, in the terms that they share. Two are equal only when they are the same object.
 *
 * @see NetworkPolicies
 */
final class PodPolicy {
    static final String DEFAULT_TIER = "default";

    /** Where Calico puts Kubernetes' own policies among its own. */
    private static final double STANDARD_ORDER = 1000;

    final ClusterObject object;
    final Node spec;
    final Function<Pod, Fit> selects;
    final List<EgressRule> rules = new ArrayList<>();
    /** Cilium's denials, which come before every policy's rules. */
    final List<EgressRule> denials = new ArrayList<>();

    String tier = DEFAULT_TIER;
    double order = STANDARD_ORDER;
    boolean limitsEgress;
    boolean limitsIngress;
    boolean admitsPeers;

    PodPolicy(ClusterObject object, Node spec, Function<Pod, Fit> selects) {
        this.object = object;
        this.spec = spec;
        this.selects = selects;
    }

    String title() {
        return "The policy " + object.name();
    }

    Origin origin() {
        return object.at(spec);
    }

    /** Every peer on every port, under the names that the policy gives them. An empty list of ports means all. */
    static Map<String, Traffic> destinations(Map<String, Ranges> peers, Map<String, Ranges> ports) {
        Map<String, Ranges> listed = ports.isEmpty()
                ? Map.of("", PortSets.ALL)
                : ports.size() > EgressAnalysis.MOST_PORTS
                        ? Map.of(":" + ports.size() + " ports", Ranges.union(List.copyOf(ports.values())))
                        : ports;
        Map<String, Traffic> destinations = new LinkedHashMap<>();
        peers.forEach((peer, hosts) ->
                listed.forEach((port, numbers) -> destinations.put(peer + port, Traffic.of(hosts, numbers))));
        return destinations;
    }

    /** Adds a port as Kubernetes and Cilium write it. False for a named port or an unknown protocol, which may be any. */
    static boolean port(Node port, String protocolIfNone, Map<String, Ranges> into) {
        String protocol = port.get("protocol").textOr(protocolIfNone);
        String first = port.get("port").textOr("0");
        String last = port.get("endPort").textOr("0");
        String numbers = first.equals("0") ? "*" : last.equals("0") ? first : first + "-" + last;
        Optional<Ranges> range = numbers.equals("*")
                ? Optional.of(PortSets.ALL)
                : numbers.matches("[\\d-]+") ? PortSets.ports(numbers) : Optional.empty();
        String name = protocol.matches("(?i)tcp|any") ? "" : "/" + protocol.toLowerCase(Locale.ROOT);
        boolean known = protocol.matches("(?i)tcp|udp|sctp|any");
        into.merge(
                ":" + numbers + name,
                range.orElse(PortSets.ALL).and(PortSets.protocol(known ? protocol : "any")),
                Ranges::or);
        return range.isPresent() && port.isObject() && known;
    }

    /** A block less its exceptions. Empty where any of them is not understood. */
    static Optional<Ranges> block(Node block) {
        return HostSets.addresses(block.get("cidr").textOr(""))
                .flatMap(whole -> HostSets.each(block.get("except").texts(), HostSets::addresses)
                        .map(whole::minus));
    }
}
