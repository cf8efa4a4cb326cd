package app.metes.formats.config.oci;

import app.metes.formats.config.sandbox.Flag;
import app.metes.formats.config.sandbox.Given;
import app.metes.formats.config.sandbox.KindSets;
import app.metes.formats.config.sandbox.KnownKeys;
import app.metes.formats.config.sandbox.ProcMasks;
import app.metes.formats.config.sandbox.RuntimeAnnotations;
import app.metes.formats.config.sandbox.Sandbox;
import app.metes.formats.config.sandbox.Seccomp;
import app.metes.formats.config.sandbox.SecurityLabels;
import app.metes.formats.config.sandbox.SourceFile;
import app.metes.formats.config.sandbox.Variable;
import app.metes.model.catalogue.Capabilities;
import app.metes.model.catalogue.Kind;
import app.metes.model.fact.Trait;
import app.metes.text.Node;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;

/** An OCI runtime specification. It is explicit: a namespace, mask or filter that it does not list is absent. */
final class OciSpec {
    private static final KnownKeys SPEC = KnownKeys.of(
            "ociVersion process root hostname domainname mounts hooks annotations linux windows vm platform");
    private static final KnownKeys PROCESS = KnownKeys.of("""
        terminal consoleSize user args commandLine env cwd capabilities rlimits noNewPrivileges apparmorProfile
        oomScoreAdj scheduler selinuxLabel ioPriority execCPUAffinity""");
    private static final KnownKeys LINUX = KnownKeys.of("""
        uidMappings gidMappings sysctl resources cgroupsPath namespaces devices seccomp rootfsPropagation maskedPaths
        readonlyPaths mountLabel intelRdt memoryPolicy personality timeOffsets""").unread(KindSets.NETWORK, "netDevices");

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
                    "The windows section is not read, so what it sets is unknown.");
        } else {
            namespaces();
            confinement();
        }
        if (spec.at("vm", "hypervisor", "path").isScalar()) {
            sandbox.runtime().state(spec.at("vm", "hypervisor", "path").textOr(""), file.at(spec.get("vm")));
        }
        SPEC.check(spec, sandbox, file);
        PROCESS.check(process, sandbox, file);
        LINUX.check(linux, sandbox, file);
        RuntimeAnnotations.check(spec.get("annotations"), sandbox, file);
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
        linux.get("uidMappings").items().stream()
                .filter(_ -> sandbox.flag(Flag.HOST_USERS).value().isPresent())
                .forEach(map -> sandbox.mapsUsers(map.get("hostID").textOr("0").equals("0"), file.at(map)));
        if (linux.get("namespaces").items().stream()
                .noneMatch(one -> one.get("type").textOr("").equals("mount")
                        && one.get("path").textOr("").isEmpty())) {
            sandbox.doubt(
                    KindSets.MOUNTS,
                    file.at(linux.get("namespaces")),
                    "It has no mount namespace of its own, so it may see mounts that are not listed.");
        }
        sandbox.network().assumeUnknown("The file does not show what its network namespace is connected to.");
    }

    private void confinement() {
        Node masks = linux.get("maskedPaths");
        ProcMasks.read(masks.texts(), linux.get("readonlyPaths").texts(), sandbox, file.at(masks));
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
        sandbox.runsAs(user.textOr("0"), file.at(user));
        sandbox.trait(Trait.Name.GROUP, process.at("user", "gid").textOr("0"), file.at(user));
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
                .add(new Given(capability.textOr(""), "Held by the container.", file.at(capability))));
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
        Node unified = linux.at("resources", "unified").any("memory.max", "pids.max");
        if (unified.isPresent()) {
            sandbox.obscure(
                    Set.of(flag.kind()),
                    file.at(unified),
                    "Metes does not read " + unified.name() + ", which replaces a limit.");
        }
    }

    /** The startContainer hook alone runs inside the container. */
    private void hook(String stage, Node hook) {
        String path = hook.get("path").textOr(stage);
        if (!stage.equals("startContainer")) {
            String name = path.startsWith("/proc/") ? hook.get("args").get(0).textOr(path) : path;
            sandbox.add(Kind.HOST_COMMAND, name, "The host runs it as a " + stage + " hook.", file.at(hook));
        }
        if (!stage.startsWith("post") && !path.startsWith("/proc/")) {
            // Docker's own hook, which only joins the network, is named by a path under /proc.
            sandbox.mayExpose(
                    KindSets.union(KindSets.HOST_MOUNTS, Set.of(Kind.GPU)),
                    file.at(hook),
                    "The hook " + path + " may add mounts or devices.");
        }
        if (path.contains("nvidia")) {
            sandbox.flag(Flag.GPU).state(true, file.at(hook));
        }
    }
}
