package app.metes.formats.config.kubernetes;

import app.metes.formats.config.egress.EgressRule;
import app.metes.formats.config.egress.EgressRule.Certainty;
import app.metes.formats.config.egress.EgressRule.Effect;
import app.metes.formats.config.kubernetes.PodLabels.Fit;
import app.metes.formats.config.sandbox.KnownKeys;
import app.metes.formats.config.sandbox.Origin;
import app.metes.model.net.HostSets;
import app.metes.model.net.PortSets;
import app.metes.model.net.Ranges;
import app.metes.model.net.Traffic;
import app.metes.text.Node;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Cilium's policies. An empty rule allows nothing, and a denial beats every rule that allows. */
final class CiliumPolicies {
    private static final String NAMESPACE_LABEL = "io.cilium.k8s.namespace.labels.";
    private static final Set<String> FIELDS = KnownKeys.words(
            "endpointSelector nodeSelector ingress ingressDeny egress egressDeny labels description enableDefaultDeny log");
    /** These can only narrow what a rule allows. */
    private static final Set<String> NOT_PEERS = KnownKeys.words("toPorts icmps toRequires authentication");

    private static final Map<String, Ranges> ENTITIES = Map.of(
            "all", HostSets.ALL,
            "world", HostSets.OUTSIDE,
            "world-ipv4", HostSets.V4,
            "world-ipv6", HostSets.V6,
            "cluster", HostSets.PEERS);
    private static final Set<String> IN_THE_CLUSTER =
            KnownKeys.words("host remote-node kube-apiserver ingress health init unmanaged none");

    /** By default Cilium leaves these labels out of a pod's identity, so a selector does not see them. */
    private static final Predicate<String> LEFT_OUT = Pattern.compile(
                    "(io\\.kubernetes|kubernetes\\.io|k8s\\.io|.*beta\\.kubernetes\\.io|topology\\.kubernetes\\.io|annotation|etcd_node"
                            + "|pod-template-(generation|hash)|controller-(revision-hash|uid)|statefulset\\.kubernetes\\.io/pod-name"
                            + "|apps\\.kubernetes\\.io/pod-index|batch\\.kubernetes\\.io/(job-completion-index|controller-uid)).*")
            .asMatchPredicate();

    private CiliumPolicies() {}

    static Stream<PodPolicy> read(ClusterObject object, Cluster cluster) {
        Optional<CiliumFaults.Fault> fault = CiliumFaults.in(object.node());
        fault.ifPresent(found -> object.at(found.where())
                .warn("Cilium may drop the whole policy " + object.name() + ", since " + found.what()
                        + ". It closes nothing."));
        Fit loaded = fault.isEmpty() ? Fit.YES : Fit.MAYBE;
        return Stream.of("spec", "specs")
                .flatMap(field -> object.node().get(field).itemsOrSelf().stream())
                .filter(spec -> !spec.has("nodeSelector"))
                .map(spec -> read(object, spec, loaded, cluster));
    }

    private static PodPolicy read(ClusterObject object, Node spec, Fit loaded, Cluster cluster) {
        boolean everywhere = object.kind().contains("Clusterwide");
        PodPolicy policy = new PodPolicy(
                object,
                spec,
                pod -> (everywhere ? Fit.YES : object.reaches(pod.owner()))
                        .and(loaded)
                        .and(Selectors.selects(spec.get("endpointSelector"), labels(pod, cluster))));
        policy.limitsEgress = limits(spec, "egress");
        policy.limitsIngress = limits(spec, "ingress");
        policy.admitsPeers = spec.get("ingress").itemsOrSelf().stream()
                .anyMatch(rule -> !rule.children().isEmpty());
        if (!spec.has("endpointSelector") || !FIELDS.containsAll(spec.fields().keySet())) {
            policy.rules.add(EgressRule.unread(policy.origin(), policy.title()));
        }
        spec.get("egress").itemsOrSelf().forEach(rule -> rule(rule, Effect.ALLOW, policy, policy.rules));
        spec.get("egressDeny").itemsOrSelf().forEach(rule -> rule(rule, Effect.DENY, policy, policy.denials));
        return policy;
    }

    private static boolean limits(Node spec, String direction) {
        Node byDefault = spec.at("enableDefaultDeny", direction);
        return (byDefault.isTrue() || !byDefault.isPresent())
                && !(spec.get(direction).items().isEmpty()
                        && spec.get(direction + "Deny").items().isEmpty());
    }

    private static PodLabels labels(Pod pod, Cluster cluster) {
        PodLabels namespace = cluster.labelsOfNamespace(pod.owner().namespace());
        Map<String, String> more = new HashMap<>();
        namespace.shown().forEach((key, value) -> more.put(NAMESPACE_LABEL + key, value));
        more.put("io.kubernetes.pod.namespace", pod.owner().namespace());
        more.put("io.cilium.k8s.policy.serviceaccount", pod.serviceAccount());
        return pod.labels()
                .doubting(LEFT_OUT)
                .with(
                        more,
                        key -> key.startsWith(NAMESPACE_LABEL)
                                ? namespace.hidden().test(key)
                                : key.startsWith("io.cilium."));
    }

    private static void rule(Node rule, Effect effect, PodPolicy policy, List<EgressRule> into) {
        Origin origin = policy.object.at(rule);
        Map<String, Ranges> peers = new LinkedHashMap<>();
        Map<String, Ranges> ports = new LinkedHashMap<>();
        boolean resolved = !rule.isScalar();
        for (Node field : rule.fields().values()) {
            for (Node peer : NOT_PEERS.contains(field.name()) ? List.<Node>of() : field.itemsOrSelf()) {
                resolved &= peer(field.name(), peer, policy, peers);
            }
        }
        boolean numbered = true;
        for (Node group : rule.get("toPorts").itemsOrSelf()) {
            // A listener hands the traffic to Envoy, whose own settings say where it goes.
            resolved &= !group.has("listener");
            for (Node port : group.get("ports").itemsOrSelf()) {
                numbered &= PodPolicy.port(port, "ANY", ports);
            }
            if (group.get("ports").items().isEmpty()) {
                ports.put("", PortSets.ALL);
            }
        }
        if (!rule.get("icmps").items().isEmpty()) {
            ports.put(":icmp", PortSets.ICMP);
        }
        if (!resolved) {
            Ranges on = ports.isEmpty() ? PortSets.ALL : Ranges.union(List.copyOf(ports.values()));
            into.add(EgressRule.of(Traffic.of(HostSets.ALL, on), Certainty.UNREAD, effect, origin, policy.title()));
        } else if (peers.isEmpty() && !ports.isEmpty()) {
            peers.put("*", HostSets.ALL);
        }
        boolean partly = rule.has("toRequires") || rule.has("icmps");
        Certainty certainty = !numbered ? Certainty.UNREAD : partly ? Certainty.SOMETIMES : Certainty.ALWAYS;
        into.addFirst(EgressRule.of(Traffic.NONE, certainty, effect, origin, policy.title())
                .naming(PodPolicy.destinations(peers, ports)));
    }

    /** False where it stands for addresses that the files do not give, as a cloud's group or a Service does. */
    static boolean peer(String field, Node peer, PodPolicy policy, Map<String, Ranges> into) {
        String text = peer.textOr("");
        String name = switch (field) {
            case "toEndpoints" ->
                (policy.object.kind().contains("Clusterwide") ? "namespace * " : "") + "pods "
                        + Selectors.describe(peer);
            case "toNodes" -> "nodes " + Selectors.describe(peer);
            case "toCIDRSet" -> peer.get("cidr").textOr("");
            case "toFQDNs" -> peer.any("matchName", "matchPattern").textOr(text);
            default -> text.equals("all") ? "*" : text;
        };
        Optional<Ranges> hosts = switch (field) {
            case "toEndpoints", "toNodes" -> Optional.of(HostSets.peer(name)).filter(_ -> picksOnlyPods(peer, policy));
            case "toCIDR" -> HostSets.addresses(text);
            case "toCIDRSet" -> PodPolicy.block(peer);
            case "toFQDNs" -> Optional.of(HostSets.name(name)).filter(_ -> name.matches("[\\w.*-]+"));
            case "toEntities" ->
                IN_THE_CLUSTER.contains(text)
                        ? Optional.of(HostSets.peer(text))
                        : Optional.ofNullable(ENTITIES.get(text));
            default -> Optional.empty();
        };
        hosts.ifPresent(found -> into.merge(name, found, Ranges::or));
        return hosts.isPresent();
    }

    /** The world has labels too, and across the cluster a selector that only excludes can pick it. */
    private static boolean picksOnlyPods(Node selector, PodPolicy policy) {
        List<Node> expressions = selector.get("matchExpressions").items();
        boolean onlyExcludes = !selector.has("matchLabels")
                && !expressions.isEmpty()
                && expressions.stream()
                        .allMatch(expression ->
                                expression.get("operator").textOr("").contains("Not"));
        return Selectors.isSound(selector)
                && !Selectors.describe(selector).matches(".*\\b(reserved|cidr|fqdn|cidrgroup):.*")
                && !(onlyExcludes && policy.object.kind().contains("Clusterwide"));
    }
}
