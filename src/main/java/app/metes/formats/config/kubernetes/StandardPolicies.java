package app.metes.formats.config.kubernetes;

import app.metes.formats.config.egress.EgressRule;
import app.metes.formats.config.egress.EgressRule.Certainty;
import app.metes.formats.config.egress.EgressRule.Effect;
import app.metes.formats.config.kubernetes.PodLabels.Fit;
import app.metes.formats.config.sandbox.KnownKeys;
import app.metes.formats.config.sandbox.Origin;
import app.metes.model.net.HostSets;
import app.metes.model.net.Ranges;
import app.metes.model.net.Traffic;
import app.metes.text.Node;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Kubernetes' own NetworkPolicy. It only allows, and an empty list of peers or ports means all of them. */
final class StandardPolicies {
    private static final Set<String> FIELDS = KnownKeys.words("podSelector policyTypes ingress egress");

    private StandardPolicies() {}

    static PodPolicy read(ClusterObject object) {
        Node spec = object.node().get("spec");
        PodPolicy policy = new PodPolicy(
                object,
                spec,
                pod -> object.reaches(pod.owner()).and(Selectors.selects(spec.get("podSelector"), pod.labels())));
        List<String> types = spec.get("policyTypes").texts();
        policy.limitsIngress = types.isEmpty() || types.contains("Ingress");
        policy.limitsEgress = types.isEmpty() ? !spec.get("egress").items().isEmpty() : types.contains("Egress");
        if (!spec.isObject() || !FIELDS.containsAll(spec.fields().keySet())) {
            policy.rules.add(EgressRule.unread(policy.origin(), policy.title()));
        }
        return withRules(policy);
    }

    /** The controller of a SandboxTemplate makes a policy for its pods. Unless told otherwise, that allows the internet. */
    static PodPolicy ofTemplate(ClusterObject template) {
        Node spec = template.node().at("spec", "networkPolicy");
        PodPolicy policy =
                new PodPolicy(template, spec, pod -> Fit.of(pod.owner().equals(template)));
        policy.limitsIngress = true;
        policy.limitsEgress = true;
        if (spec.isObject()) {
            return withRules(policy);
        }
        policy.admitsPeers = true;
        policy.rules.add(EgressRule.always(Effect.ALLOW, policy.origin(), "The sandbox controller's default policy"));
        return policy;
    }

    private static PodPolicy withRules(PodPolicy policy) {
        policy.admitsPeers = !policy.spec.get("ingress").itemsOrSelf().isEmpty();
        if (policy.limitsEgress) {
            policy.spec.get("egress").itemsOrSelf().forEach(rule -> policy.rules.add(rule(rule, policy)));
        }
        return policy;
    }

    private static EgressRule rule(Node rule, PodPolicy policy) {
        Origin origin = policy.object.at(rule);
        Map<String, Ranges> peers = new LinkedHashMap<>();
        Map<String, Ranges> ports = new LinkedHashMap<>();
        boolean understood = !rule.isScalar()
                && !rule.isArray()
                && Set.of("to", "ports").containsAll(rule.fields().keySet());
        for (Node peer : rule.get("to").itemsOrSelf()) {
            Optional<Ranges> block = PodPolicy.block(peer.get("ipBlock"));
            String pods = ((peer.has("namespaceSelector")
                                    ? "namespace " + Selectors.describe(peer.get("namespaceSelector"))
                                    : "")
                            + (peer.has("podSelector") ? " pods " + Selectors.describe(peer.get("podSelector")) : ""))
                    .strip();
            understood &= peer.has("ipBlock") ? block.isPresent() : !pods.isEmpty();
            peers.merge(
                    peer.at("ipBlock", "cidr").textOr(pods), block.orElseGet(() -> HostSets.peer(pods)), Ranges::or);
        }
        if (!understood) {
            return EgressRule.unread(origin, policy.title());
        }
        boolean numbered = true;
        for (Node port : rule.get("ports").itemsOrSelf()) {
            numbered &= PodPolicy.port(port, "TCP", ports);
        }
        return EgressRule.of(
                        Traffic.NONE,
                        numbered ? Certainty.ALWAYS : Certainty.UNREAD,
                        Effect.ALLOW,
                        origin,
                        policy.title())
                .naming(PodPolicy.destinations(peers.isEmpty() ? Map.of("*", HostSets.ALL) : peers, ports));
    }
}
