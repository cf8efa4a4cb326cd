package app.metes.formats.config.nsjail;

import app.metes.formats.config.docker.DockerOptions;
import app.metes.formats.config.sandbox.Flag;
import app.metes.formats.config.sandbox.Given;
import app.metes.formats.config.sandbox.KindSets;
import app.metes.formats.config.sandbox.KnownKeys;
import app.metes.formats.config.sandbox.Mount;
import app.metes.formats.config.sandbox.Network;
import app.metes.formats.config.sandbox.Origin;
import app.metes.formats.config.sandbox.Sandbox;
import app.metes.formats.config.sandbox.Seccomp;
import app.metes.formats.config.sandbox.Variable;
import app.metes.model.PosixPaths;
import app.metes.model.catalogue.Capabilities;
import app.metes.model.catalogue.Kind;
import app.metes.model.fact.Trait;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** One nsjail. It has every namespace unless told otherwise, and a mount is read-only unless it says {@code rw}. */
record Jail(ProtoField config, Sandbox sandbox) {
    private static final Map<String, Flag> NAMESPACES = Map.of(
            "clone_newpid",
            Flag.HOST_PID,
            "clone_newnet",
            Flag.HOST_NETWORK,
            "clone_newipc",
            Flag.HOST_IPC,
            "clone_newuts",
            Flag.HOST_UTS,
            "clone_newcgroup",
            Flag.HOST_CGROUP);
    private static final KnownKeys KEYS =
            KnownKeys.of("""
            name description mode hostname cwd port bindhost max_conns max_conns_per_ip max_cpus time_limit daemon nice_level
            log_file log_level log_fd keep_env envar keep_caps cap silent skip_setsid stderr_to_null disable_no_new_privs
            forward_signals disable_tsc oom_score_adj rlimit_* disable_rl persona_* clone_newnet clone_newuser clone_newns
            clone_newpid clone_newipc clone_newuts clone_newcgroup clone_newtime uidmap gidmap mount_proc mount seccomp_string
            seccomp_policy_file seccomp_log use_core_scheduling cgroup_* cgroupv* use_cgroupv* detect_cgroupv* iface_no_lo
            iface_own macvlan_* traffic_rule user_net exec_bin no_pivotroot""").unread(KindSets.HOST_MOUNTS, "pass_fd").unread(KindSets.SECCOMP, "seccomp_unotify*");
    /** Mounts that most hosts have. */
    private static final List<String> SUBMOUNTS = List.of("/dev/shm", "/run");

    private static final KnownKeys MOUNT_KEYS = KnownKeys.of(
                    "src src_content dst prefix_dst_env fstype options is_bind rw is_dir mandatory is_symlink nosuid nodev noexec")
            .unread(KindSets.HOST_MOUNTS, "prefix_src_env")
            .governing(KindSets.MOUNTS);
    private static final Pattern DEFAULT_ACTION = Pattern.compile("\\bDEFAULT\\s++(\\w++)");

    Sandbox read() {
        config.fields().forEach(field -> KEYS.check(field.name(), sandbox, field.origin()));
        sandbox.everySettingIsChecked();
        NAMESPACES.forEach((key, flag) -> {
            config.get(key)
                    .ifPresent(field -> sandbox.flag(flag).state(config.on(key).isEmpty(), field.origin()));
            sandbox.flag(flag).assume(false);
        });
        mode();
        users();
        privileges();
        filter();
        network();
        config.all("mount").forEach(this::mount);
        List.copyOf(sandbox.mounts().items()).stream().filter(Mount::readOnly).forEach(this::submounts);
        config.on("mount_proc").ifPresent(field -> proc(field.origin()));
        off("clone_newns")
                .or(() -> config.on("no_pivotroot"))
                .ifPresent(field -> sandbox.doubt(
                        KindSets.MOUNTS,
                        field.origin(),
                        "With this setting it is only in a chroot, and may reach any mount of the host."));
        config.all("envar").forEach(field -> sandbox.variables().add(Variable.parse(field.value(), field.origin())));
        config.on("keep_env")
                .ifPresent(field -> sandbox.variables()
                        .whole()
                        .leaveUnknown(field.origin(), "It inherits its caller's environment."));
        config.get("exec_bin")
                .ifPresent(program -> program.origin()
                        .maskArguments(program.all("arg").stream()
                                .map(ProtoField::value)
                                .toList()));
        Map.of("cgroup_mem_max", Flag.UNLIMITED_MEMORY, "cgroup_pids_max", Flag.UNLIMITED_PROCESSES)
                .forEach((key, flag) -> {
                    config.get(key)
                            .ifPresent(limit ->
                                    sandbox.flag(flag).state(!limit.value().matches("[1-9]\\d*+"), limit.origin()));
                    sandbox.flag(flag).assume(true);
                });
        Stream.of(Flag.WRITABLE_ROOT, Flag.GPU, Flag.NEW_PRIVILEGES)
                .forEach(flag -> sandbox.flag(flag).assume(false));
        sandbox.flag(Flag.PROC_UNMASKED).assume(false, "Neither /proc nor /sys is mounted.");
        sandbox.runtime().assume("nsjail");
        Stream.of(sandbox.mounts(), sandbox.variables(), sandbox.heldCapabilities())
                .forEach(inventory -> inventory.whole().assume(true));
        sandbox.listsAll(
                Kind.HOST_COMMAND,
                Kind.HOST_GATEWAY,
                Kind.HOST_DEVICE,
                Kind.HOST_PORT,
                Kind.UNSAFE_SYSCTL,
                Kind.PEER_NETWORK);
        return sandbox;
    }

    private void mode() {
        config.get("mode").ifPresent(mode -> {
            if (mode.value().matches("EXECVE|3")) {
                sandbox.flag(Flag.HOST_PID)
                        .state(
                                true,
                                mode.origin(),
                                "In this mode the program stays in the host's process namespace. Only its children leave it.");
            } else if (!mode.value().matches("LISTEN|ONCE|RERUN|[012]")) {
                sandbox.notUnderstood("mode", Set.of(Kind.HOST_PID, Kind.HOST_PORT), mode.origin());
            }
        });
    }

    private void submounts(Mount bind) {
        String source = PosixPaths.normalise(bind.source());
        String top = Objects.requireNonNullElse(bind.inside(), "");
        for (String path : SUBMOUNTS) {
            if (!path.equals(source) && PosixPaths.isWithin(path, source)) {
                String inside = PosixPaths.normalise(top + "/" + path.substring(source.length()));
                if (!sandbox.masks(inside, top)) {
                    sandbox.mounts()
                            .add(Mount.of(Mount.Type.HOST_PATH, path, inside, false, bind.origin())
                                    .remarking(
                                            "nsjail makes only the top of a bind read-only, and this is a mount under "
                                                    + source + "."));
                }
            }
        }
    }

    /** An id that is left empty is that of whoever starts nsjail. */
    private void users() {
        List<ProtoField> maps = config.all("uidmap");
        off("clone_newuser").ifPresent(field -> sandbox.flag(Flag.HOST_USERS).state(true, field.origin()));
        if (!maps.isEmpty() && !maps.getFirst().text("inside_id").isEmpty()) {
            sandbox.runsAs(maps.getFirst().text("inside_id"), maps.getFirst().origin());
        }
        if (maps.stream().noneMatch(map -> map.text("outside_id").isEmpty())) {
            maps.forEach(map -> sandbox.mapsUsers(map.text("outside_id").matches("0+|root"), map.origin()));
        }
        sandbox.flag(Flag.ROOT_USER).assumeUnknown("It runs as whoever starts nsjail.");
        sandbox.flag(Flag.HOST_USERS).assumeUnknown("Its user stands for whoever starts nsjail, who may be root.");
    }

    private void privileges() {
        config.on("keep_caps")
                .ifPresent(field ->
                        sandbox.add(Kind.CAPABILITY, Capabilities.ALL, "It keeps every capability.", field.origin()));
        for (ProtoField capability : config.all("cap")) {
            Given kept = new Given(capability.value(), "The jail keeps it.", capability.origin());
            Stream.of(sandbox.targets(Kind.CAPABILITY), sandbox.heldCapabilities())
                    .forEach(inventory -> inventory.add(kept));
        }
        config.on("disable_no_new_privs")
                .ifPresent(field -> sandbox.flag(Flag.NEW_PRIVILEGES).state(true, field.origin()));
        config.on("skip_setsid")
                .ifPresent(field -> sandbox.mayExpose(
                        Set.of(Kind.HOST_COMMAND),
                        field.origin(),
                        "It may be able to type into the terminal that started it."));
    }

    /** Of a Kafel policy, only the default action is read. */
    private void filter() {
        List<ProtoField> parts = config.all("seccomp_string");
        String policy = parts.stream().map(ProtoField::value).collect(Collectors.joining("\n"));
        List<String> actions = DEFAULT_ACTION
                .matcher(policy)
                .results()
                .map(action -> action.group(1))
                .toList();
        if (actions.contains("ALLOW") || actions.contains("LOG")) {
            sandbox.seccomp()
                    .state(new Seccomp.Profile(true, List.of()), parts.getLast().origin());
        } else if (actions.size() == 1
                && actions.getFirst().matches("KILL\\w*|DENY|ERRNO|TRAP")
                && policy.chars().noneMatch(c -> c == '#' || c == '/')) {
            sandbox.seccomp()
                    .state(
                            new Seccomp.Profile(false, List.of()),
                            parts.getLast().origin());
            sandbox.doubt(
                    Set.of(Kind.SENSITIVE_SYSCALL, Kind.NESTED_NAMESPACES),
                    parts.getFirst().origin(),
                    "Metes does not read which calls a Kafel policy allows.");
        } else {
            config.get("seccomp_policy_file")
                    .or(() -> config.get("seccomp_string"))
                    .ifPresent(field -> sandbox.obscure(
                            KindSets.SECCOMP, field.origin(), "Metes does not read this Kafel policy."));
        }
        sandbox.seccomp().assume(new Seccomp.Off());
    }

    private void network() {
        config.get("user_net").ifPresent(field -> {
            sandbox.network().state(Network.CONNECTED, field.origin());
            sandbox.doubt(
                    Set.of(Kind.HOST_GATEWAY, Kind.HOST_PORT),
                    field.origin(),
                    "Metes does not read what user_net forwards to and from the host.");
        });
        Stream.of("macvlan_iface", "iface_own")
                .flatMap(key -> config.all(key).stream())
                .filter(field -> !field.value().isEmpty())
                .forEach(field -> {
                    sandbox.network().state(Network.CONNECTED, field.origin());
                    sandbox.add(
                            Kind.PEER_NETWORK,
                            field.value(),
                            "It is on the network of the host's interface " + field.value() + ".",
                            field.origin());
                });
        sandbox.network().assume(Network.NONE);
        config.get("port")
                .filter(_ -> config.text("mode").matches("LISTEN|0|"))
                .filter(port -> !port.value().equals("0"))
                .ifPresent(port -> sandbox.add(
                        Kind.HOST_PORT,
                        port.value(),
                        "nsjail listens here, and hands each connection to the jail.",
                        port.origin()));
    }

    private void mount(ProtoField mount) {
        mount.fields().forEach(field -> MOUNT_KEYS.check(field.name(), sandbox, field.origin()));
        boolean writable = mount.on("rw").isPresent();
        String type = mount.text("fstype");
        if (mount.text("dst").matches("/[/.]*+") && writable) {
            sandbox.flag(Flag.WRITABLE_ROOT).state(true, mount.origin());
        }
        if (mount.on("is_symlink").isPresent() || !mount.text("src_content").isEmpty()) {
            return;
        }
        if (mount.text("src").contains("\\")) {
            sandbox.notUnderstood("src", KindSets.HOST_MOUNTS, mount.origin());
        } else if (mount.on("is_bind").isPresent()) {
            new DockerOptions(sandbox)
                    .mounts()
                    .add("bind", mount.text("src"), mount.text("dst"), !writable, "", mount.origin());
        } else if (type.equals("proc") || type.equals("sysfs")) {
            proc(mount.origin());
        } else if (type.equals("tmpfs")) {
            sandbox.trait(Trait.Name.MASKED_PATH, mount.text("dst"), mount.origin());
        } else if (!Set.of("devpts", "mqueue").contains(type)) {
            sandbox.doubt(
                    KindSets.HOST_MOUNTS,
                    mount.origin(),
                    "The mount at " + mount.text("dst") + " may show files or devices of the host.");
        }
    }

    private void proc(Origin origin) {
        sandbox.flag(Flag.PROC_UNMASKED).state(true, origin, "nsjail lays no masks over /proc or /sys.");
    }

    private Optional<ProtoField> off(String key) {
        return config.get(key).filter(_ -> config.on(key).isEmpty());
    }
}
