package app.metes.formats.config.kubernetes;

import app.metes.formats.config.sandbox.Engine;
import app.metes.formats.config.sandbox.Flag;
import app.metes.formats.config.sandbox.KindSets;
import app.metes.formats.config.sandbox.KnownKeys;
import app.metes.formats.config.sandbox.Sandbox;
import app.metes.formats.config.sandbox.Setting;
import app.metes.formats.config.sandbox.Variable;
import app.metes.model.catalogue.Kind;
import app.metes.model.fact.Trait;
import app.metes.text.Node;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** One container of a pod, with the pod's security context as its default. */
final class ContainerReader {
    private static final KnownKeys FIELDS = KnownKeys.of("""
        args command env envFrom image imagePullPolicy lifecycle livenessProbe name ports readinessProbe resizePolicy
        resources restartPolicy restartPolicyRules securityContext startupProbe stdin stdinOnce targetContainerName
        terminationMessagePath terminationMessagePolicy tty volumeDevices volumeMounts workingDir $*""");
    private static final Pattern GPU = Pattern.compile("(?i)gpu|^nvidia\\.com/");

    private final Pod pod;
    private final Node container;
    private final Sandbox sandbox;
    private final PodFields fields;
    private final Cluster cluster;
    private final NodeSettings node;

    ContainerReader(Pod pod, Node container, Cluster cluster, NodeSettings node) {
        this.cluster = cluster;
        this.node = node;
        this.pod = pod;
        this.container = container;
        this.sandbox = new Sandbox(Engine.POD_CONTAINER, pod.at(container));
        this.fields = new PodFields(pod, sandbox);
    }

    Sandbox read(PodVolumes volumes) {
        return read(volumes, FIELDS);
    }

    Sandbox read(PodVolumes volumes, KnownKeys known) {
        String list = container.parent().isArray() ? container.parent().name() : container.name();
        String role = list.replace("Containers", " container").replaceFirst("s$", "");
        sandbox.namePart((role + " " + container.get("name").textOr("")).strip());
        fields.expect(container, known);
        sandbox.trait(Trait.Name.IMAGE, container.get("image").textOr(""), pod.at(container.get("image")));
        new SecurityContext(fields, container, node).read();
        fields.objects(container.get("volumeMounts"), KindSets.MOUNTS).forEach(mount -> volumes.mount(mount, fields));
        fields.objects(container.get("volumeDevices"), KindSets.MOUNTS).forEach(mount -> volumes.mount(mount, fields));
        environment();
        resources();
        Stream.of(
                        container.get("livenessProbe"),
                        container.get("readinessProbe"),
                        container.get("startupProbe"),
                        container.at("lifecycle", "postStart"),
                        container.at("lifecycle", "preStop"))
                .forEach(this::probe);
        Stream.of("command", "args")
                .map(container::get)
                .forEach(words -> pod.at(words).maskArguments(words.texts()));
        Stream.of(sandbox.mounts(), sandbox.variables(), sandbox.droppedCapabilities())
                .forEach(inventory -> inventory.whole().assume(true));
        sandbox.listsAll(Kind.CAPABILITY, Kind.HOST_COMMAND, Kind.HOST_DEVICE);
        return sandbox;
    }

    private void environment() {
        for (Node variable : fields.objects(container.get("env"), KindSets.VARIABLES)) {
            Node from = variable.get("valueFrom");
            if (!from.has("fieldRef") && !from.has("resourceFieldRef")) {
                sandbox.variables()
                        .add(new Variable(
                                variable.get("name").textOr(""),
                                from.isPresent() ? null : variable.get("value").textOr(""),
                                from.has("secretKeyRef"),
                                pod.at(variable)));
            }
        }
        for (Node source : fields.objects(container.get("envFrom"), KindSets.VARIABLES)) {
            boolean secret = source.has("secretRef");
            String name = source.any("secretRef", "configMapRef").get("name").textOr("");
            List<ClusterObject> found =
                    cluster.named(secret ? "Secret" : "ConfigMap", pod.owner().namespace(), name);
            if (secret) {
                sandbox.variables().add(new Variable(name + "/*", null, true, pod.at(source)));
            }
            if (found.isEmpty() || secret) {
                sandbox.doubt(
                        KindSets.VARIABLES,
                        pod.at(source),
                        "More variables come from " + name + ", which is not read.",
                        secret ? "" : "Import that ConfigMap too.");
            } else {
                found.forEach(map -> map.node()
                        .get("data")
                        .children()
                        .forEach(entry -> sandbox.variables()
                                .add(new Variable(
                                        source.get("prefix").textOr("") + entry.name(),
                                        entry.textOr(""),
                                        false,
                                        map.at(entry)))));
            }
        }
    }

    private void resources() {
        Node resources = container.get("resources");
        for (Node amount : Stream.of("limits", "requests")
                .flatMap(side -> resources.get(side).children().stream())
                .toList()) {
            if (amount.textOr("").equals("0")) {
                continue;
            }
            if (GPU.matcher(amount.name()).find()) {
                sandbox.flag(Flag.GPU).state(true, pod.at(amount), "It asks for " + amount.name() + ".");
            } else if (amount.name().contains("/")) {
                sandbox.doubt(
                        Set.of(Kind.HOST_DEVICE), pod.at(amount), "A device plugin serves " + amount.name() + ".");
            }
        }
        if (resources.get("claims").isPresent()) {
            sandbox.doubt(
                    Set.of(Kind.HOST_DEVICE, Kind.GPU),
                    pod.at(resources.get("claims")),
                    "It claims a device that is described elsewhere.");
        }
        Set<String> placed = pod.nodes();
        cluster.ofKind("Node").stream()
                .filter(host -> (placed.contains("") || placed.contains(host.name())) && hasGpu(host))
                .findFirst()
                .ifPresent(
                        host -> sandbox.mayExpose(
                                Set.of(Kind.GPU),
                                host.at(host.node()),
                                "The node has NVIDIA's cards. Where its runtime is the default, a variable in the image attaches them all."));
        sandbox.flag(Flag.GPU).assume(false);
        Stream.of(resources, pod.setting("resources"))
                .map(owner -> owner.at("limits", "memory"))
                .filter(Node::isPresent)
                .findFirst()
                .ifPresent(limit -> sandbox.flag(Flag.UNLIMITED_MEMORY)
                        .state(limit.textOr("").equals("0"), pod.at(limit)));
        for (ClusterObject range : pod.isLive()
                ? List.<ClusterObject>of()
                : cluster.in("LimitRange", pod.owner().namespace())) {
            range.node().at("spec", "limits").items().stream()
                    .filter(limit -> limit.get("type").textOr("").equals("Container")
                            && !sandbox.flag(Flag.UNLIMITED_MEMORY).isSet())
                    .flatMap(limit -> Stream.of(limit.at("default", "memory"), limit.at("max", "memory")))
                    .filter(memory -> !memory.textOr("0").equals("0"))
                    .findFirst()
                    .ifPresent(memory -> sandbox.flag(Flag.UNLIMITED_MEMORY)
                            .state(false, range.at(memory), "The LimitRange " + range.name() + " limits its memory."));
        }
        sandbox.flag(Flag.UNLIMITED_MEMORY).assume(true, "No memory limit is set.");
        Setting<Boolean> processes = sandbox.flag(Flag.UNLIMITED_PROCESSES);
        node.all(pod, "podPidsLimit", NodeSettings::isPositive).ifPresent(limit -> processes.state(false, limit));
        node.all(pod, "podPidsLimit", limit -> !NodeSettings.isPositive(limit))
                .ifPresent(limit ->
                        processes.state(true, limit, "The node's kubelet sets no limit on a pod's processes."));
        processes.assumeUnknown("Memory is limited; a limit on processes is the kubelet's setting.");
    }

    /** The kubelet makes these requests itself, from the node's network. */
    private void probe(Node probe) {
        for (Node host : List.of(probe.at("httpGet", "host"), probe.at("tcpSocket", "host"))) {
            if (!host.textOr("").isEmpty()) {
                sandbox.add(
                        Kind.HOST_COMMAND,
                        probe.name(),
                        "The kubelet connects to " + host.textOr("") + " for it.",
                        pod.at(host));
            }
        }
    }

    private static boolean hasGpu(ClusterObject host) {
        return Stream.of(host.node().at("metadata", "labels"), host.node().at("status", "allocatable"))
                .flatMap(fields -> fields.children().stream())
                .anyMatch(one -> one.name().startsWith("nvidia.com/")
                        && !Set.of("0", "false").contains(one.textOr("")));
    }
}
