package app.metes.model.catalogue.guide;

import app.metes.model.catalogue.Kind;
import java.util.List;

/** Guidance for the kinds on the network surface. */
final class NetworkGuides {
    static final List<GuideText> ALL = List.of(
            GuideText.of(
                    Kind.OPEN_EGRESS,
                    "The workload can send out whatever it reads, fetch more code, and reach internal " + "services.",
                    "Connect to a marker listener that is on no allow-list, and check the firewall's log and "
                            + "the listener's own.",
                    "Deny outbound traffic by default, outside the sandbox, and allow named destinations "
                            + "through a proxy.",
                    Citable.NETWORK_ACCESS),
            GuideText.of(
                    Kind.ALLOWED_DESTINATION,
                    "The workload can exchange data with this destination. One that lets anyone publish is a "
                            + "way out for data.",
                    "Ask who can read what is sent there. Check with marker listeners that neighbouring names"
                            + " and ports are denied.",
                    "Narrow the rule to one host and port, or serve the content from a read-only mirror.",
                    Citable.NETWORK_ACCESS),
            GuideText.of(
                    Kind.DNS,
                    "Queries can carry data out and answers can carry it in, even where all other traffic is "
                            + "denied.",
                    "Look up a marker name in a zone that you run, and check that zone's query log.",
                    "Use a resolver that answers only for allowed names, or let the proxy do all resolving.",
                    Citable.NETWORK_ACCESS,
                    Citable.attack("T1071.004")),
            GuideText.of(
                    Kind.PROXY,
                    "The workload reaches whatever the proxy does. A variable only suggests the proxy, and a "
                            + "program may ignore it.",
                    "Ask for a marker address that is not allowed, through the proxy and then directly. Check"
                            + " the proxy's and the firewall's logs.",
                    "Give the proxy an allow-list that leaves out internal addresses, and block every other "
                            + "route.",
                    Citable.NETWORK_ACCESS),
            GuideText.of(
                    Kind.PEER_NETWORK,
                    "The workload can reach its neighbours, which often trust whatever is on their network.",
                    "Run a marker listener as a neighbour, and see whether the workload reaches it.",
                    "Give each task its own network, or deny traffic between workloads by default.",
                    Citable.cis("2.1"),
                    Citable.cis("5.29"),
                    Citable.TRAFFIC_BETWEEN_CONTAINERS));

    private NetworkGuides() {}
}
