package app.metes.judge.surface;

import app.metes.judge.basis.Workloads;
import app.metes.model.catalogue.Kind;
import app.metes.model.catalogue.KnownAddresses;
import app.metes.model.net.Endpoint;
import app.metes.model.target.Subnet;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.SortedSet;

/**
 * Where an address lies, as seen from one workload.
 *
 * @param gateways the host's addresses and names, so far as the evidence gives them
 *
 * @param peers the addresses of the workloads, where no subnet is known
 */
public record Neighbourhood(List<String> gateways, List<Subnet> subnets, SortedSet<String> peers) {
    public enum Side {
        ITSELF("a loopback address, which never leaves a workload that has a network"),
        METADATA("a metadata or link-local address"),
        HOST("an address of the workload's own host"),
        NEIGHBOUR("on the workload's own network"),
        BEYOND("not known to be on the workload's own network, or to be its host");

        private final String words;

        Side(String words) {
            this.words = words;
        }

        String words() {
            return words;
        }
    }

    public static Neighbourhood of(Workloads workloads, InterfaceStates states, String workload) {
        List<Subnet> subnets = workloads.subnetsOf(workload);
        return new Neighbourhood(
                states.targetsNamed(Kind.HOST_GATEWAY, workload),
                subnets,
                subnets.isEmpty() ? workloads.addresses() : Collections.emptySortedSet());
    }

    public Side sideOf(Endpoint endpoint) {
        if (KnownAddresses.LOOPBACK.has(endpoint)) {
            return Side.ITSELF;
        }
        if (KnownAddresses.METADATA.has(endpoint) || KnownAddresses.LINK_LOCAL.has(endpoint)) {
            return Side.METADATA;
        }
        // Where no report gives the networks, they may be any that a runtime makes by itself.
        boolean usual = subnets.isEmpty() && KnownAddresses.RUNTIMES_NETWORKS.has(endpoint);
        if (gatewayOf(endpoint).isPresent()
                || KnownAddresses.OWN_HOST.has(endpoint)
                || (usual && endpoint.host().endsWith(".1"))) {
            return Side.HOST;
        }
        return usual || networkOf(endpoint).isPresent() || peers.contains(endpoint.host())
                ? Side.NEIGHBOUR
                : Side.BEYOND;
    }

    public Optional<String> gatewayOf(Endpoint endpoint) {
        return gateways.stream()
                .filter(gateway -> Endpoint.parse(gateway).host().equals(endpoint.host()))
                .findFirst();
    }

    public Optional<String> networkOf(Endpoint endpoint) {
        return subnets.stream()
                .filter(subnet -> subnet.block().admits(endpoint))
                .map(Subnet::network)
                .findFirst();
    }
}
