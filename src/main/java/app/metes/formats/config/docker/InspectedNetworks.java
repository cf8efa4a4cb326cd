package app.metes.formats.config.docker;

import app.metes.formats.config.sandbox.Engine;
import app.metes.formats.config.sandbox.Flag;
import app.metes.formats.config.sandbox.Given;
import app.metes.formats.config.sandbox.Ports;
import app.metes.formats.config.sandbox.Sandbox;
import app.metes.formats.config.sandbox.SourceFile;
import app.metes.model.catalogue.Kind;
import app.metes.model.fact.Trait;
import app.metes.model.net.HostSets;
import app.metes.model.net.Ranges;
import app.metes.text.Node;
import java.util.Collection;
import java.util.List;
import java.util.Set;

/** The networks that an inspected container has joined, and its ports as asked for and as assigned. */
final class InspectedNetworks {
    private InspectedNetworks() {}

    static void read(Node container, DockerOptions options, SourceFile file) {
        Sandbox sandbox = options.sandbox();
        Node settings = container.get("NetworkSettings");
        for (Node ports :
                List.of(InspectedContainer.hostConfig(container).get("PortBindings"), settings.get("Ports"))) {
            if (ports.isPresent() && !ports.isObject()) {
                sandbox.notUnderstood(ports.name(), Set.of(Kind.HOST_PORT), file.at(ports));
            }
            ports.fields()
                    .forEach((port, bindings) -> bindings.itemsOrSelf().forEach(binding -> {
                        String[] inside = port.split("/", 2);
                        sandbox.targets(Kind.HOST_PORT)
                                .add(Ports.target(
                                        binding.get("HostPort").textOr(""),
                                        inside.length > 1 ? inside[1] : "",
                                        binding.get("HostIp").textOr(""),
                                        inside[0],
                                        file.at(binding)));
                    }));
        }
        if (sandbox.engine() == Engine.NERDCTL) {
            nerdctlNetworks(container.at("Config", "Labels", "nerdctl/networks"), options, file);
            return;
        }
        Collection<Node> joined = settings.get("Networks").children();
        if (!joined.isEmpty() && !sandbox.flag(Flag.HOST_NETWORK).is(true)) {
            // NetworkMode may be an id, or "default", for a network that is named here.
            String mode = container.at("HostConfig", "NetworkMode").textOr("");
            String asked = mode.equals("default") || mode.equals("bridge")
                    ? options.networks().defaultNetwork()
                    : mode;
            sandbox.targets(Kind.PEER_NETWORK).removeIf(peer -> peer.name().equals(asked) && !asked.contains(":"));
            if (sandbox.engine() == Engine.PODMAN) {
                sandbox.joinedNetworks().removeIf(network -> network.name().equals(asked));
            }
        }
        joined.forEach(network -> options.networks().mode(network.name(), file.at(network)));
        joined.forEach(network -> addresses(network, sandbox, file));
        // A network may have been made again under its old name.
        joined.stream()
                .map(network -> network.get("NetworkID"))
                .filter(id -> !id.textOr("").isEmpty() && !id.parent().name().matches("host|none"))
                .forEach(id -> sandbox.joinedNetworks().add(new Given(id.textOr(""), "", file.at(id))));
        if (!joined.isEmpty() && joined.stream().allMatch(InspectedNetworks::hasNoGateway)) {
            sandbox.network()
                    .leaveUnknown(
                            file.at(settings.get("Networks")),
                            "None of its networks gives a gateway: they may be internal, or overlays.");
        }
    }

    private static void addresses(Node network, Sandbox sandbox, SourceFile file) {
        for (List<String> fields : List.of(
                List.of("Gateway", "IPAddress", "IPPrefixLen"),
                List.of("IPv6Gateway", "GlobalIPv6Address", "GlobalIPv6PrefixLen"))) {
            Node gateway = network.get(fields.get(0));
            Node address = network.get(fields.get(1));
            Long prefix = network.get(fields.get(2)).integer();
            if (!gateway.textOr("").isEmpty()) {
                sandbox.add(
                        Kind.HOST_GATEWAY,
                        gateway.textOr(""),
                        "Its gateway on the network " + network.name() + " is the host.",
                        file.at(gateway));
            }
            if (prefix != null && prefix > 0) {
                HostSets.addresses(address.textOr("") + "/" + prefix).stream()
                        .flatMap(Ranges::members)
                        .flatMap(block -> HostSets.describe(block).stream())
                        .forEach(block ->
                                sandbox.trait(Trait.Name.SUBNET, network.name() + " " + block, file.at(address)));
            }
        }
    }

    private static boolean hasNoGateway(Node network) {
        return !network.name().equals("ingress")
                && !network.get("IPAddress").textOr("").isEmpty()
                && "".equals(network.get("Gateway").text())
                && network.get("IPv6Gateway").textOr("").isEmpty();
    }

    /** nerdctl keeps the names in a label, as a JSON list. */
    private static void nerdctlNetworks(Node label, DockerOptions options, SourceFile file) {
        for (String name : label.textOr("").replaceAll("[\\[\\]\"\\s]", "").split(",", -1)) {
            options.networks().mode(name, file.at(label));
        }
    }
}
