package app.metes.formats.config.kubernetes;

import app.metes.formats.config.egress.EgressRule;
import app.metes.formats.config.sandbox.CutShort;
import app.metes.formats.config.sandbox.Engine;
import app.metes.formats.config.sandbox.Flag;
import app.metes.formats.config.sandbox.KindSets;
import app.metes.formats.config.sandbox.KnownKeys;
import app.metes.formats.config.sandbox.Network;
import app.metes.formats.config.sandbox.Origin;
import app.metes.formats.config.sandbox.Sandbox;
import app.metes.formats.config.sandbox.Site;
import app.metes.formats.spi.Sample;
import app.metes.model.English;
import app.metes.model.catalogue.Kind;
import app.metes.model.fact.Observation.Basis;
import app.metes.model.fact.Trait;
import app.metes.model.net.HostSets;
import app.metes.model.net.PortSets;
import app.metes.model.net.Ranges;
import app.metes.text.Node;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The values of Inspect's built-in chart. Each service is a pod, under gVisor and a Cilium policy by default. */
record InspectChart(ClusterObject values, Cluster cluster, NodeSettings node) {
    static final String KIND = "InspectValues";
    private static final KnownKeys KEYS = KnownKeys.of("""
            global services allowDomains allowDomainsPorts allowCIDR allowEntities imagePullSecrets networks volumes
            corednsImage corednsCommand automountServiceAccountToken serviceAccountCreate serviceAccountName""")
            .unread(KindSets.EVERYTHING, "additionalResources annotations labels corednsSecurityContext")
            .withZeroAsUnset();
    private static final KnownKeys SERVICE_KEYS = KnownKeys.of("""
            name runtimeClassName image imagePullPolicy command args workingDir dnsRecord additionalDnsRecords ports env
            initContainers volumes volumeMounts resources readinessProbe livenessProbe securityContext tolerations
            nodeSelector networks networkIsolated""");
    /** The field of Cilium's rule that each list fills. */
    private static final List<Map.Entry<String, String>> LISTS = List.of(
            Map.entry("allowDomains", "toFQDNs"),
            Map.entry("allowCIDR", "toCIDR"),
            Map.entry("allowEntities", "toEntities"));

    static boolean recognises(Sample sample) {
        boolean podKey = Stream.of("runtimeClassName", "securityContext", "workingDir")
                .anyMatch(key -> sample.has("services", "*", key));
        return (sample.has("services") && LISTS.stream().anyMatch(list -> sample.has(list.getKey())))
                || Stream.of("dnsRecord", "additionalDnsRecords", "networkIsolated")
                        .anyMatch(key -> sample.has("services", "*", key))
                || (sample.has("services", "default")
                        && !sample.has("services", "*", "image", "repository")
                        && (podKey || sample.name().contains("values")));
    }

    void describe(NetworkPolicies policies, Site site) {
        Collection<Node> services = values.node().get("services").children();
        if (services.stream().noneMatch(Node::isObject)) {
            throw values.file().document().fault("it lists no services. Check its indentation and that it is whole.");
        }
        PodPolicy egress = egress();
        for (Node service : services.stream().filter(Node::isObject).toList()) {
            values.file().reading().record();
            site.add(service.name(), read(service, egress, policies));
        }
    }

    private List<Sandbox> read(Node service, PodPolicy egress, NetworkPolicies policies) {
        Sandbox shared = new Sandbox(Engine.POD, values.at(service));
        ClusterObject owner = new ClusterObject("StatefulSet", service, values.file());
        // A service holds the pod's volumes, but its security context is that of one container.
        PodFields fields = new PodFields(new Pod(owner, service, List.of(), List.of()), shared);
        Pod pod = new Pod(owner, service.get("podSpec"), List.of(), List.of());
        KEYS.check(values.node(), shared, values.file());
        Stream.of(Flag.HOST_PID, Flag.HOST_IPC, Flag.HOST_NETWORK, Flag.HOST_UTS)
                .forEach(flag -> shared.flag(flag).assume(false));
        shared.flag(Flag.HOST_USERS).assume(true);
        shared.network().assume(Network.CONNECTED);
        shared.listsAll(
                Kind.HOST_PORT, Kind.UNSAFE_SYSCTL, Kind.HOST_GATEWAY, Kind.PEER_NETWORK, Kind.SHARED_PROCESSES);
        Node runtimeClass = service.get("runtimeClassName");
        String name = English.or(runtimeClass.textOr(""), "gvisor").replace("CLUSTER_DEFAULT", "");
        new PodRuntime(cluster, node).read(pod, name, values.at(runtimeClass), shared);
        shared.trait(Trait.Name.RUNTIME_CLASS, name, values.at(runtimeClass));
        PodVolumes volumes = new PodVolumes(fields, cluster);
        fields.flag(values.node().get("automountServiceAccountToken"), Flag.CLUSTER_TOKEN, false);
        volumes.token().ifPresent(token -> shared.flag(Flag.CLUSTER_TOKEN).state(true, values.at(token)));
        if (shared.flag(Flag.CLUSTER_TOKEN).is(false) && volumes.storedToken().isEmpty()) {
            shared.listsAll(Kind.CLUSTER_RIGHT);
        }
        policies.applyChart(egress, shared);
        PodGaps.admission(cluster, shared);
        CutShort.check(service.descendants(), shared, values.file());
        CutShort.check(values.node().children(), shared, values.file());
        List<Sandbox> parts = new ArrayList<>(List.of(shared));
        Stream.concat(Stream.of(service), fields.objects(service.get("initContainers"), KindSets.EVERYTHING).stream())
                .forEach(container ->
                        parts.add(new ContainerReader(pod, container, cluster, node).read(volumes, SERVICE_KEYS)));
        if (service.get("resources").children().isEmpty()) {
            parts.get(1).flag(Flag.UNLIMITED_MEMORY).put(false, Basis.DEFAULT, shared.origin(), "");
        }
        volumes.addUnmounted();
        parts.subList(1, parts.size()).forEach(container -> container.inheritDoubts(shared));
        return parts;
    }

    private PodPolicy egress() {
        PodPolicy policy = new PodPolicy(values, values.node(), _ -> PodLabels.Fit.YES);
        policy.limitsEgress = true;
        allow(
                policy,
                policy.origin(),
                Map.of("pods k8s-app=kube-dns", HostSets.peer("pods k8s-app=kube-dns")),
                ports("53"));
        for (Map.Entry<String, String> list : LISTS) {
            for (Node peer : values.node().get(list.getKey()).itemsOrSelf()) {
                Map<String, Ranges> peers = new LinkedHashMap<>();
                boolean web = list.getValue().equals("toFQDNs")
                        && values.node().get("allowDomainsPorts").children().isEmpty()
                        && !peer.textOr("").equals("*");
                if (CiliumPolicies.peer(list.getValue(), peer, policy, peers)) {
                    allow(policy, values.at(peer), peers, web ? ports("80", "443") : Map.of());
                } else {
                    policy.rules.add(EgressRule.unread(values.at(peer), policy.title()));
                }
            }
        }
        return policy;
    }

    private static void allow(PodPolicy policy, Origin origin, Map<String, Ranges> peers, Map<String, Ranges> ports) {
        policy.rules.add(EgressRule.always(EgressRule.Effect.ALLOW, origin, policy.title())
                .naming(PodPolicy.destinations(peers, ports)));
    }

    private static Map<String, Ranges> ports(String... numbers) {
        Map<String, Ranges> ports = new LinkedHashMap<>();
        for (String number : numbers) {
            ports.put(
                    ":" + number,
                    PortSets.ports(number).orElseThrow().and(PortSets.protocol(number.equals("53") ? "any" : "tcp")));
        }
        return ports;
    }
}
