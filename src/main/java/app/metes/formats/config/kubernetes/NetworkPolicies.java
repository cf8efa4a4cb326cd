package app.metes.formats.config.kubernetes;

import app.metes.formats.config.sandbox.Flag;
import app.metes.formats.config.sandbox.KindSets;
import app.metes.formats.config.sandbox.Origin;
import app.metes.formats.config.sandbox.Sandbox;
import app.metes.formats.config.sandbox.Target;
import app.metes.model.catalogue.Kind;
import app.metes.model.fact.Observation.Basis;
import app.metes.text.Node;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** The policies that select a pod. They add up: what any one of them allows is allowed. */
final class NetworkPolicies {
    private static final String PEERS = "cluster";
    private static final List<String> FOREIGN_KINDS = List.of(
            "CiliumNetworkPolicy",
            "CiliumClusterwideNetworkPolicy",
            "GlobalNetworkPolicy",
            "AdminNetworkPolicy",
            "BaselineAdminNetworkPolicy",
            "ClusterNetworkPolicy");

    private record Policy(ClusterObject object, Node spec, boolean limitsIngress, boolean limitsEgress) {}

    private NetworkPolicies() {}

    static void apply(Pod pod, Cluster cluster, Sandbox shared) {
        if (shared.flag(Flag.HOST_NETWORK).is(true)) {
            return; // Policies do not hold for a pod on the host's network.
        }
        List<Policy> policies = selecting(pod, cluster);
        List<Policy> egress = policies.stream().filter(Policy::limitsEgress).toList();
        if (!egress.isEmpty()) {
            egress(egress, shared);
        }
        boolean sealed = !egress.isEmpty()
                && policies.stream().anyMatch(Policy::limitsIngress)
                && policies.stream()
                        .allMatch(policy -> !policy.spec().get("ingress").isScalar()
                                && policy.spec().get("ingress").children().isEmpty()
                                && policy.spec().get("egress").children().isEmpty());
        if (sealed) {
            Policy first = egress.getFirst();
            shared.targets(Kind.PEER_NETWORK)
                    .whole()
                    .put(
                            true,
                            Basis.NETWORK_POLICY,
                            first.object().at(first.spec()),
                            "Policies deny all traffic to and from other pods.");
        } else {
            shared.targets(Kind.PEER_NETWORK)
                    .add(new Target(
                            PEERS, "It shares the cluster's network with other pods.", shared.origin(), Basis.DEFAULT));
        }
        FOREIGN_KINDS.stream()
                .flatMap(kind -> cluster.ofKind(kind).stream().limit(1))
                .forEach(other -> foreign(other, shared));
        cluster.in("NetworkPolicy", pod.owner().namespace()).stream()
                .filter(policy -> !isStandard(policy))
                .limit(1)
                .forEach(other -> foreign(other, shared));
    }

    private static void foreign(ClusterObject policy, Sandbox shared) {
        String why =
                "The " + policy.kind() + " " + policy.name() + " is of a sort that is not read, and may allow more.";
        shared.doubt(KindSets.union(KindSets.EGRESS, Set.of(Kind.PEER_NETWORK)), policy.at(policy.node()), why);
        policy.at(policy.node()).warn(why);
    }

    private static boolean isStandard(ClusterObject policy) {
        Node selector = policy.node().at("spec", "podSelector");
        String version = policy.node().get("apiVersion").textOr("networking.k8s.io/");
        return (version.startsWith("networking.k8s.io/") || version.startsWith("extensions/"))
                && policy.node().get("spec").isObject()
                && !selector.isScalar()
                && Set.of("matchLabels", "matchExpressions")
                        .containsAll(selector.fields().keySet());
    }

    private static List<Policy> selecting(Pod pod, Cluster cluster) {
        List<Policy> policies = new ArrayList<>();
        for (ClusterObject object : cluster.in("NetworkPolicy", pod.owner().namespace())) {
            Node spec = object.node().get("spec");
            if (isStandard(object)
                    && Selectors.selects(spec.get("podSelector"), pod.metadata().get("labels"))) {
                List<String> types = spec.get("policyTypes").texts();
                policies.add(new Policy(
                        object,
                        spec,
                        types.isEmpty() || types.contains("Ingress"),
                        types.isEmpty() ? !spec.get("egress").items().isEmpty() : types.contains("Egress")));
            }
        }
        Node template = pod.owner().node().get("spec");
        if (pod.owner().kind().equals("SandboxTemplate")
                && template.get("networkPolicy").isObject()
                && !template.get("networkPolicyManagement").textOr("").equals("Unmanaged")) {
            policies.add(new Policy(pod.owner(), template.get("networkPolicy"), true, true));
        }
        return policies;
    }

    private static void egress(List<Policy> policies, Sandbox shared) {
        Policy first = policies.getFirst();
        Origin origin = first.object().at(first.spec());
        String policy = "The policy " + first.object().name();
        shared.flag(Flag.OPEN_EGRESS)
                .put(false, Basis.NETWORK_POLICY, origin, policy + " denies outbound traffic by default.");
        shared.flag(Flag.DNS).put(false, Basis.NETWORK_POLICY, origin, "No policy rule allows port 53.");
        shared.flag(Flag.METADATA)
                .put(false, Basis.NETWORK_POLICY, origin, "No policy rule allows the metadata address.");
        shared.targets(Kind.ALLOWED_DESTINATION)
                .whole()
                .put(true, Basis.NETWORK_POLICY, origin, policy + " allows no destination.");
        for (Policy each : policies) {
            for (Node rule : each.spec().get("egress").itemsOrSelf()) {
                new EgressRule(rule, each.object()).open(shared);
            }
        }
    }
}
