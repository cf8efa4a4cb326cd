package app.metes.formats.config.compose;

import app.metes.formats.config.docker.DockerMounts;
import app.metes.formats.config.docker.DockerOption;
import app.metes.formats.config.docker.DockerOptions;
import app.metes.formats.config.docker.Interpolated;
import app.metes.formats.config.docker.NetworkInspectFormat;
import app.metes.formats.config.sandbox.KindSets;
import app.metes.formats.config.sandbox.KnownKeys;
import app.metes.formats.config.sandbox.Mount;
import app.metes.formats.config.sandbox.Network;
import app.metes.formats.config.sandbox.Origin;
import app.metes.formats.config.sandbox.Sandbox;
import app.metes.formats.config.sandbox.SourceFile;
import app.metes.formats.config.sandbox.VolumeDefinition;
import app.metes.model.catalogue.Capabilities;
import app.metes.model.catalogue.HostPaths;
import app.metes.model.catalogue.Kind;
import app.metes.model.fact.Trait;
import app.metes.text.Node;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;

/** The keys of one Compose service, in their short and long forms. */
final class ComposeKeys {
    private static final Map<String, DockerOption> OPTIONS = Arrays.stream(DockerOption.values())
            .filter(option -> !option.composeKey().isEmpty())
            .collect(Collectors.toUnmodifiableMap(DockerOption::composeKey, option -> option));
    private static final Set<DockerOption> NAME_AND_VALUE =
            Set.of(DockerOption.ENV, DockerOption.SYSCTL, DockerOption.ADD_HOST, DockerOption.ANNOTATION);
    private static final KnownKeys TOP_KEYS = KnownKeys.of(
                    "version name include services models networks volumes secrets configs x-*")
            .unread(KindSets.EVERYTHING, "x-podman*");
    private static final KnownKeys OTHER_KEYS = KnownKeys.of("""
        attach blkio_config build cgroup_parent container_name cpu_count cpu_percent cpu_period cpu_quota cpu_rt_period
        cpu_rt_runtime cpu_shares cpus cpuset depends_on dns dns_opt dns_search domainname expose extends
        healthcheck hostname init label_file labels logging mac_address mem_reservation mem_swappiness memswap_limit
        oom_kill_disable oom_score_adj platform profiles pull_policy pull_refresh_after restart scale shm_size
        stdin_open stop_grace_period stop_signal storage_opt tty ulimits working_dir x-*""")
            .unread(KindSets.EVERYTHING, "x-podman*")
            .unread(Set.of(Kind.SECRET_MOUNT), "credential_spec")
            .unread(Set.of(Kind.PEER_NETWORK), "external_links")
            .unread(Set.of(Kind.HOST_GATEWAY, Kind.ALLOWED_DESTINATION), "models");
    private static final KnownKeys VOLUME_KEYS = KnownKeys.of(
                    "type source target read_only consistency bind volume tmpfs image x-*")
            .governing(KindSets.MOUNTS);

    private static final KnownKeys HOOK_KEYS =
            KnownKeys.of("command user privileged working_dir environment image per_replica x-*");

    private final ComposeService service;
    private final SourceFile baseFile;
    private final ComposeProject project;
    private final DockerOptions options;
    private final Sandbox sandbox;
    private final SourceFile file;

    ComposeKeys(ComposeService service, SourceFile baseFile, ComposeProject project, DockerOptions options) {
        this.service = service;
        this.baseFile = baseFile;
        this.project = project;
        this.options = options;
        this.sandbox = options.sandbox();
        this.file = service.file();
    }

    void apply() {
        options.mounts().resolveVolumesWith(this::declaredVolume);
        TOP_KEYS.check(service.root(), sandbox, file);
        for (Node key : service.node().children()) {
            DockerOption option = OPTIONS.get(key.name());
            if (option == null) {
                other(key);
            } else if (key.isObject() && NAME_AND_VALUE.contains(option)) {
                key.fields()
                        .forEach((name, value) -> apply(
                                option,
                                value.isPresent()
                                        ? name + "=" + value.textOr(value.get(0).textOr(""))
                                        : name,
                                value));
            } else {
                key.itemsOrSelf().forEach(item -> item(option, item));
            }
        }
    }

    /** A network is internal only where the service's own files say so, and nothing lets it lead further. */
    void join(String name, Origin origin) {
        List<Node> own = declared("networks", name);
        for (Node declared : own) {
            String actual =
                    declared.get("name").textOr(declared.at("external", "name").textOr(name));
            if (isExternal(declared) && (actual.equals("host") || actual.equals("none") || actual.contains("$"))) {
                options.apply(DockerOption.NETWORK, Interpolated.of(actual), origin);
                return;
            }
        }
        boolean internal =
                own.stream().anyMatch(declared -> declared.get("internal").isTrue())
                        && project.declarationsOf("networks", name).stream()
                                .map(ComposeProject.Declaration::node)
                                .noneMatch(ComposeKeys::mayLeadOut);
        String actual = own.stream()
                .map(declared ->
                        declared.get("name").textOr(declared.get("external").isTrue() ? name : ""))
                .distinct()
                .reduce((_, _) -> "")
                .orElse("");
        options.networks().join(name, actual, internal ? Network.INTERNAL : Network.CONNECTED, origin);
    }

    private static boolean mayLeadOut(Node network) {
        return (network.has("internal") && !network.get("internal").isTrue())
                || isExternal(network)
                || !NetworkInspectFormat.areHarmless(network.get("driver_opts"))
                || !Set.of("bridge", "overlay").contains(network.get("driver").textOr("bridge"));
    }

    private static boolean isExternal(Node declared) {
        return declared.get("external").isPresent() && !declared.get("external").isFalse();
    }

    private void other(Node key) {
        switch (key.name()) {
            case "networks" ->
                key.children().forEach(network -> {
                    String name = key.isObject() ? network.name() : network.textOr("");
                    join(name, file.at(network));
                });
            case "image" -> sandbox.replaceTrait(Trait.Name.IMAGE, key.textOr(""), file.at(key));
            case "deploy" -> deploy(key.get("resources"));
            case "secrets", "configs" -> key.items().forEach(item -> projected(key.name(), item));
            case "command", "entrypoint" ->
                file.at(key)
                        .maskArguments(key.isScalar() ? List.of(key.textOr("").split("\\s+")) : key.texts());
            case "provider" ->
                sandbox.add(Kind.HOST_COMMAND, "provider", "Compose runs a provider on the host.", file.at(key));
            case "pre_start", "post_start", "pre_stop" -> key.itemsOrSelf().forEach(hook -> hook(key.name(), hook));
            case "develop" ->
                key.get("watch").itemsOrSelf().stream()
                        .flatMap(rule -> rule.get("exec").itemsOrSelf().stream())
                        .forEach(hook -> hook("watch", hook));
            default -> OTHER_KEYS.check(key.name(), sandbox, file.at(key));
        }
    }

    private void hook(String stage, Node hook) {
        HOOK_KEYS.check(hook, sandbox, file);
        if (hook.has("command")) {
            other(hook.get("command"));
        }
        Node privileged = hook.get("privileged");
        if (privileged.isPresent() && !privileged.isFalse()) {
            sandbox.add(
                    Kind.CAPABILITY, Capabilities.ALL, "A " + stage + " hook runs privileged.", file.at(privileged));
            sandbox.doubt(
                    Set.of(Kind.PRIVILEGED, Kind.APPARMOR_UNCONFINED),
                    file.at(privileged),
                    "A " + stage + " hook runs privileged, and the workload may decide what that runs.");
        }
        // A hook with an image of its own takes that image's user, and any other takes the service's.
        if (!hook.get("user").textOr(hook.has("image") ? "" : "1").matches("[1-9]\\d*(:.*)?")) {
            sandbox.doubt(
                    Set.of(Kind.ROOT_USER),
                    file.at(hook.get("user")),
                    "A " + stage + " hook runs as a user who may be root.");
        }
        if (hook.has("environment")) {
            sandbox.doubt(
                    KindSets.VARIABLES,
                    file.at(hook.get("environment")),
                    "The variables of a " + stage + " hook are not read.");
        }
    }

    private void item(DockerOption option, Node item) {
        if (item.isScalar()) {
            apply(option, item.textOr(""), item);
        } else if (option == DockerOption.VOLUME && item.has("target")) {
            String source = item.get("source").textOr("");
            Interpolated resolved = Interpolated.of(source);
            options.mounts().noteDefault(resolved, file.at(item));
            VOLUME_KEYS.check(item, sandbox, file);
            if (!options.mounts()
                    .add(
                            item.get("type").textOr(DockerMounts.typeOf(resolved.text())),
                            resolved.text(),
                            item.get("target").textOr(""),
                            item.get("read_only").isTrue()
                                    && !item.at("bind", "recursive").textOr("").equals("writable"),
                            item.at("bind", "propagation").textOr(""),
                            file.at(item))) {
                sandbox.notUnderstood("a volume", option.governs(), file.at(item));
            }
        } else if (option == DockerOption.PUBLISH && item.has("target")) {
            apply(
                    option,
                    String.join(
                                    ":",
                                    item.get("host_ip").textOr(""),
                                    item.get("published").textOr(""),
                                    item.get("target").textOr(""))
                            + "/" + item.get("protocol").textOr("tcp"),
                    item);
        } else if (option == DockerOption.GPUS || item.any("source", "path").isScalar()) {
            apply(option, item.any("source", "path").textOr(""), item);
        } else {
            sandbox.notUnderstood(option.composeKey(), option.governs(), file.at(item));
        }
    }

    private void deploy(Node resources) {
        resources.at("limits", "memory").itemsOrSelf().forEach(limit -> item(DockerOption.MEMORY, limit));
        resources.at("limits", "pids").itemsOrSelf().forEach(limit -> item(DockerOption.PIDS_LIMIT, limit));
        if (resources.at("reservations", "generic_resources").isPresent()) {
            sandbox.doubt(Set.of(Kind.GPU), file.at(resources.get("reservations")), "A generic resource may be a GPU.");
        }
        for (Node device : resources.at("reservations", "devices").items()) {
            if (device.get("driver").textOr("").equals("cdi")) {
                device.get("device_ids").items().forEach(id -> item(DockerOption.DEVICE, id));
            } else {
                apply(DockerOption.GPUS, "", device);
            }
        }
    }

    /** Outside Swarm, a secret or config with a file is a bind mount of that file. */
    private void projected(String section, Node item) {
        String name = item.textOr(item.get("source").textOr(""));
        boolean secret = section.equals("secrets");
        String target = item.get("target").textOr(name);
        String inside = target.startsWith("/") ? target : (secret ? "/run/secrets/" : "/") + target;

        if (secret) {
            sandbox.mounts().add(Mount.of(Mount.Type.SECRET, name, inside, true, file.at(item)));
        }
        for (ComposeProject.Declaration declared : project.declarationsOf(section, name)) {
            Interpolated source = Interpolated.of(declared.node().get("file").textOr(""));
            if (!source.text().isEmpty() && (!secret || HostPaths.isSocket(source.text()))) {
                options.mounts().noteDefault(source, file.at(item));
                options.mounts().add("bind", source.text(), inside, true, "", file.at(item));
            }
        }
    }

    /** Whether the files say what stands behind the volume. An external one is defined on the host. */
    private boolean declaredVolume(Mount volume) {
        List<ComposeProject.Declaration> declarations = project.declarationsOf("volumes", volume.source());
        for (ComposeProject.Declaration declaration : declarations) {
            Node declared = declaration.node();
            Interpolated device =
                    Interpolated.of(declared.at("driver_opts", "device").textOr(""));
            options.mounts().noteDefault(device, volume.origin());
            if (VolumeDefinition.isHostPath(device.text())) {
                options.mounts()
                        .add(
                                "bind",
                                device.text(),
                                Objects.requireNonNullElse(volume.inside(), ""),
                                volume.readOnly(),
                                "",
                                volume.origin());
            } else if (isExternal(declared)
                    || !declared.get("driver").textOr("local").equals("local")) {
                String name = declared.get("name")
                        .textOr(declared.at("external", "name").textOr(volume.source()));
                sandbox.mounts().add(volume);
                sandbox.undefinedVolumes()
                        .add(Mount.of(volume.type(), name, volume.inside(), volume.readOnly(), volume.origin()));
            } else {
                sandbox.mounts().add(volume);
                new VolumeDefinition("local", device.text(), declaration.file().at(declared)).apply(volume, sandbox);
            }
        }
        return !declarations.isEmpty();
    }

    /** In this layer's file and its base's, or else in one that it may include. */
    private List<Node> declared(String section, String name) {
        List<ComposeProject.Declaration> all = project.declarationsOf(section, name);
        List<ComposeProject.Declaration> own = all.stream()
                .filter(one -> one.file().equals(file) || one.file().equals(baseFile))
                .toList();
        return (own.isEmpty() && service.root().has("include") ? all : own)
                .stream().map(ComposeProject.Declaration::node).toList();
    }

    private void apply(DockerOption option, String value, Node where) {
        options.apply(option, Interpolated.of(value), file.at(where));
    }
}
