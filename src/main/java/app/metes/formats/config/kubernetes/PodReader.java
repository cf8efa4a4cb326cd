package app.metes.formats.config.kubernetes;

import app.metes.formats.config.sandbox.Engine;
import app.metes.formats.config.sandbox.Flag;
import app.metes.formats.config.sandbox.KindSets;
import app.metes.formats.config.sandbox.KnownKeys;
import app.metes.formats.config.sandbox.Network;
import app.metes.formats.config.sandbox.Ports;
import app.metes.formats.config.sandbox.Sandbox;
import app.metes.formats.config.sandbox.Setting;
import app.metes.model.English;
import app.metes.model.catalogue.Kind;
import app.metes.model.catalogue.KnownAddresses;
import app.metes.model.fact.Observation.Basis;
import app.metes.model.fact.Trait;
import app.metes.text.Node;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** What a pod's containers share: namespaces, ports, the runtime and the service account. */
final class PodReader {
    private static final KnownKeys FIELDS = KnownKeys.of("""
        activeDeadlineSeconds affinity automountServiceAccountToken containers dnsConfig dnsPolicy enableServiceLinks
        ephemeralContainers hostAliases hostIPC hostNetwork hostPID hostUsers hostname hostnameOverride imagePullSecrets
        initContainers nodeName nodeSelector os overhead preemptionPolicy priority priorityClassName readinessGates
        resourceClaims resources restartPolicy runtimeClassName schedulerName schedulingGates schedulingGroup
        securityContext serviceAccount serviceAccountName setHostnameAsFQDN shareProcessNamespace subdomain
        terminationGracePeriodSeconds tolerations topologySpreadConstraints volumes workloadRef $*""");

    private final Pod pod;
    private final Cluster cluster;
    private final Sandbox shared;
    private final PodFields fields;

    PodReader(Pod pod, Cluster cluster) {
        this.pod = pod;
        this.cluster = cluster;
        this.shared = new Sandbox(Engine.POD, pod.at(pod.spec()));
        this.fields = new PodFields(pod, shared);
    }

    /** The pod's own part, then one for each container. */
    List<Sandbox> read(Rights rights, NetworkPolicies policies, NodeSettings node) {
        fields.expect(pod.spec(), FIELDS);
        SecurityContext.expectKnownFields(fields);
        namespaces();
        ports();
        traits();
        for (Node sysctl : fields.objects(pod.setting("securityContext").get("sysctls"), Set.of(Kind.UNSAFE_SYSCTL))) {
            shared.add(Kind.UNSAFE_SYSCTL, sysctl.get("name").textOr(""), "Set for the pod.", pod.at(sysctl));
        }
        for (Node alias : fields.objects(pod.setting("hostAliases"), Set.of(Kind.HOST_GATEWAY))) {
            hostAlias(alias);
        }
        Node className = pod.setting("runtimeClassName");
        if (PodFields.isPlaceholder(className)) {
            fields.notUnderstood(className, KindSets.KERNEL);
        } else {
            new PodRuntime(cluster, node).read(pod, className.textOr(""), pod.at(className), shared);
        }
        if (pod.owner().kind().equals(RunnerChart.KIND)) {
            RunnerChart.addMode(pod, shared);
        }
        PodVolumes volumes = new PodVolumes(fields, cluster);
        token(volumes);
        rights.grant(pod, volumes.storedToken().isPresent(), shared);
        policies.apply(pod, shared);
        node.kubeletAccess(pod, shared);
        sharedProcesses(pod.setting("shareProcessNamespace"));
        shared.listsAll(Kind.HOST_PORT, Kind.UNSAFE_SYSCTL, Kind.HOST_GATEWAY, Kind.PEER_NETWORK);

        List<Sandbox> parts = new ArrayList<>(List.of(shared));
        Pod.LISTS.forEach(list -> fields.objects(pod.spec().get(list), KindSets.EVERYTHING));
        (pod.containers().isEmpty() ? List.of(pod.spec().get("containers")) : pod.containers())
                .forEach(container -> parts.add(new ContainerReader(pod, container, cluster, node).read(volumes)));
        volumes.addUnmounted();
        finish(parts);
        return parts;
    }

    private void sharedProcesses(Node setting) {
        if (setting.isPresent() && !setting.isFalse() && pod.containers().size() > 1) {
            shared.add(
                    Kind.SHARED_PROCESSES,
                    "the pod's other containers",
                    "The pod's containers see each other's processes.",
                    pod.at(setting));
        }
        shared.listsAll(Kind.SHARED_PROCESSES);
    }

    private void finish(List<Sandbox> parts) {
        PodGaps.note(pod, cluster, shared);
        parts.subList(1, parts.size()).forEach(container -> container.inheritDoubts(shared));
        if (pod.runsOnWindows()) {
            parts.forEach(Sandbox::runsOnWindows);
        }
    }

    private void traits() {
        String namespace = pod.owner().namespace();
        Node account = pod.setting("serviceAccountName");
        if (account.isPresent() || (pod.isPlain() && !PodGaps.isPatch(pod))) {
            shared.trait(Trait.Name.SERVICE_ACCOUNT, namespace + "/" + pod.serviceAccount(), pod.at(account));
        }
        shared.trait(
                Trait.Name.RUNTIME_CLASS,
                pod.setting("runtimeClassName").textOr(""),
                pod.at(pod.setting("runtimeClassName")));
        if (pod.isLive()) {
            pod.instances().forEach(this::instance);
        }
    }

    private void instance(Node root) {
        Node name = root.at("metadata", "name");
        shared.trait(
                Trait.Name.POD,
                pod.owner().namespace() + "/" + name.textOr(pod.owner().name()),
                pod.at(name));
        shared.existed(
                root.at("metadata", "creationTimestamp"),
                Node.MISSING,
                pod.at(root).file());
        Node node = root.at("spec", "nodeName");
        shared.trait(Trait.Name.NODE, node.textOr(""), pod.at(node));
        images("containers", root.at("status", "containerStatuses"));
        images("initContainers", root.at("status", "initContainerStatuses"));
        Node hostIp = root.at("status", "hostIP");
        if (!hostIp.textOr("").isEmpty()) {
            shared.add(Kind.HOST_GATEWAY, hostIp.textOr(""), "A pod has a route to its node.", pod.at(hostIp));
        }
        pod.addressesIn(root).forEach(address -> shared.trait(Trait.Name.ADDRESS, address.textOr(""), pod.at(address)));
        Stream.of("containerStatuses", "initContainerStatuses", "ephemeralContainerStatuses")
                .flatMap(list -> root.at("status", list).items().stream())
                .map(status -> status.get("containerID"))
                .forEach(id ->
                        shared.trait(Trait.Name.CONTAINER_ID, id.textOr("").replaceFirst("^.*://", ""), pod.at(id)));
    }

    private void namespaces() {
        fields.flag(pod.setting("hostPID"), Flag.HOST_PID, false);
        fields.flag(pod.setting("hostIPC"), Flag.HOST_IPC, false);
        fields.flag(pod.setting("hostUsers"), Flag.HOST_USERS, true);
        Node network = pod.setting("hostNetwork");
        fields.flag(network, Flag.HOST_NETWORK, false);
        if (network.isTrue()) {
            shared.flag(Flag.HOST_UTS)
                    .state(true, pod.at(network), "A pod on the host's network shares its UTS namespace too.");
        } else if (network.isPresent() && !network.isFalse()) {
            fields.notUnderstood(network, KindSets.union(KindSets.NETWORK, Set.of(Kind.HOST_UTS)));
        }
        shared.flag(Flag.HOST_UTS).assume(false);
        shared.network().assume(Network.CONNECTED);
    }

    private void ports() {
        for (Node container : pod.containers()) {
            for (Node port : fields.objects(container.get("ports"), Set.of(Kind.HOST_PORT))) {
                boolean implied = pod.setting("hostNetwork").isTrue()
                        && !port.get("hostPort").isPresent();
                Node number = port.get(implied ? "containerPort" : "hostPort");
                Long value = number.integer();
                if (value == null && number.isPresent()) {
                    fields.notUnderstood(number, Set.of(Kind.HOST_PORT));
                } else if (value != null && value != 0) {
                    shared.targets(Kind.HOST_PORT)
                            .add(Ports.target(
                                    value.toString(),
                                    port.get("protocol").textOr(""),
                                    port.get("hostIP").textOr(""),
                                    port.get("containerPort").textOr(""),
                                    pod.at(number)));
                }
            }
        }
        cluster.servicesOf(pod).forEach(this::nodePorts);
    }

    /** Whether a Service can be reached from outside the cluster. */
    static boolean publishes(ClusterObject service) {
        Node spec = service.node().get("spec");
        return isOnNodes(spec) || !spec.get("externalIPs").items().isEmpty();
    }

    private static boolean isOnNodes(Node spec) {
        return !Set.of("ClusterIP", "ExternalName").contains(spec.get("type").textOr("ClusterIP"));
    }

    private void nodePorts(ClusterObject service) {
        Node spec = service.node().get("spec");
        boolean onNodes = isOnNodes(spec);
        String where =
                onNodes ? "every node" : English.list(spec.get("externalIPs").texts());
        for (Node port : spec.get("ports").items()) {
            shared.targets(Kind.HOST_PORT)
                    .add(Ports.target(
                            port.get(onNodes ? "nodePort" : "port").textOr(""),
                            port.get("protocol").textOr(""),
                            where + ", by the Service " + service.name(),
                            port.any("targetPort", "port").textOr(""),
                            service.at(port)));
        }
    }

    private void hostAlias(Node alias) {
        String address = alias.get("ip").textOr("");
        Predicate<Node> onIt = one -> address.equals(one.at("status", "hostIP").text());
        boolean node = pod.instances().anyMatch(onIt);
        for (Node name : alias.get("hostnames").items()) {
            boolean known = KnownAddresses.OWN_HOST.has(name.textOr(""));
            if (node || known) {
                shared.add(
                        Kind.HOST_GATEWAY, name.textOr(""), "The name leads to the host's own address.", pod.at(name));
            }
            if (!known && !pod.instances().allMatch(onIt) && !address.startsWith("127.")) {
                shared.mayExpose(
                        Set.of(Kind.HOST_GATEWAY),
                        pod.at(alias),
                        "A host alias names an address that may be a node's.");
            }
        }
    }

    /** The pod's own setting overrides its account's, and a projected token counts whatever either says. */
    private void token(PodVolumes volumes) {
        Setting<Boolean> token = shared.flag(Flag.CLUSTER_TOKEN);
        Node own = pod.setting("automountServiceAccountToken");
        String mounted = "The token of the service account " + pod.serviceAccount() + " is mounted";
        List<ClusterObject> accounts =
                cluster.named("ServiceAccount", pod.owner().namespace(), pod.serviceAccount());
        Optional<Node> projected = volumes.token();
        if (projected.isPresent() || own.isTrue()) {
            token.state(true, pod.at(projected.orElse(own)), mounted + ".");
        } else if (own.isPresent()) {
            fields.flag(own, Flag.CLUSTER_TOKEN, true);
        } else if (!accounts.isEmpty()
                && accounts.stream().allMatch(account -> automount(account).isFalse())) {
            token.state(
                    false,
                    accounts.getFirst().at(automount(accounts.getFirst())),
                    "Its service account mounts no token.");
        } else if (pod.isLive() && !pod.spec().get("serviceAccountName").isPresent()) {
            token.put(
                    false,
                    Basis.SETTING,
                    shared.origin(),
                    "The running pod has no service account and no token volume.");
        } else if (pod.owner().kind().equals("SandboxTemplate")) {
            token.assumeUnknown("Newer sandbox controllers mount no token unless it is asked for, and older ones do.");
        } else {
            token.assume(true, mounted + " by default.");
        }
    }

    private static Node automount(ClusterObject account) {
        return account.node().get("automountServiceAccountToken");
    }

    /** A status may spell the image's name in another way, so the container's name ties the two. */
    private void images(String containers, Node statuses) {
        Map<String, String> images = new HashMap<>();
        pod.setting(containers)
                .items()
                .forEach(one ->
                        images.put(one.get("name").textOr(""), one.get("image").textOr("")));
        for (Node status : statuses.items()) {
            Node digest = status.get("imageID");
            shared.ranImage(images.getOrDefault(status.get("name").textOr(""), ""), digest.textOr(""), pod.at(digest));
        }
    }
}
