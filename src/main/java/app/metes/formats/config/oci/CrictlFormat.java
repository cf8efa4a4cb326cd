package app.metes.formats.config.oci;

import app.metes.formats.config.ConfigurationFormat;
import app.metes.formats.config.sandbox.Engine;
import app.metes.formats.config.sandbox.Flag;
import app.metes.formats.config.sandbox.Given;
import app.metes.formats.config.sandbox.Mount;
import app.metes.formats.config.sandbox.Network;
import app.metes.formats.config.sandbox.Ports;
import app.metes.formats.config.sandbox.Sandbox;
import app.metes.formats.config.sandbox.Setting;
import app.metes.formats.config.sandbox.Site;
import app.metes.formats.config.sandbox.SourceFile;
import app.metes.formats.config.sandbox.Variable;
import app.metes.formats.spi.FormatDescriptor;
import app.metes.model.catalogue.Kind;
import app.metes.model.fact.Trait;
import app.metes.text.Node;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** {@code crictl inspect} and {@code inspectp}. The specification in the latter is the pause container's, and is not read. */
public final class CrictlFormat extends ConfigurationFormat {
    private static final Map<String, Flag> NAMESPACES =
            Map.of("network", Flag.HOST_NETWORK, "pid", Flag.HOST_PID, "ipc", Flag.HOST_IPC);
    private static final List<String> PROTOCOLS = List.of("tcp", "udp", "sctp");

    public CrictlFormat() {
        super(FormatDescriptor.of("crictl-inspect", "Output of crictl inspect")
                .about("`crictl inspect ID` or `crictl inspectp ID`", "The interfaces of a container or a pod.")
                .checkedAgainst("the CRI API 0.36.3")
                .by(sample -> sample.has("status", "id") && sample.has("status", "metadata"))
                .byPath("info", "runtimeSpec")
                .byPath("info", "sandboxID"));
    }

    @Override
    public void describe(List<SourceFile> files, Site site) {
        for (SourceFile file : files) {
            for (Node report : file.objects()) {
                Node status = report.get("status");
                boolean pod = status.get("state").textOr("").startsWith("SANDBOX_") || status.has("network");
                Sandbox sandbox = new Sandbox(pod ? Engine.POD : Engine.CRI, file.at(report));
                String name = status.at("metadata", "name").textOr("container");
                if (pod) {
                    pod(report, sandbox, file);
                    site.addPartial(qualified(status.at("metadata", "namespace").textOr(""), name), List.of(sandbox));
                } else {
                    container(report, sandbox, file);
                    String owner = status.at("labels", "io.kubernetes.pod.name").textOr("");
                    String namespace =
                            status.at("labels", "io.kubernetes.pod.namespace").textOr("");
                    site.add(qualified(namespace, owner.isEmpty() ? name : owner + "/" + name), List.of(sandbox));
                }
                Stream.of(report.at("info", "runtimeType"), status.get("runtimeHandler"))
                        .filter(runtime -> !runtime.textOr("").isEmpty())
                        .findFirst()
                        .ifPresent(runtime -> sandbox.runtime().state(runtime.textOr(""), file.at(runtime)));
                identity(status, pod, sandbox, file);
                sandbox.everySettingIsChecked();
                file.reading().record();
            }
        }
    }

    private static void identity(Node status, boolean pod, Sandbox sandbox, SourceFile file) {
        Node labels = status.get("labels");
        if (labels.has("io.kubernetes.pod.name")) {
            sandbox.trait(
                    Trait.Name.POD,
                    labels.get("io.kubernetes.pod.namespace").textOr("default") + "/"
                            + labels.get("io.kubernetes.pod.name"),
                    file.at(labels));
        }
        Map<Trait.Name, Node> stated = new EnumMap<>(Map.of(
                Trait.Name.ADDRESS,
                status.at("network", "ip"),
                Trait.Name.IMAGE,
                status.at("image", "image"),
                Trait.Name.CONTAINER_ID,
                pod ? Node.MISSING : status.get("id")));
        stated.forEach((name, value) -> sandbox.trait(name, value.textOr(""), file.at(value)));
    }

    private static void pod(Node report, Sandbox sandbox, SourceFile file) {
        namespaces(report.at("status", "linux", "namespaces", "options"), sandbox, file);
        Node config = report.at("info", "config");
        for (Node mapping : config.get("port_mappings").items()) {
            if (!mapping.get("host_port").textOr("0").equals("0")) {
                String protocol = mapping.get("protocol").textOr("0");
                sandbox.targets(Kind.HOST_PORT)
                        .add(Ports.target(
                                mapping.get("host_port").textOr(""),
                                protocol.matches("[012]") ? PROTOCOLS.get(Integer.parseInt(protocol)) : protocol,
                                mapping.get("host_ip").textOr(""),
                                mapping.get("container_port").textOr(""),
                                file.at(mapping)));
            }
        }
        config.at("linux", "sysctls")
                .fields()
                .forEach((name, value) -> sandbox.add(Kind.UNSAFE_SYSCTL, name, "Set for the pod.", file.at(value)));
        if (config.isObject()) {
            sandbox.listsAll(Kind.HOST_PORT, Kind.UNSAFE_SYSCTL);
        }
        sandbox.origin()
                .warn("This describes a pod's shared parts only. Add crictl inspect of each of its containers.");
    }

    private static void container(Node report, Sandbox sandbox, SourceFile file) {
        Node spec = report.at("info", "runtimeSpec");
        if (spec.isObject()) {
            new OciSpec(spec, sandbox, file).read();
            sandbox.flag(Flag.CLUSTER_TOKEN).assume(false);
            sandbox.mayExpose(
                    Set.of(Kind.UNSAFE_SYSCTL),
                    sandbox.origin(),
                    "Sysctls are set on the pod, which this does not show.");
        } else {
            sandbox.origin().warn("The report has no runtimeSpec, so most interfaces are unknown.");
            for (Node mount : report.at("status", "mounts").items()) {
                sandbox.mounts()
                        .add(Mount.of(
                                Mount.Type.HOST_PATH,
                                mount.get("hostPath").textOr(""),
                                mount.get("containerPath").text(),
                                mount.get("readonly").isTrue(),
                                file.at(mount)));
            }
        }
        Node context = report.at("info", "config", "linux", "security_context");
        namespaces(context.get("namespace_options"), sandbox, file);
        Stream.of(context.get("privileged"), report.at("info", "privileged"))
                .filter(Node::isTrue)
                .forEach(privileged -> sandbox.flag(Flag.PRIVILEGED).state(true, file.at(privileged)));
        context.at("capabilities", "add_capabilities")
                .items()
                .forEach(name ->
                        sandbox.add(Kind.CAPABILITY, name.textOr(""), "Added to the container.", file.at(name)));
        context.at("capabilities", "drop_capabilities")
                .items()
                .forEach(name -> sandbox.droppedCapabilities().add(new Given(name.textOr(""), "", file.at(name))));
        report.at("info", "config", "envs")
                .items()
                .forEach(variable -> sandbox.variables()
                        .add(new Variable(
                                variable.get("key").textOr(""),
                                variable.get("value").textOr(""),
                                false,
                                file.at(variable))));
    }

    /** The mode is a number or a name, and is left out where it is 0, the pod's. */
    private static void namespaces(Node options, Sandbox sandbox, SourceFile file) {
        if (!options.isObject()) {
            return;
        }
        NAMESPACES.forEach((name, flag) -> {
            String mode = options.get(name).textOr("0");
            if (Set.of("2", "NODE").contains(mode)) {
                sandbox.flag(flag).state(true, file.at(options.get(name)));
            } else if (!Set.of("0", "1", "3", "POD", "CONTAINER", "TARGET").contains(mode)) {
                sandbox.notUnderstood(name, Set.of(flag.kind()), file.at(options.get(name)));
            } else if (!sandbox.flag(flag).is(true)) {
                sandbox.flag(flag).state(false, file.at(options.get(name)));
            }
        });
        Setting<Boolean> network = sandbox.flag(Flag.HOST_NETWORK);
        if (!sandbox.flag(Flag.HOST_UTS).is(true)) {
            network.value().ifPresent(host -> sandbox.flag(Flag.HOST_UTS).state(host, network.origin()));
        }
        sandbox.targets(Kind.PEER_NETWORK).removeIf(peer -> peer.name().startsWith("/"));
        if (network.is(false)) {
            sandbox.network().state(Network.CONNECTED, network.origin());
            sandbox.add(
                    Kind.PEER_NETWORK, "cluster", "It shares the cluster's network with other pods.", network.origin());
        }
    }

    private static String qualified(String namespace, String name) {
        return namespace.isEmpty() || namespace.equals("default") ? name : namespace + "/" + name;
    }
}
