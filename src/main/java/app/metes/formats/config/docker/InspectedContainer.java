package app.metes.formats.config.docker;

import app.metes.formats.config.sandbox.Engine;
import app.metes.formats.config.sandbox.Flag;
import app.metes.formats.config.sandbox.KindSets;
import app.metes.formats.config.sandbox.KnownKeys;
import app.metes.formats.config.sandbox.ProcMasks;
import app.metes.formats.config.sandbox.Sandbox;
import app.metes.formats.config.sandbox.SecurityLabels;
import app.metes.formats.config.sandbox.SourceFile;
import app.metes.model.catalogue.Kind;
import app.metes.model.fact.Trait;
import app.metes.text.Node;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** One container of an inspect report. It tells what is running, so a field that is missing is unknown, not a default. */
final class InspectedContainer {
    /** Docker itself leaves these out when they are empty, or did not have them in older releases. */
    private static final Set<DockerOption> OPTIONAL = Set.of(
            DockerOption.SYSCTL,
            DockerOption.DEVICE_RULE,
            DockerOption.PUBLISH_ALL,
            DockerOption.LINK,
            DockerOption.ISOLATION,
            DockerOption.RUNTIME,
            DockerOption.TEMPORARY_FOLDER,
            DockerOption.GROUP,
            DockerOption.ANNOTATION,
            DockerOption.CGROUPS,
            DockerOption.VOLUME_DRIVER);

    private static final Set<DockerOption> BLANK_IN_NERDCTL =
            Set.of(DockerOption.PID, DockerOption.IPC, DockerOption.CGROUP_NAMESPACE);

    private static final KnownKeys HOST_FIELDS = KnownKeys.of(Stream.of(DockerOption.values())
                            .map(DockerOption::inspectField)
                            .collect(Collectors.joining(" ", "", " "))
                    + """
        Binds Mounts MaskedPaths ReadonlyPaths CgroupMode IDMappings AutoRemove* Blkio* Cpu* CPU* NanoCpus IOMaximum*
        MemoryReservation MemorySwap MemorySwappiness KernelMemory* DiskQuota OomKillDisable OomScoreAdj Ulimits ShmSize
        CgroupParent CgroupManager ContainerIDFile LogConfig RestartPolicy ConsoleSize Dns* StorageOpt Init IntelRdtClosID""")
            .unread(KindSets.CAPABILITIES, "Capabilities")
            .unread(Set.of(Kind.NO_RESOURCE_LIMIT), "CgroupConf Cgroup")
            .unread(Set.of(Kind.HOST_GATEWAY), "HostsFile")
            .withZeroAsUnset();

    private final Node container;
    private final Node host;
    private final SourceFile file;
    private final Sandbox sandbox;
    private final DockerOptions options;
    private final List<String> missing = new ArrayList<>();

    InspectedContainer(Node container, Engine engine, SourceFile file) {
        this.container = container;
        this.host = hostConfig(container);
        this.file = file;
        this.sandbox = new Sandbox(engine, file.at(container));
        this.options = new DockerOptions(sandbox);
    }

    /** {@code --format '{{json .HostConfig}}'} prints it with nothing around it. */
    static Node hostConfig(Node container) {
        return container.has("NetworkMode") ? container : container.get("HostConfig");
    }

    Sandbox read() {
        boolean windows = container.get("Platform").textOr("").equals("windows");
        if (windows) {
            sandbox.runsOnWindows();
            sandbox.flag(Flag.ROOT_USER).assumeUnknown("No user is set, and a Windows image chooses its own.");
            sandbox.runtime().assume("process", "Process isolation calls the host's kernel directly.");
        }
        container
                .at("NetworkSettings", "Networks")
                .children()
                .forEach(network -> network.get("Gateway").texts().forEach(options.networks()::hostIsAt));
        for (DockerOption option : DockerOption.values()) {
            if (!option.inspectField().isEmpty() && option != DockerOption.VOLUMES_FROM) {
                hostOption(option);
            }
        }
        configuration(container.get("Config"));
        InspectedMounts.read(container, options, file);
        InspectedNetworks.read(container, options, file);
        masks(host.get("MaskedPaths"));
        SecurityLabels.recorded(container.get("AppArmorProfile"), container.get("ProcessLabel"), sandbox, file);
        if (sandbox.engine() == Engine.PODMAN) {
            PodmanFields.read(container, options, file);
        }
        identity();
        HOST_FIELDS.check(host, sandbox, file);
        DockerDefaults.apply(options);
        if (!missing.isEmpty() && !windows) {
            file.at(host).warn("The report lacks " + String.join(", ", missing) + ", so what these set is unknown.");
        }
        return sandbox;
    }

    private void identity() {
        Node id = container.any("Id");
        Node image = container.at("Config", "Image");
        sandbox.trait(Trait.Name.CONTAINER_ID, id.textOr(""), file.at(id));
        sandbox.trait(Trait.Name.IMAGE, image.textOr(""), file.at(image));
        Node digest = container.get(container.get("ImageDigest").textOr("").isEmpty() ? "Image" : "ImageDigest");
        sandbox.ranImage(image.textOr(""), digest.textOr(""), file.at(digest));
        Node state = container.get("State");
        sandbox.existed(
                container.get("Created"),
                state.get("Running").isFalse() ? state.get("FinishedAt") : Node.MISSING,
                file);
        for (Node network : container.at("NetworkSettings", "Networks").children()) {
            Stream.of(network.get("IPAddress"), network.get("GlobalIPv6Address"))
                    .forEach(address -> sandbox.trait(Trait.Name.ADDRESS, address.textOr(""), file.at(address)));
        }
    }

    private void hostOption(DockerOption option) {
        boolean podman = sandbox.engine() == Engine.PODMAN;
        Node field = host.get(podman && option == DockerOption.CGROUP_NAMESPACE ? "CgroupMode" : option.inspectField());
        if (field.isMissing()) {
            if (!OPTIONAL.contains(option) && !(podman && option == DockerOption.GPUS)) {
                lacks(field, option.governs());
            }
        } else if (sandbox.engine() == Engine.NERDCTL && "".equals(field.text()) && BLANK_IN_NERDCTL.contains(option)) {
            sandbox.notShown(
                    option.governs(),
                    file.at(field),
                    "nerdctl can leave " + field.name() + " empty for the host's namespace too.");
        } else if (field.isObject()
                && Set.of(DockerOption.SYSCTL, DockerOption.TEMPORARY_FOLDER, DockerOption.ANNOTATION)
                        .contains(option)) {
            field.fields().forEach((name, value) -> options.apply(option, name, file.at(value)));
        } else if (option != DockerOption.PUBLISH) {
            field.itemsOrSelf().forEach(item -> value(option, item));
        }
    }

    private void value(DockerOption option, Node item) {
        if (item.isScalar()) {
            options.apply(option, item.textOr(""), file.at(item));
        } else if (option == DockerOption.DEVICE && item.has("PathOnHost")) {
            options.apply(
                    option,
                    item.get("PathOnHost").textOr("") + ":"
                            + item.get("PathInContainer").textOr(""),
                    file.at(item));
        } else if (option == DockerOption.GPUS && item.get("Driver").textOr("").equals("cdi")) {
            item.get("DeviceIDs").items().forEach(id -> options.apply(DockerOption.DEVICE, id.textOr(""), file.at(id)));
        } else if (option == DockerOption.GPUS) {
            options.apply(option, "", file.at(item));
        } else {
            sandbox.notUnderstood(option.inspectField(), option.governs(), file.at(item));
        }
    }

    private void configuration(Node config) {
        if (!config.has("User")) {
            lacks(config.get("User"), Set.of(Kind.ROOT_USER));
        } else if (!config.get("User").textOr("").isEmpty()) {
            sandbox.runsAs(config.get("User").textOr(""), file.at(config.get("User")));
        } else if (sandbox.kinds().contains(Kind.CAPABILITY)) {
            sandbox.flag(Flag.ROOT_USER)
                    .state(true, file.at(config.get("User")), "No user is set, so it runs as root.");
            sandbox.trait(Trait.Name.USER, "0", file.at(config.get("User")));
        }
        Node environment = config.get("Env");
        if (environment.isMissing()) {
            lacks(environment, KindSets.VARIABLES);
        } else {
            sandbox.variables().listedInFull(file.at(environment));
            environment.itemsOrSelf().forEach(variable -> value(DockerOption.ENV, variable));
        }
        Stream.of(container.get("Args"), config.get("Cmd"), config.get("CreateCommand"))
                .forEach(arguments -> file.at(arguments).maskArguments(arguments.texts()));
    }

    /** Docker records {@code systempaths=unconfined} only as an empty list of masks. */
    private void masks(Node masked) {
        if (masked.isArray()) {
            Node readOnly = host.get("ReadonlyPaths");
            ProcMasks.read(masked.texts(), readOnly.isArray() ? readOnly.texts() : null, sandbox, file.at(masked));
        }
    }

    private void lacks(Node field, Set<Kind> governed) {
        missing.add(field.name());
        sandbox.notShown(governed, file.at(field), "The report has no " + field.name() + " field.");
    }
}
