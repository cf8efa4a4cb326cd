package app.metes.formats.config.kubernetes;

import app.metes.formats.config.sandbox.Flag;
import app.metes.formats.config.sandbox.KindSets;
import app.metes.formats.config.sandbox.Origin;
import app.metes.formats.config.sandbox.Sandbox;
import app.metes.formats.config.sandbox.Target;
import app.metes.model.catalogue.Kind;
import app.metes.model.fact.Observation.Basis;
import app.metes.text.Node;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** One egress rule of a policy. An empty list of peers or of ports means all of them. */
record EgressRule(Node rule, ClusterObject policy) {
    private static final long METADATA_ADDRESS = 0xA9FEA9FEL;
    private static final Pattern BLOCK =
            Pattern.compile("(\\d{1,3})\\.(\\d{1,3})\\.(\\d{1,3})\\.(\\d{1,3})/(\\d{1,2})");
    /** More ports than this are summed up, so that a rule cannot multiply into a flood of interfaces. */
    private static final int MOST_PORTS = 16;

    void open(Sandbox shared) {
        Origin origin = policy.at(rule);
        if (rule.isScalar()
                || rule.isArray()
                || !Set.of("to", "ports").containsAll(rule.fields().keySet())) {
            shared.notUnderstood("an egress rule", KindSets.EGRESS, origin);
            return;
        }
        List<Node> peers = rule.get("to").itemsOrSelf();
        String allows = "The policy " + policy.name() + " allows ";
        boolean anywhere = peers.isEmpty() || peers.stream().anyMatch(EgressRule::isNearlyEverywhere);
        if (anywhere && rule.get("ports").items().isEmpty()) {
            shared.flag(Flag.OPEN_EGRESS)
                    .put(true, Basis.NETWORK_POLICY, origin, allows + "outbound traffic to any address.");
        }
        if (allowsPort(53) && !shared.flag(Flag.DNS).is(true)) {
            boolean resolver = anywhere
                    || !rule.get("ports").items().isEmpty()
                    || peers.stream().anyMatch(EgressRule::mayBeResolver);
            if (resolver) {
                shared.flag(Flag.DNS).put(true, Basis.NETWORK_POLICY, origin, allows + "port 53.");
            } else {
                shared.flag(Flag.DNS).leaveUnknown(origin, allows + "every port of a peer that may be a resolver.");
            }
        }
        if (allowsPort(80) && (peers.isEmpty() || peers.stream().anyMatch(EgressRule::holdsMetadata))) {
            shared.flag(Flag.METADATA)
                    .leaveUnknown(origin, allows + "the metadata address; it answers only on a cloud host.");
        }
        List<String> ports = ports();
        for (String peer : peers.isEmpty()
                ? List.of("*")
                : peers.stream().map(EgressRule::describe).toList()) {
            for (String port : ports) {
                shared.targets(Kind.ALLOWED_DESTINATION)
                        .add(new Target(peer + port, allows + "it.", origin, Basis.NETWORK_POLICY));
            }
        }
    }

    private List<String> ports() {
        List<String> ports = rule.get("ports").items().stream()
                .map(port -> ":" + port.get("port").textOr("*")
                        + (port.get("endPort").isPresent()
                                ? "-" + port.get("endPort").textOr("")
                                : "")
                        + (port.get("protocol").textOr("TCP").equalsIgnoreCase("TCP")
                                ? ""
                                : "/" + port.get("protocol").textOr("").toLowerCase(Locale.ROOT)))
                .toList();
        return ports.isEmpty()
                ? List.of("")
                : ports.size() > MOST_PORTS ? List.of(":" + ports.size() + " ports") : ports;
    }

    /** A port given by name may be any. */
    private boolean allowsPort(int wanted) {
        List<Node> ports = rule.get("ports").items();
        return ports.isEmpty()
                || ports.stream().anyMatch(port -> {
                    Long first = port.get("port").integer();
                    return first == null
                            || (first <= wanted
                                    && wanted
                                            <= Objects.requireNonNullElse(
                                                    port.get("endPort").integer(), first));
                });
    }

    private static boolean isNearlyEverywhere(Node peer) {
        return peer.at("ipBlock", "cidr").textOr("").matches(".*/[01]");
    }

    private static boolean mayBeResolver(Node peer) {
        String described = describe(peer);
        return described.contains("dns") || described.contains("kube-system") || described.startsWith("namespace *");
    }

    private static boolean holdsMetadata(Node peer) {
        return coversMetadata(peer.at("ipBlock", "cidr").textOr(""))
                && peer.at("ipBlock", "except").texts().stream().noneMatch(EgressRule::coversMetadata);
    }

    private static boolean coversMetadata(String block) {
        Matcher parts = BLOCK.matcher(block.strip());
        if (!parts.matches()) {
            return block.equals("::/0");
        }
        long address = 0;
        for (int octet = 1; octet <= 4; octet++) {
            address = address << 8 | Long.parseLong(parts.group(octet));
        }
        int hostBits = Math.max(0, 32 - Integer.parseInt(parts.group(5)));
        return address >> hostBits == METADATA_ADDRESS >> hostBits;
    }

    private static String describe(Node peer) {
        if (peer.has("ipBlock")) {
            return peer.at("ipBlock", "cidr").textOr("");
        }
        String namespace =
                peer.has("namespaceSelector") ? "namespace " + Selectors.describe(peer.get("namespaceSelector")) : "";
        return (namespace + (peer.has("podSelector") ? " pods " + Selectors.describe(peer.get("podSelector")) : ""))
                .strip();
    }
}
