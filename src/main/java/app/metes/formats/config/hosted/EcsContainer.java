package app.metes.formats.config.hosted;

import app.metes.formats.config.docker.DockerDefaults;
import app.metes.formats.config.docker.DockerOption;
import app.metes.formats.config.docker.DockerOptions;
import app.metes.formats.config.docker.Interpolated;
import app.metes.formats.config.sandbox.Engine;
import app.metes.formats.config.sandbox.Flag;
import app.metes.formats.config.sandbox.KindSets;
import app.metes.formats.config.sandbox.KnownKeys;
import app.metes.formats.config.sandbox.Mount;
import app.metes.formats.config.sandbox.Network;
import app.metes.formats.config.sandbox.Sandbox;
import app.metes.formats.config.sandbox.SourceFile;
import app.metes.formats.config.sandbox.Variable;
import app.metes.formats.config.sandbox.VolumeDefinition;
import app.metes.model.catalogue.Kind;
import app.metes.model.catalogue.Platform;
import app.metes.model.fact.Trait;
import app.metes.text.Node;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** One container of an ECS task, in Docker's terms. */
final class EcsContainer {
    private static final Map<String, DockerOption> OPTIONS = new TreeMap<>(Map.of(
            "privileged",
            DockerOption.PRIVILEGED,
            "readonlyRootFilesystem",
            DockerOption.READ_ONLY,
            "user",
            DockerOption.USER,
            "dockerSecurityOptions",
            DockerOption.SECURITY_OPTION,
            "links",
            DockerOption.LINK,
            "memory",
            DockerOption.MEMORY,
            "linuxParameters/capabilities/add",
            DockerOption.CAP_ADD,
            "linuxParameters/capabilities/drop",
            DockerOption.CAP_DROP));
    /** Lists of objects, with the fields that make up Docker's spelling. */
    private static final List<Listed> LISTS = List.of(
            new Listed("environment", DockerOption.ENV, "=", List.of("name", "value")),
            new Listed("environmentFiles", DockerOption.ENV_FILE, "", List.of("value")),
            new Listed("extraHosts", DockerOption.ADD_HOST, "=", List.of("hostname", "ipAddress")),
            new Listed("systemControls", DockerOption.SYSCTL, "", List.of("namespace")),
            new Listed("resourceRequirements", DockerOption.GPUS, "", List.of("value")),
            new Listed("linuxParameters/devices", DockerOption.DEVICE, ":", List.of("hostPath", "containerPath")),
            new Listed("linuxParameters/tmpfs", DockerOption.TEMPORARY_FOLDER, "", List.of("containerPath")));

    private static final KnownKeys KEYS = KnownKeys.of("""
            name image repositoryCredentials cpu memory memoryReservation links portMappings essential restartPolicy entryPoint
            command environment environmentFiles mountPoints linuxParameters secrets dependsOn startTimeout stopTimeout
            versionConsistency hostname user workingDirectory disableNetworking privileged readonlyRootFilesystem dnsServers
            dnsSearchDomains extraHosts dockerSecurityOptions interactive pseudoTerminal dockerLabels ulimits logConfiguration
            healthCheck systemControls resourceRequirements volumesFrom""")
            .unread(KindSets.HOST_MOUNTS, "firelensConfiguration")
            .unread(Set.of(Kind.SECRET_MOUNT), "credentialSpecs")
            .withZeroAsUnset();
    private static final KnownKeys LINUX_KEYS = KnownKeys.of(
                    "capabilities devices initProcessEnabled sharedMemorySize tmpfs maxSwap swappiness")
            .withZeroAsUnset();
    private static final KnownKeys VOLUME_KEYS = KnownKeys.of(
                    "name host dockerVolumeConfiguration efsVolumeConfiguration fsxWindowsFileServerVolumeConfiguration s3filesVolumeConfiguration configuredAtLaunch")
            .governing(KindSets.MOUNTS)
            .withZeroAsUnset();

    private record Listed(String path, DockerOption option, String separator, List<String> fields) {}

    private final Node task;
    private final Map<String, Node> volumes;
    private final Node container;
    private final SourceFile file;
    private final Sandbox sandbox;
    private final DockerOptions options;

    EcsContainer(Node task, Map<String, Node> volumes, Node container, SourceFile file) {
        this.volumes = volumes;
        this.task = task;
        this.container = container;
        this.file = file;
        this.sandbox = new Sandbox(Engine.DOCKER, file.at(container));
        this.options = new DockerOptions(sandbox);
    }

    Sandbox read() {
        sandbox.startedWith(Platform.OTHER);
        sandbox.namePart("container " + container.get("name").textOr(container.name()));
        sandbox.trait(Trait.Name.IMAGE, container.get("image").textOr(""), file.at(container.get("image")));
        KEYS.check(container, sandbox, file);
        LINUX_KEYS.check(container.get("linuxParameters"), sandbox, file);
        apply(DockerOption.MEMORY, task.get("memory"));
        OPTIONS.forEach(
                (path, option) -> container.at(path.split("/")).itemsOrSelf().forEach(value -> apply(option, value)));
        for (Listed listed : LISTS) {
            for (Node item : container.at(listed.path().split("/")).itemsOrSelf()) {
                options.apply(
                        listed.option(),
                        Interpolated.of(listed.fields().stream()
                                .map(field -> item.get(field).textOr(""))
                                .collect(Collectors.joining(listed.separator()))),
                        file.at(item));
            }
        }
        container
                .get("secrets")
                .items()
                .forEach(secret -> sandbox.variables()
                        .add(new Variable(secret.get("name").textOr(""), null, true, file.at(secret))));
        Stream.of(container.get("command"), container.get("entryPoint"))
                .forEach(words -> file.at(words).maskArguments(words.texts()));
        container
                .at("logConfiguration", "options")
                .fields()
                .forEach((name, value) -> file.at(value).maskSecrets(name, value.textOr("")));
        container.get("mountPoints").itemsOrSelf().forEach(this::mount);
        Map.of("pidMode", DockerOption.PID, "ipcMode", DockerOption.IPC).forEach((key, option) -> {
            if (!task.get(key).textOr("").equals("task")) {
                apply(option, task.get(key));
            }
        });
        network();
        platform();
        DockerDefaults.apply(options);
        return sandbox;
    }

    private void network() {
        Node mode = task.get("networkMode");
        if (mode.textOr("").equals("awsvpc")) {
            // Its ports are on the task's own interface, and not on the host.
            sandbox.add(Kind.PEER_NETWORK, "vpc", "It has an interface of its own in the VPC.", file.at(mode));
            sandbox.network()
                    .leaveUnknown(
                            file.at(mode), "The task's security groups decide, and the definition does not show them.");
        } else {
            apply(DockerOption.NETWORK, mode);
            for (Node port : container.get("portMappings").itemsOrSelf()) {
                options.apply(
                        DockerOption.PUBLISH,
                        Interpolated.of(port.get("hostPort").textOr("") + ":"
                                + port.any("containerPort", "containerPortRange")
                                        .textOr("") + "/" + port.get("protocol").textOr("tcp")),
                        file.at(port));
            }
        }
        if (!task.get("taskRoleArn").textOr("").isEmpty() && !sandbox.network().is(Network.NONE)) {
            sandbox.flag(Flag.METADATA)
                    .state(true, file.at(task.get("taskRoleArn")), "ECS serves it the credentials of its task role.");
        }
    }

    private void platform() {
        if (task.at("runtimePlatform", "operatingSystemFamily").textOr("").startsWith("WINDOWS")) {
            sandbox.runsOnWindows();
        }
        if (task.get("requiresCompatibilities").texts().equals(List.of("FARGATE"))) {
            sandbox.runtime().assumeUnknown("On Fargate, AWS decides how a task is kept apart from its host.");
            sandbox.seccomp().assumeUnknown("On Fargate, AWS decides which filter applies.");
        }
    }

    /** What volumesFrom gives is mounted in another container of the task, and is seen there. A volume with no source lives only as long as the task. */
    private void mount(Node point) {
        String name = point.get("sourceVolume").textOr("");
        Node volume = volumes.getOrDefault(name, Node.MISSING);
        Node source = volume.at("host", "sourcePath");
        Node docker = volume.get("dockerVolumeConfiguration");
        Mount mount = Mount.of(
                Mount.Type.VOLUME,
                name,
                point.get("containerPath").text(),
                point.get("readOnly").isTrue(),
                file.at(point));
        VOLUME_KEYS.check(volume, sandbox, file);
        if (volume.isMissing()) {
            sandbox.doubt(KindSets.MOUNTS, file.at(point), "The task does not define the volume " + name + ".");
        } else if (!source.textOr("").isEmpty()) {
            options.mounts().noteDefault(Interpolated.of(source.textOr("")), file.at(source));
            options.mounts()
                    .add(
                            "bind",
                            source.textOr(""),
                            point.get("containerPath").textOr(""),
                            mount.readOnly(),
                            "",
                            file.at(source));
        } else if (docker.isPresent()) {
            sandbox.mounts().add(mount);
            new VolumeDefinition(
                            docker.get("driver").textOr("local"),
                            docker.at("driverOpts", "device").textOr(""),
                            file.at(docker))
                    .apply(mount, sandbox);
            if (docker.get("scope").textOr("").equals("shared")) {
                sandbox.undefinedVolumes().add(mount);
            }
        } else if (volume.any(
                                "efsVolumeConfiguration",
                                "s3filesVolumeConfiguration",
                                "fsxWindowsFileServerVolumeConfiguration")
                        .isPresent()
                || volume.get("configuredAtLaunch").isTrue()) {
            sandbox.mounts().add(mount);
        }
    }

    private void apply(DockerOption option, Node value) {
        if (value.isScalar()) {
            options.apply(option, Interpolated.of(value.textOr("")), file.at(value));
        } else if (value.isPresent()) {
            sandbox.notUnderstood(value.name(), option.governs(), file.at(value));
        }
    }
}
