package app.metes.formats.config.kubernetes;

import app.metes.formats.config.sandbox.Engine;
import app.metes.formats.config.sandbox.Flag;
import app.metes.formats.config.sandbox.KindSets;
import app.metes.formats.config.sandbox.Sandbox;
import app.metes.formats.config.sandbox.Variable;
import app.metes.model.catalogue.Kind;
import app.metes.text.Node;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** One container of a pod, with the pod's security context as its default. */
final class ContainerReader {
    private static final Set<String> FIELDS = PodFields.words("""
        args command env envFrom image imagePullPolicy lifecycle livenessProbe name ports readinessProbe resizePolicy
        resources restartPolicy restartPolicyRules securityContext startupProbe stdin stdinOnce targetContainerName
        terminationMessagePath terminationMessagePolicy tty volumeDevices volumeMounts workingDir""");
    private static final Pattern GPU = Pattern.compile("(?i)gpu|^nvidia\\.com/");

    private final Pod pod;
    private final Node container;
    private final Sandbox sandbox;
    private final PodFields fields;

    ContainerReader(Pod pod, Node container) {
        this.pod = pod;
        this.container = container;
        this.sandbox = new Sandbox(Engine.POD_CONTAINER, pod.at(container));
        this.fields = new PodFields(pod, sandbox);
    }

    Sandbox read(PodVolumes volumes) {
        String role =
                container.parent().name().replace("Containers", " container").replace("containers", "container");
        sandbox.namePart(role + " " + container.get("name").textOr(""));
        fields.expect(container, FIELDS, sandbox.kinds());
        new SecurityContext(fields, container).read();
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
                .forEach(list -> pod.at(list).maskArguments(list.texts()));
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
            String name = source.any("secretRef", "configMapRef").get("name").textOr("");
            if (source.has("secretRef")) {
                sandbox.variables().add(new Variable(name + "/*", null, true, pod.at(source)));
            }
            sandbox.doubt(
                    KindSets.VARIABLES, pod.at(source), "More variables come from " + name + ", which is not read.");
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
        sandbox.flag(Flag.GPU).assume(false);
        Stream.of(resources, pod.spec().get("resources"))
                .map(owner -> owner.at("limits", "memory"))
                .filter(Node::isPresent)
                .findFirst()
                .ifPresent(limit -> sandbox.flag(Flag.UNLIMITED_MEMORY)
                        .state(limit.textOr("").equals("0"), pod.at(limit)));
        sandbox.flag(Flag.UNLIMITED_MEMORY).assume(true, "No memory limit is set.");
        sandbox.flag(Flag.UNLIMITED_PROCESSES)
                .assumeUnknown("Memory is limited; a limit on processes is the kubelet's setting.");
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
}
