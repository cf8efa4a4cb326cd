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
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Calico's policies. They are taken in order, and the first rule that matches decides. */
final class CalicoPolicies {
    private static final Set<String> FIELDS = KnownKeys.words(
            "order tier selector namespaceSelector serviceAccountSelector types ingress egress performanceHints applyOnForward doNotTrack preDNAT");
    private static final Set<String> RULE_FIELDS =
            KnownKeys.words("action metadata protocol notProtocol ipVersion destination");
    private static final Set<String> CIRCUMSTANCES = KnownKeys.words("source icmp notICMP http");
    private static final Set<String> PEER_FIELDS =
            KnownKeys.words("nets notNets domains selector namespaceSelector serviceAccounts ports notPorts");
    private static final Map<String, Effect> ACTIONS =
            Map.of("allow", Effect.ALLOW, "deny", Effect.DENY, "pass", Effect.RETURN);

    private final Cluster cluster;
    private final Collection<Census.Resident> pods;
    private final Map<Pod, PodLabels> labels = new IdentityHashMap<>();
    private final Map<Map<String, String>, List<PodLabels>> podsByLabel = new HashMap<>();

    CalicoPolicies(Cluster cluster, Collection<Census.Resident> pods) {
        this.cluster = cluster;
        this.pods = pods;
    }

    PodPolicy read(ClusterObject object) {
        Node spec = object.node().get("spec");
        PodPolicy policy = new PodPolicy(object, spec, pod -> selects(object, pod));
        List<String> types = spec.get("types").texts();
        boolean hasEgress = !spec.get("egress").items().isEmpty();
        policy.tier = spec.get("tier").textOr(PodPolicy.DEFAULT_TIER);
        policy.order = order(spec);
        policy.limitsEgress = types.isEmpty() ? hasEgress : types.contains("Egress");
        policy.limitsIngress = types.isEmpty() ? !hasEgress || spec.has("ingress") : types.contains("Ingress");
        policy.admitsPeers = spec.get("ingress").itemsOrSelf().stream()
                .anyMatch(rule -> !rule.get("action").textOr("").matches("Deny|Log"));
        if (!FIELDS.containsAll(spec.fields().keySet())) {
            policy.rules.add(EgressRule.unread(policy.origin(), policy.title()));
        }
        spec.get("egress").itemsOrSelf().stream()
                .filter(rule ->
                        policy.limitsEgress && !rule.get("action").textOr("").equalsIgnoreCase("Log"))
                .forEach(rule -> rule(rule, policy));
        return policy;
    }

    /** With no order, a policy or tier comes last. */
    static double order(Node spec) {
        return Optional.ofNullable(spec.get("order").decimal())
                .map(Number::doubleValue)
                .orElse(Double.MAX_VALUE);
    }

    private Fit selects(ClusterObject object, Pod pod) {
        Node spec = object.node().get("spec");
        String namespace = pod.owner().namespace();
        Fit inScope = object.kind().startsWith("Global") ? Fit.YES : object.reaches(pod.owner());
        PodLabels ofNamespace =
                cluster.labelsOfNamespace(namespace).with(Map.of("projectcalico.org/name", namespace), _ -> false);
        PodLabels ofAccount = new PodLabels(Map.of("projectcalico.org/name", pod.serviceAccount()), _ -> true);
        // These apply to a node's own endpoints, and never to a pod.
        boolean forNodes =
                spec.get("doNotTrack").isTrue() || spec.get("preDNAT").isTrue();
        return inScope == Fit.NO || forNodes
                ? Fit.NO
                : inScope.and(CalicoSelector.selects(spec.get("selector"), labels(pod)))
                        .and(CalicoSelector.selects(spec.get("namespaceSelector"), ofNamespace))
                        .and(CalicoSelector.selects(spec.get("serviceAccountSelector"), ofAccount));
    }

    private PodLabels labels(Pod pod) {
        return labels.computeIfAbsent(pod, _ -> labels(Census.Resident.of(pod)));
    }

    private static PodLabels labels(Census.Resident pod) {
        return new PodLabels(pod.labels(), pod.live() ? _ -> false : PodLabels.ADDED_LATER)
                .with(
                        Map.of(
                                "projectcalico.org/namespace", pod.namespace(),
                                "projectcalico.org/serviceaccount", pod.account(),
                                "projectcalico.org/orchestrator", "k8s"),
                        key -> key.startsWith("pcns.") || key.startsWith("pcsa."));
    }

    private List<PodLabels> podsWith(Map<String, String> label) {
        if (podsByLabel.isEmpty()) {
            List<PodLabels> all = pods.stream().map(CalicoPolicies::labels).toList();
            podsByLabel.put(Map.of(), all);
            all.forEach(pod -> pod.shown()
                    .forEach((key, value) -> podsByLabel
                            .computeIfAbsent(Map.of(key, value), _ -> new ArrayList<>())
                            .add(pod)));
        }
        return podsByLabel.getOrDefault(label, List.of());
    }

    private void rule(Node rule, PodPolicy policy) {
        Origin origin = policy.object.at(rule);
        Effect effect = ACTIONS.getOrDefault(rule.get("action").textOr("").toLowerCase(Locale.ROOT), Effect.DIVERT);
        Node to = rule.get("destination");
        Optional<Ranges> ports = listed(
                to,
                "ports",
                "notPorts",
                PortSets.ALL,
                port -> port.matches("[\\d:]+") ? PortSets.ports(port) : Optional.empty());
        Optional<Ranges> nets = listed(to, "nets", "notNets", HostSets.ALL, HostSets::addresses);
        Ranges protocols = PortSets.protocol(rule.get("protocol").textOr(""));
        Certainty certainty = rule.fields().values().stream()
                .filter(field -> !RULE_FIELDS.contains(field.name())
                        && (field.isScalar() || !field.children().isEmpty()))
                .map(field -> CIRCUMSTANCES.contains(field.name()) ? Certainty.SOMETIMES : Certainty.UNREAD)
                .reduce(rule.has("notProtocol") ? Certainty.SOMETIMES : Certainty.ALWAYS, Certainty::and);
        if (ports.isEmpty()
                || nets.isEmpty()
                || to.isScalar()
                || !PEER_FIELDS.containsAll(to.fields().keySet())) {
            certainty = Certainty.UNREAD;
        }
        Ranges on = ports.orElse(PortSets.ALL).and(protocols);
        Ranges within = nets.orElse(HostSets.ALL)
                .and(familiesOf(to.get("notNets").texts()))
                .and(
                        switch (rule.get("ipVersion").textOr("")) {
                            case "4" -> HostSets.ALL.minus(HostSets.V6);
                            case "6" -> HostSets.ALL.minus(HostSets.V4);
                            default -> HostSets.ALL;
                        });
        Ranges hosts = within;
        if (!to.get("domains").items().isEmpty()) {
            hosts = Ranges.union(
                    to.get("domains").texts().stream().map(HostSets::name).toList());
        } else if (!selector(to).isEmpty()) {
            // With addresses too, a selector picks only some of its pods.
            certainty = to.has("nets") || to.has("notNets") ? certainty.and(Certainty.SOMETIMES) : certainty;
            hosts = selector(to).equals("pods all()") && policy.object.kind().startsWith("Global")
                    ? HostSets.PEERS
                    : HostSets.peer(selector(to));
            Ranges sets = networkSets(to).and(within);
            policy.rules.add(EgressRule.of(
                    Traffic.of(sets, on), certainty.and(Certainty.SOMETIMES), effect, origin, policy.title()));
            if (sets.isEmpty() && !picksPods(to)) {
                policy.rules.add(EgressRule.of(
                        Traffic.of(within.and(HostSets.OUTSIDE), on),
                        Certainty.UNREAD,
                        effect,
                        origin,
                        policy.title()));
            }
        }
        policy.rules.add(EgressRule.of(Traffic.of(hosts, on), certainty, effect, origin, policy.title()));
    }

    /** Calico applies a rule only to an address family that each of its lists names. */
    private static Ranges familiesOf(List<String> nets) {
        long six = nets.stream().filter(net -> net.contains(":")).count();
        if (six == 0) {
            return nets.isEmpty() ? HostSets.ALL : HostSets.ALL.minus(HostSets.V6);
        }
        return six == nets.size() ? HostSets.ALL.minus(HostSets.V4) : HostSets.ALL;
    }

    private static String selector(Node to) {
        return Stream.of("namespaceSelector", "selector", "serviceAccounts")
                .filter(field ->
                        to.get(field).isPresent() && !to.get(field).toString().isBlank())
                .map(field -> Map.of("namespaceSelector", "namespace ", "selector", "pods ")
                                .getOrDefault(field, "accounts ")
                        + to.get(field))
                .collect(Collectors.joining(" "));
    }

    /** A selector also picks sets of addresses by their labels. */
    private Ranges networkSets(Node to) {
        return Ranges.union(Stream.of("NetworkSet", "GlobalNetworkSet")
                .flatMap(kind -> cluster.ofKind(kind).stream())
                .filter(set -> CalicoSelector.selects(
                                to.get("selector"), PodLabels.of(set.node().at("metadata", "labels"), _ -> false))
                        != Fit.NO)
                .map(set -> HostSets.each(set.node().at("spec", "nets").texts(), HostSets::addresses)
                        .orElse(HostSets.OUTSIDE)
                        .or(Ranges.union(set.node().at("spec", "allowedEgressDomains").texts().stream()
                                .map(HostSets::name)
                                .toList())))
                .toList());
    }

    /** One that picks nothing among the files may be meant for a set of addresses that is not among them. */
    private boolean picksPods(Node to) {
        Node selector = to.get("selector");
        return !to.get("namespaceSelector").textOr("").contains("global()")
                && (selector.textOr("").matches("|all\\(\\)|.*(kube-dns|coredns).*")
                        || podsWith(CalicoSelector.required(selector)).stream()
                                .anyMatch(pod -> CalicoSelector.selects(selector, pod) == Fit.YES));
    }

    private static Optional<Ranges> listed(
            Node to, String these, String notThese, Ranges all, Function<String, Optional<Ranges>> reader) {
        Optional<Ranges> given = to.get(these).itemsOrSelf().isEmpty()
                ? Optional.of(all)
                : HostSets.each(to.get(these).texts(), reader);
        return given.flatMap(
                some -> HostSets.each(to.get(notThese).texts(), reader).map(some::minus));
    }
}
