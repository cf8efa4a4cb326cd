package app.metes.formats.config.oci;

import app.metes.formats.config.classify.Capabilities;
import app.metes.formats.config.sandbox.Flag;
import app.metes.formats.config.sandbox.KindSets;
import app.metes.formats.config.sandbox.Sandbox;
import app.metes.formats.config.sandbox.Seccomp;
import app.metes.formats.config.sandbox.SecurityLabels;
import app.metes.formats.config.sandbox.SourceFile;
import app.metes.formats.config.sandbox.Target;
import app.metes.formats.config.sandbox.Variable;
import app.metes.model.catalogue.Kind;
import app.metes.text.Node;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;

/** An OCI runtime specification. It is explicit: a namespace, mask or filter that it does not list is absent. */
final class OciSpec {
    private final Node spec;
    private final Node linux;
    private final Node process;
    private final Sandbox sandbox;
    private final SourceFile file;

    OciSpec(Node spec, Sandbox sandbox, SourceFile file) {
        this.spec = spec;
        this.linux = spec.get("linux");
        this.process = spec.get("process");
        this.sandbox = sandbox;
        this.file = file;
    }

    void read() {
        if (spec.has("windows") && !spec.has("linux")) {
            sandbox.runsOnWindows();
            sandbox.obscure(
                    KindSets.EVERYTHING,
                    file.at(spec.get("windows")),
                    "The windows section is not read, so what it governs is unknown.");
        } else {
            namespaces();
            confinement();
        }
        if (spec.at("vm", "hypervisor", "path").isScalar()) {
            sandbox.runtime().state(spec.at("vm", "hypervisor", "path").textOr(""), file.at(spec.get("vm")));
        }
        sandbox.everySettingIsChecked();
        process();
        capabilities();
        OciMounts.read(spec, sandbox, file);
        sandbox.flag(Flag.WRITABLE_ROOT)
                .state(!spec.at("root", "readonly").isTrue(), file.at(spec.at("root", "readonly")));
        limit(Flag.UNLIMITED_MEMORY, linux.at("resources", "memory", "limit"));
        limit(Flag.UNLIMITED_PROCESSES, linux.at("resources", "pids", "limit"));
        linux.get("sysctl")
                .fields()
                .forEach((name, value) ->
                        sandbox.add(Kind.UNSAFE_SYSCTL, name, "Set for the container.", file.at(value)));
        spec.get("hooks").fields().forEach((stage, hooks) -> hooks.itemsOrSelf().forEach(hook -> hook(stage, hook)));
        sandbox.flag(Flag.GPU).assume(false);
        sandbox.listsAll(Kind.UNSAFE_SYSCTL, Kind.HOST_COMMAND, Kind.HOST_DEVICE);
    }

    private void namespaces() {
        for (Node namespace : linux.get("namespaces").items()) {
            Flag flag = Flag.HOST_NAMESPACES.get(namespace.get("type").textOr(""));
            String path = namespace.get("path").textOr("");
            if (flag == null) {
                continue;
            }
            if (path.isEmpty() || path.startsWith("/proc/1/")) {
                sandbox.flag(flag).state(!path.isEmpty(), file.at(namespace));
            } else {
                sandbox.flag(flag)
                        .leaveUnknown(
                                file.at(namespace), "It joins the namespace " + path + ", which may be the host's.");
                sandbox.add(
                        Kind.PEER_NETWORK, path, "It shares this namespace with whatever made it.", file.at(namespace));
            }
        }
        Flag.HOST_NAMESPACES.forEach((type, flag) -> {
            if (!sandbox.flag(flag).isSet()) {
                sandbox.flag(flag)
                        .state(
                                true,
                                file.at(linux.get("namespaces")),
                                "No " + type + " namespace is listed, so it has the host's.");
            }
        });
        sandbox.network().assumeUnknown("The file does not show what its network namespace is connected to.");
    }

    private void confinement() {
        Node masks = linux.get("maskedPaths");
        sandbox.flag(Flag.PROC_UNMASKED).state(!masks.texts().contains("/proc/kcore"), file.at(masks));
        if (linux.get("seccomp").isPresent()) {
            SeccompProfiles.read(linux.get("seccomp"), sandbox, file::at);
        } else {
            sandbox.seccomp().state(new Seccomp.Off(), file.at(linux.get("seccomp")));
        }
        SecurityLabels.recorded(process.get("apparmorProfile"), process.get("selinuxLabel"), sandbox, file);
        sandbox.flag(Flag.NEW_PRIVILEGES)
                .state(!process.get("noNewPrivileges").isTrue(), file.at(process.get("noNewPrivileges")));
    }

    private void process() {
        Node user = process.get("user").any("uid", "username");
        sandbox.runsAs(user.textOr("0") + ":" + process.at("user", "gid").textOr("0"), file.at(user));
        process.get("env")
                .items()
                .forEach(variable -> sandbox.variables().add(Variable.parse(variable.textOr(""), file.at(variable))));
        sandbox.variables().listedInFull(file.at(process.get("env")));
        file.at(process.get("args")).maskArguments(process.get("args").texts());
    }

    private void capabilities() {
        Node sets = process.get("capabilities");
        List<Node> held = sets.descendants().stream().filter(Node::isScalar).toList();
        held.forEach(capability -> sandbox.heldCapabilities()
                .add(new Target(capability.textOr(""), "Held by the container.", file.at(capability))));
        if (!sets.isPresent()) {
            sandbox.notShown(
                    KindSets.union(KindSets.CAPABILITIES, Set.of(Kind.PRIVILEGED)),
                    file.at(sets),
                    "No capabilities are listed, which runtimes take differently.");
            return;
        }
        sandbox.heldCapabilities().listedInFull(file.at(sets));
        boolean everything = Capabilities.isEverything(held.stream()
                .map(name -> Capabilities.normalise(name.textOr("")))
                .collect(Collectors.toSet()));
        if (everything
                && sandbox.flag(Flag.PROC_UNMASKED).is(true)
                && sandbox.seccomp().is(new Seccomp.Off())) {
            sandbox.flag(Flag.PRIVILEGED)
                    .state(
                            true,
                            file.at(sets),
                            "It has every capability, no masks and no filter, as in privileged mode.");
        }
        sandbox.flag(Flag.PRIVILEGED).assume(false);
    }

    private void limit(Flag flag, Node limit) {
        sandbox.flag(flag).state(Objects.requireNonNullElse(limit.integer(), 0L) <= 0, file.at(limit));
    }

    /** The startContainer hook alone runs inside the container. */
    private void hook(String stage, Node hook) {
        String path = hook.get("path").textOr(stage);
        if (!stage.equals("startContainer")) {
            String name = path.startsWith("/proc/") ? hook.get("args").get(0).textOr(path) : path;
            sandbox.add(Kind.HOST_COMMAND, name, "The host runs it as a " + stage + " hook.", file.at(hook));
        }
        if (path.contains("nvidia")) {
            sandbox.flag(Flag.GPU).state(true, file.at(hook));
        }
    }
}
