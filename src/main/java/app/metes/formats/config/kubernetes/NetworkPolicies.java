package app.metes.formats.config.kubernetes;

import app.metes.formats.config.egress.EgressAnalysis;
import app.metes.formats.config.egress.EgressRule;
import app.metes.formats.config.egress.EgressRule.Certainty;
import app.metes.formats.config.egress.EgressRule.Effect;
import app.metes.formats.config.egress.Passage;
import app.metes.formats.config.egress.RuleChain;
import app.metes.formats.config.kubernetes.PodLabels.Fit;
import app.metes.formats.config.sandbox.Flag;
import app.metes.formats.config.sandbox.Given;
import app.metes.formats.config.sandbox.Inventory;
import app.metes.formats.config.sandbox.KindSets;
import app.metes.formats.config.sandbox.Origin;
import app.metes.formats.config.sandbox.Sandbox;
import app.metes.formats.config.sandbox.Site;
import app.metes.model.catalogue.InterfaceKey;
import app.metes.model.catalogue.Kind;
import app.metes.model.fact.Observation;
import app.metes.model.fact.Observation.Basis;
import app.metes.model.fact.State;
import app.metes.model.fact.Trait;
import app.metes.model.net.HostSets;
import app.metes.model.net.Traffic;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Finds the policies that select each pod, and lays their rules in one chain: denials, then each tier in order. */
final class NetworkPolicies {
    private static final String PEERS = "cluster";
    private static final double DEFAULT_TIER_ORDER = 1_000_000;
    private static final Set<Kind> GOVERNED = KindSets.union(KindSets.EGRESS, Set.of(Kind.PEER_NETWORK));

    /** Any other kind may hold across the cluster, even where a tool such as Kustomize has given it a namespace. */
    private static final Set<String> NAMESPACED = Set.of("NetworkPolicy", "MultiNetworkPolicy", "FQDNNetworkPolicy");

    private record Applied(PodPolicy policy, boolean surely) {}

    /** What some policies add up to. Many pods share the same ones. */
    private record Outcome(
            Map<Flag, EgressAnalysis.Answer> answers,
            List<Given> destinations,
            List<String> openPorts,
            boolean silent) {}

    private final Cluster cluster;
    private final LabelIndex<PodPolicy> policies = new LabelIndex<>();
    private final List<ClusterObject> unread = new ArrayList<>();
    private final Map<List<Applied>, Outcome> outcomes = new HashMap<>();

    NetworkPolicies(Cluster cluster, Collection<Census.Resident> pods) {
        this.cluster = cluster;
        CalicoPolicies calico = new CalicoPolicies(cluster, pods);
        for (ClusterObject object : cluster.all()) {
            String group = object.group();
            if (!object.kind().endsWith("NetworkPolicy") || object.kind().startsWith("Staged")) {
                continue;
            }
            if (object.kind().matches("Cilium(Clusterwide)?NetworkPolicy")) {
                CiliumPolicies.read(object, cluster)
                        .forEach(policy -> policies.add(policy.spec.at("endpointSelector", "matchLabels"), policy));
            } else if (group.endsWith("projectcalico.org") && object.kind().matches("(Global)?NetworkPolicy")) {
                policies.add(CalicoSelector.required(object.node().at("spec", "selector")), calico.read(object));
            } else if (object.kind().equals("NetworkPolicy") && group.matches("networking.k8s.io|extensions|")) {
                policies.add(object.node().at("spec", "podSelector", "matchLabels"), StandardPolicies.read(object));
            } else {
                unread.add(object);
            }
        }
    }

    void apply(Pod pod, Sandbox shared) {
        if (shared.flag(Flag.HOST_NETWORK).is(true)) {
            return; // Policies do not hold for a pod on the host's network.
        }
        List<Applied> applied = selecting(pod);
        List<Applied> egress =
                applied.stream().filter(one -> hasEgress(one.policy())).toList();
        Outcome outcome = egress.isEmpty() ? null : outcomes.computeIfAbsent(egress, this::evaluate);
        if (outcome != null) {
            fill(outcome, egress.getFirst().policy(), shared);
        }
        boolean sealed = outcome != null
                && outcome.silent()
                && applied.stream()
                        .anyMatch(one -> one.surely() && one.policy().limitsIngress && deniesTheRest(one.policy().tier))
                && applied.stream().noneMatch(one -> one.policy().admitsPeers);
        if (sealed) {
            shared.targets(Kind.PEER_NETWORK)
                    .whole()
                    .put(
                            true,
                            Basis.NETWORK_POLICY,
                            egress.getFirst().policy().origin(),
                            "Policies deny all traffic to and from other pods.");
        } else {
            sharesNetwork(shared);
        }
        doubts(pod, applied, shared);
    }

    /** For a pod whose labels and namespace are not known, so that any other policy may select it too. */
    void applyChart(PodPolicy own, Sandbox shared) {
        fill(outcomes.computeIfAbsent(List.of(new Applied(own, true)), this::evaluate), own, shared);
        sharesNetwork(shared);
        Stream.concat(unread.stream(), policies.all().stream().map(policy -> policy.object))
                .findFirst()
                .ifPresent(other -> shared.doubt(
                        GOVERNED,
                        other.at(other.node()),
                        "The policy " + other.name() + " may select the chart's pods too, and allow more.",
                        "Import the output of helm template in place of the values."));
    }

    private static void sharesNetwork(Sandbox shared) {
        shared.targets(Kind.PEER_NETWORK)
                .add(new Given(
                        PEERS, "It shares the cluster's network with other pods.", shared.origin(), Basis.DEFAULT));
    }

    /** With no pod to select, policies say what they would allow, and close nothing. */
    void reportAlone(Site site) {
        unread.stream()
                .findFirst()
                .ifPresent(other -> site.doubt(
                        GOVERNED, other.at(other.node()), whyUnread(other), "What it may open stays unknown."));
        Map<String, List<Applied>> bySelector = new LinkedHashMap<>();
        for (PodPolicy policy : policies.all()) {
            String selector =
                    policy.object.namespace() + policy.spec.any("podSelector", "endpointSelector", "selector");
            if (hasEgress(policy)) {
                bySelector.computeIfAbsent(selector, _ -> new ArrayList<>()).add(new Applied(policy, true));
            }
        }
        for (List<Applied> together : bySelector.values()) {
            Outcome outcome = evaluate(together);
            outcome.answers().forEach((flag, answer) -> {
                boolean open = answer.state() == State.EXPOSED;
                String detail = answer.detail()
                        + (answer.state() == State.CLOSED ? " No pod that it selects is among the files." : "");
                say(flag.kind().key(), open ? State.EXPOSED : State.UNKNOWN, answer.origin(), detail);
            });
            outcome.destinations()
                    .forEach(target -> say(
                            Kind.ALLOWED_DESTINATION.key(target.name()),
                            State.EXPOSED,
                            target.origin(),
                            target.detail()));
        }
    }

    private static void say(InterfaceKey key, State state, Origin origin, String detail) {
        origin.file().reading().add(Observation.of(key, state, Basis.NETWORK_POLICY, null, origin.place(), detail));
    }

    private static boolean hasEgress(PodPolicy policy) {
        return policy.limitsEgress || !policy.rules.isEmpty() || !policy.denials.isEmpty();
    }

    private List<Applied> selecting(Pod pod) {
        List<PodPolicy> candidates = new ArrayList<>(policies.candidates(pod.labels()));
        if (pod.owner().kind().equals("SandboxTemplate")
                && !pod.owner()
                        .node()
                        .at("spec", "networkPolicyManagement")
                        .textOr("")
                        .equals("Unmanaged")) {
            candidates.add(StandardPolicies.ofTemplate(pod.owner()));
        }
        List<Applied> applied = new ArrayList<>();
        for (PodPolicy policy : candidates) {
            Fit fit = policy.selects.apply(pod);
            if (fit != Fit.NO) {
                applied.add(new Applied(policy, fit == Fit.YES));
            }
        }
        return applied;
    }

    private Outcome evaluate(List<Applied> applied) {
        PodPolicy first = applied.stream()
                .filter(one -> one.surely() && one.policy().limitsEgress)
                .findFirst()
                .orElse(applied.getFirst())
                .policy();
        RuleChain chain = new RuleChain();
        Map<String, List<Applied>> tiers =
                new TreeMap<>(Comparator.comparing(this::orderOfTier).thenComparing(Comparator.naturalOrder()));
        for (Applied one : applied) {
            one.policy()
                    .denials
                    .forEach(rule -> chain.rules().add(one.surely() ? rule : rule.atMost(Certainty.SOMETIMES)));
            tiers.computeIfAbsent(one.policy().tier, _ -> new ArrayList<>()).add(one);
        }
        tiers.forEach((name, members) -> {
            RuleChain tier = new RuleChain();
            members.sort(Comparator.comparing((Applied one) -> one.policy().order)
                    .thenComparing(one -> one.policy().object.name()));
            members.forEach(one -> one.policy()
                    .rules
                    .forEach(rule -> tier.rules().add(one.surely() ? rule : rule.atMost(Certainty.UNREAD))));
            if (deniesTheRest(name) && members.stream().anyMatch(one -> one.policy().limitsEgress)) {
                boolean surely = members.stream().anyMatch(one -> one.surely() && one.policy().limitsEgress);
                tier.rules()
                        .add(EgressRule.always(Effect.DENY, first.origin(), first.title())
                                .atMost(surely ? Certainty.ALWAYS : Certainty.SOMETIMES));
            }
            chain.rules().add(EgressRule.jump(tier, first.origin()));
        });
        EgressRule otherwise = EgressRule.always(
                Effect.ALLOW, first.origin(), "The cluster's default, where no policy is sure to decide,");
        Passage.Gate gate = new Passage.Gate(chain, otherwise, Traffic.ALL);
        EgressAnalysis departures = new EgressAnalysis(
                List.of(new Passage(Traffic.ALL, List.of(gate), "outbound traffic", first.origin())), HostSets.ALL);
        Map<Flag, EgressAnalysis.Answer> answers = new EnumMap<>(Map.of(
                Flag.OPEN_EGRESS, departures.openEgress(first.title() + " denies outbound traffic by default."),
                Flag.DNS, departures.dns(),
                Flag.METADATA, departures.metadata()));
        return new Outcome(
                answers,
                departures.destinations(Basis.NETWORK_POLICY),
                departures.openPorts(),
                departures.possible().isEmpty());
    }

    private static void fill(Outcome outcome, PodPolicy first, Sandbox shared) {
        outcome.answers().forEach((flag, answer) -> {
            if (answer.state() != State.UNKNOWN) {
                shared.flag(flag)
                        .put(answer.state() == State.EXPOSED, Basis.NETWORK_POLICY, answer.origin(), answer.detail());
            } else {
                shared.flag(flag).leaveUnknown(answer.origin(), answer.detail());
            }
            if (answer.unread() && flag == Flag.OPEN_EGRESS) {
                shared.doubt(Set.of(flag.kind(), Kind.ALLOWED_DESTINATION), answer.origin(), answer.detail());
            }
            if (flag == Flag.OPEN_EGRESS) {
                outcome.openPorts().forEach(port -> shared.trait(Trait.Name.OPEN_PORT, port, answer.origin()));
            }
        });
        Inventory<Given> destinations = shared.targets(Kind.ALLOWED_DESTINATION);
        destinations.whole().put(true, Basis.NETWORK_POLICY, first.origin(), first.title() + " allows no destination.");
        outcome.destinations().forEach(destinations::add);
    }

    private void doubts(Pod pod, List<Applied> applied, Sandbox shared) {
        unread.stream()
                .filter(other -> !NAMESPACED.contains(other.kind())
                        || !other.statesNamespace()
                        || other.reaches(pod.owner()) != Fit.NO)
                .findFirst()
                .ifPresent(other -> shared.doubt(GOVERNED, other.at(other.node()), whyUnread(other)));
        applied.stream()
                .map(Applied::policy)
                .filter(policy -> !policy.tier.equals(PodPolicy.DEFAULT_TIER)
                        && cluster.named("Tier", policy.tier).isEmpty())
                .findFirst()
                .ifPresent(policy -> shared.doubt(
                        GOVERNED,
                        policy.origin(),
                        "The tier " + policy.tier
                                + " is not among the files, so the order of the policies is not known.",
                        "Import kubectl get tiers.crd.projectcalico.org -o yaml too."));
        if (Stream.of("cilium.io", "projectcalico.org")
                .allMatch(make -> applied.stream()
                        .anyMatch(one -> one.policy().object.group().endsWith(make)))) {
            shared.doubt(
                    GOVERNED,
                    shared.origin(),
                    "Policies of both Cilium and Calico select it, and a cluster enforces only one of them.");
        }
    }

    private static String whyUnread(ClusterObject policy) {
        return "Metes does not read the " + policy.kind() + " " + policy.name() + ", which may allow more.";
    }

    private double orderOfTier(String name) {
        return cluster.named("Tier", name).stream()
                .mapToDouble(tier -> CalicoPolicies.order(tier.node().get("spec")))
                .findFirst()
                .orElse(name.equals(PodPolicy.DEFAULT_TIER) ? DEFAULT_TIER_ORDER : 0);
    }

    private boolean deniesTheRest(String tier) {
        return cluster.named("Tier", tier).stream()
                .noneMatch(found ->
                        found.node().at("spec", "defaultAction").textOr("").equals("Pass"));
    }
}
