package app.metes.harden;

import app.metes.formats.config.command.DockerRunFormat;
import app.metes.formats.config.command.WrittenRun;
import app.metes.formats.config.docker.InspectFormat;
import app.metes.formats.config.docker.Word;
import app.metes.formats.config.sandbox.Engine;
import app.metes.formats.config.sandbox.KnownKeys;
import app.metes.formats.config.sandbox.SourceFile;
import app.metes.model.English;
import app.metes.model.PosixPaths;
import app.metes.secret.Variables;
import app.metes.text.Node;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The command that starts a container like the one of an inspect report. Podman quotes its own; Docker's is put together. */
final class ReportedCommand {
    /** Each field whose value is a flag's, and the value that needs no flag. */
    private static final List<Row> ROWS =
            """
            HostConfig.AutoRemove rm, HostConfig.Init init, Config.Tty tty, Config.OpenStdin interactive,
            Config.Domainname domainname, Config.WorkingDir workdir /, Config.StopSignal stop-signal 15,
            Config.StopTimeout stop-timeout 10, HostConfig.Privileged privileged, HostConfig.ReadonlyRootfs read-only,
            HostConfig.PidMode pid private, HostConfig.IpcMode ipc private, HostConfig.UTSMode uts private,
            HostConfig.CgroupnsMode cgroupns, HostConfig.CgroupMode cgroupns, HostConfig.UsernsMode userns,
            HostConfig.Runtime runtime oci, HostConfig.Isolation isolation default, HostConfig.CapAdd cap-add,
            HostConfig.CapDrop cap-drop, HostConfig.GroupAdd group-add, HostConfig.DeviceCgroupRules device-cgroup-rule,
            HostConfig.PublishAllPorts publish-all, HostConfig.ExtraHosts add-host, HostConfig.Dns dns,
            HostConfig.DnsOptions dns-option, HostConfig.DnsSearch dns-search, HostConfig.Sysctls sysctl,
            HostConfig.Annotations annotation, HostConfig.StorageOpt storage-opt, HostConfig.VolumeDriver volume-driver,
            HostConfig.Memory memory, HostConfig.MemoryReservation memory-reservation, HostConfig.MemorySwap memory-swap,
            HostConfig.MemorySwappiness memory-swappiness -1, HostConfig.PidsLimit pids-limit, HostConfig.CpuShares cpu-shares,
            HostConfig.CpuPeriod cpu-period, HostConfig.CpuQuota cpu-quota, HostConfig.CpusetCpus cpuset-cpus,
            HostConfig.CpusetMems cpuset-mems, HostConfig.BlkioWeight blkio-weight, HostConfig.ShmSize shm-size 67108864,
            HostConfig.OomScoreAdj oom-score-adj, HostConfig.OomKillDisable oom-kill-disable,
            HostConfig.CgroupParent cgroup-parent, HostConfig.Cgroups cgroups default""".transform(text -> Stream.of(text.split(",\\s+")).map(Row::of).toList());

    /** Those that a method below carries over, or that only describe the old container. */
    private static final Set<String> OTHER_FIELDS = KnownKeys.words("""
            Binds Mounts VolumesFrom Tmpfs Devices DeviceRequests Ulimits NanoCpus RestartPolicy LogConfig SecurityOpt MaskedPaths
            ReadonlyPaths NetworkMode PortBindings Links ConsoleSize ContainerIDFile CgroupManager Hostname User Env Cmd Entrypoint
            Image Labels Volumes ExposedPorts AttachStdin AttachStdout AttachStderr StdinOnce ArgsEscaped OnBuild Annotations Umask
            CreateCommand Passwd sdNotifyMode HealthcheckOnFailureAction""");

    private record Row(String section, String field, String flag, String usual) {
        static Row of(String text) {
            String[] words = text.split("[. ]");
            return new Row(words[0], words[1], words[2], words.length > 3 ? words[3] : "");
        }
    }

    private final Node container;
    private final Node host;
    private final Node config;
    private final ContainerCommand command;
    private final List<String> lost = new ArrayList<>();

    private ReportedCommand(Node container, ContainerCommand command) {
        this.container = container;
        this.command = command;
        host = container.get("HostConfig");
        config = container.get("Config");
    }

    static ContainerCommand of(Node container, Engine engine, SourceFile file, Set<String> notes) {
        String name = InspectFormat.nameOf(container);
        if (!container.at("Config", "Image").isScalar()) {
            throw file.document()
                    .fault(
                            container.line(),
                            "the report of " + name
                                    + " names no image, so no command can be written. Import the whole output of inspect.");
        }
        if (container.get("Platform").textOr("").equals("windows")) {
            throw file.document()
                    .fault(
                            container.line(),
                            name
                                    + " is a Windows container, and Metes writes commands only for Linux. Each finding says what to change.");
        }
        Optional<WrittenRun> quoted = DockerRunFormat.command(container.at("Config", "CreateCommand").items().stream()
                .map(word -> new Word(word.textOr(""), file.at(word)))
                .toList());
        ReportedCommand reported = new ReportedCommand(
                container,
                quoted.map(run -> ContainerCommand.of(name, run)).orElseGet(() -> new ContainerCommand(name, engine)));
        if (quoted.isEmpty()) {
            reported.putTogether();
        }
        reported.addWhatNoFlagShows(quoted.isPresent());
        if (!reported.lost.isEmpty()) {
            notes.add("These settings of " + name + " could not be carried over: " + English.list(reported.lost)
                    + ". Add those that it needs.");
        }
        String project =
                container.at("Config", "Labels", "com.docker.compose.project").textOr("");
        if (!project.isEmpty()) {
            notes.add("Compose started " + name + ". Import the Compose file of " + project
                    + " to have that corrected too.");
        }
        return reported.command;
    }

    /** The image, the engine and a file of variables add to a command, and a mount's source may be relative. */
    private void addWhatNoFlagShows(boolean quoted) {
        command.replaces = true;
        command.drop("name", "replace", "cidfile");
        command.flags.addFirst(new ContainerCommand.RunFlag("name", ShellWord.literal(command.workload)));
        if (!command.has("user") && isSet(config.get("User"))) {
            command.add("user", config.get("User").text());
        }
        boolean all = !quoted
                || command.has("env-file", "env-host", "env-merge")
                || command.named("env").anyMatch(flag -> !flag.text().contains("="));
        if (all) {
            command.drop("env", "env-file", "env-host", "env-merge");
        }
        for (String assignment : config.get("Env").texts()) {
            String[] parts = assignment.split("=", 2);
            boolean opens = Variables.isSecret(parts[0], parts.length > 1 ? parts[1] : null)
                    || Variables.isProxy(parts[0])
                    || Variables.namesRuntimeEndpoint(parts[0]);
            boolean enginesOwn = command.engine != Engine.DOCKER && parts[0].matches("HOSTNAME|HOME|container");
            boolean given = command.named("env").anyMatch(flag -> flag.text().startsWith(parts[0] + "="))
                    || command.named("secret")
                            .anyMatch(flag -> flag.text().contains("type=env")
                                    && flag.text().contains(parts[0]));
            if (!given && (opens || (all && !enginesOwn))) {
                command.add("env", assignment).inherited = true;
            }
        }
        container.get("Mounts").items().forEach(this::mount);
    }

    private void mount(Node mount) {
        String inside = mount.get("Destination").textOr("");
        String type = mount.get("Type").textOr("bind");
        String source = mount.any("Name", "Source").textOr("");
        source = source.isEmpty() ? mount.get("Source").textOr("") : source;
        List<ContainerCommand.RunFlag> given = command.flags.stream()
                .filter(flag -> flag.isMount()
                        && PosixPaths.normalise(flag.mount().inside()).equals(PosixPaths.normalise(inside)))
                .toList();
        String named = source;
        if (given.stream().anyMatch(flag -> flag.text().contains(named))
                || (!given.isEmpty() && !type.matches("bind|volume"))) {
            return;
        }
        command.flags.removeAll(given);
        List<String> options = Stream.of(
                        Stream.of(mount.get("Mode").textOr("").split(",")).filter(option -> option.matches("[zZ]")),
                        Stream.of(mount.get("Propagation").textOr(""))
                                .filter(option -> option.matches("r?(shared|slave)")),
                        Stream.of("ro").filter(_ -> mount.get("RW").isFalse()))
                .flatMap(Function.identity())
                .toList();
        if (type.equals("tmpfs")) {
            command.add("tmpfs", inside);
        } else if (!type.matches("bind|volume") || (source + inside).contains(":") || isPartOfVolume(mount)) {
            lost.add("the mount at " + inside);
        } else if (source.matches("[0-9a-f]{64}") && host.get("AutoRemove").isTrue()) {
            command.add("volume", inside);
        } else {
            command.add("volume", source + ":" + inside + (options.isEmpty() ? "" : ":" + String.join(",", options)));
        }
    }

    /** To mount it by its name alone would give the workload the whole volume. */
    private boolean isPartOfVolume(Node mount) {
        return isSet(mount.get("SubPath"))
                || host.get("Mounts").items().stream()
                        .anyMatch(asked -> isSet(asked.at("VolumeOptions", "Subpath"))
                                && PosixPaths.normalise(asked.get("Target").textOr(""))
                                        .equals(PosixPaths.normalise(
                                                mount.get("Destination").textOr(""))));
    }

    private void putTogether() {
        Stream.of(command.program(), "run").forEach(word -> command.start.add(ShellWord.literal(word)));
        command.add("detach", null);
        ROWS.forEach(this::carry);
        String hostName = config.get("Hostname").textOr("");
        if (!container.any("Id").textOr("").startsWith(hostName)
                && !(host.get("UTSMode").textOr("") + host.get("NetworkMode").textOr(""))
                        .matches("host.*|(host|container:.*)")) {
            command.add("hostname", hostName);
        }
        config.get("Labels").fields().forEach((name, value) -> {
            if (!name.matches("(com\\.docker|org\\.opencontainers|nerdctl|io\\.containerd)[./].*")) {
                command.add("label", name + "=" + value.textOr(""));
            }
        });
        resources();
        security();
        network();
        List<String> entry = (config.has("Cmd")
                        ? Stream.of(config.get("Entrypoint"))
                        : Stream.of(container.get("Path"), container.get("Args")))
                .filter(ReportedCommand::isSet)
                .flatMap(words -> words.texts().stream())
                .toList();
        entry.stream().limit(1).forEach(program -> command.add("entrypoint", program));
        Stream.of(config.get("Image").texts().stream(), entry.stream().skip(1), config.get("Cmd").texts().stream())
                .flatMap(Function.identity())
                .forEach(word -> command.rest.add(ShellWord.literal(word)));
        Stream.of(host, config)
                .flatMap(section -> section.children().stream())
                .filter(field -> isSet(field)
                        && !OTHER_FIELDS.contains(field.name())
                        && ROWS.stream().noneMatch(row -> row.field().equals(field.name())))
                .forEach(field -> lost.add(field.name()));
        if (container.get("Mounts").items().isEmpty()) {
            host.get("Binds").texts().forEach(bind -> command.add("volume", bind));
            container.get("Volumes").fields().keySet().forEach(inside -> lost.add("the volume at " + inside));
        }
        host.get("Mounts").items().stream()
                .flatMap(mount -> mount.children().stream())
                .filter(field -> field.name().endsWith("Options") && isSet(field))
                .forEach(field -> lost.add("the options of the mount at "
                        + field.parent().get("Target").textOr("")));
    }

    private void carry(Row row) {
        Node field = container.at(row.section(), row.field());
        field.fields().forEach((name, value) -> command.add(row.flag(), name + "=" + value.textOr("")));
        field.itemsOrSelf().stream()
                .filter(value -> value.isScalar()
                        && (field.isArray() || isSet(value))
                        && !row.usual().equals(value.text()))
                .forEach(value -> command.add(row.flag(), value.isTrue() && !value.isQuoted() ? null : value.text()));
    }

    private void resources() {
        host.get("Tmpfs")
                .fields()
                .forEach((inside, options) ->
                        command.add("tmpfs", inside + (isSet(options) ? ":" + options.text() : "")));
        for (Node limit : host.get("Ulimits").items()) {
            command.add(
                    "ulimit",
                    limit.get("Name").textOr("").toLowerCase(Locale.ROOT).replace("rlimit_", "") + "="
                            + limit.get("Soft") + ":" + limit.get("Hard"));
        }
        BigDecimal processors = host.get("NanoCpus").decimal();
        if (processors != null && processors.signum() > 0) {
            command.drop("cpu-period", "cpu-quota");
            command.add("cpus", processors.movePointLeft(9).stripTrailingZeros().toPlainString());
        }
        Node restart = host.get("RestartPolicy");
        if (!restart.get("Name").textOr("").matches("|no")) {
            command.add(
                    "restart",
                    restart.get("Name")
                            + (isSet(restart.get("MaximumRetryCount")) ? ":" + restart.get("MaximumRetryCount") : ""));
        }
        host.at("LogConfig", "Type").texts().stream()
                .filter(driver -> !driver.isEmpty())
                .forEach(driver -> command.add("log-driver", driver));
        host.at("LogConfig", "Config").fields().forEach((name, value) -> command.add("log-opt", name + "=" + value));
    }

    private void security() {
        for (String option : host.get("SecurityOpt").texts()) {
            if (option.matches("(?s)seccomp[=:]\\s*\\{.*")) {
                lost.add("its own seccomp profile (give its file with --security-opt seccomp=FILE)");
            } else if (!(host.get("Privileged").isTrue() && option.equals("label=disable"))) {
                command.add("security-opt", option);
            }
        }
        if (host.get("MaskedPaths").isArray() && host.get("MaskedPaths").items().isEmpty()) {
            command.add("security-opt", "systempaths=unconfined");
        }
        for (Node device : host.get("Devices").items()) {
            command.add(
                    "device",
                    Stream.of("PathOnHost", "PathInContainer", "CgroupPermissions")
                            .map(device::get)
                            .filter(ReportedCommand::isSet)
                            .map(Node::toString)
                            .collect(Collectors.joining(":")));
        }
        for (Node request : host.get("DeviceRequests").items()) {
            List<String> ids = request.get("DeviceIDs").texts();
            if (request.get("Driver").textOr("").equals("cdi")) {
                ids.forEach(id -> command.add("device", id));
            } else {
                command.add(
                        "gpus",
                        ids.isEmpty()
                                ? request.get("Count").textOr("").replace("-1", "all")
                                : "\"device=" + String.join(",", ids) + "\"");
            }
        }
    }

    private void network() {
        Map<String, Node> joined = container.at("NetworkSettings", "Networks").fields();
        (joined.isEmpty() || host.get("NetworkMode").textOr("").matches("host|container:.*")
                        ? host.get("NetworkMode").texts()
                        : joined.keySet())
                .stream().filter(name -> !name.matches("|default")).forEach(name -> command.add("network", name));
        joined.forEach((name, network) -> {
            if (isSet(network.get("IPAMConfig"))) {
                lost.add("its fixed address on " + name);
            }
            network.get("Aliases").texts().stream()
                    .filter(alias ->
                            !container.any("Id").textOr("").startsWith(alias) && !alias.equals(command.workload))
                    .forEach(alias -> command.add("network-alias", alias));
        });
        host.get("PortBindings")
                .fields()
                .forEach((port, bindings) -> bindings.items().forEach(binding -> {
                    String address = binding.get("HostIp").textOr("");
                    String outside = (address.contains(":") ? "[" + address + "]" : address) + ":"
                            + binding.get("HostPort").textOr("") + ":";
                    command.add("publish", outside.replaceFirst("^:+", "") + port);
                }));
        host.get("Links").texts().forEach(link -> command.add("link", link.replaceFirst("^/([^:]*):.*/", "$1:")));
    }

    /** Go writes a field that nobody set as its zero. */
    private static boolean isSet(Node field) {
        return field.descendants().stream()
                .anyMatch(node -> node.isScalar() && !node.textOr("").matches(node.isQuoted() ? "" : "0|false"));
    }
}
