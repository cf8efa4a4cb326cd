package app.metes.formats.config.compose;

import app.metes.formats.config.classify.Capabilities;
import app.metes.formats.config.classify.HostPaths;
import app.metes.formats.config.docker.DockerMounts;
import app.metes.formats.config.docker.DockerOption;
import app.metes.formats.config.docker.DockerOptions;
import app.metes.formats.config.docker.Interpolated;
import app.metes.formats.config.sandbox.KindSets;
import app.metes.formats.config.sandbox.Mount;
import app.metes.formats.config.sandbox.Network;
import app.metes.formats.config.sandbox.Origin;
import app.metes.formats.config.sandbox.Sandbox;
import app.metes.formats.config.sandbox.SourceFile;
import app.metes.formats.config.sandbox.VolumeDefinition;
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
            Set.of(DockerOption.ENV, DockerOption.SYSCTL, DockerOption.ADD_HOST);
    private static final Set<String> WITHOUT_EFFECT = Set.of("""
        annotations attach blkio_config build cgroup_parent container_name cpu_count cpu_percent cpu_period cpu_quota
        cpu_rt_period cpu_rt_runtime cpu_shares cpus cpuset credential_spec depends_on dns dns_opt dns_search domainname
        expose extends external_links group_add healthcheck hostname image init label_file labels logging mac_address
        mem_reservation mem_swappiness memswap_limit models oom_kill_disable oom_score_adj platform profiles pull_policy
        pull_refresh_after restart scale shm_size stdin_open stop_grace_period stop_signal storage_opt tmpfs tty ulimits
        working_dir develop""".split("\\s+"));

    private final ComposeService service;
    private final Node baseRoot;
    private final DockerOptions options;
    private final Sandbox sandbox;
    private final SourceFile file;

    ComposeKeys(ComposeService service, Node baseRoot, DockerOptions options) {
        this.service = service;
        this.baseRoot = baseRoot;
        this.options = options;
        this.sandbox = options.sandbox();
        this.file = service.file();
    }

    void apply() {
        options.mounts().resolveVolumesWith(this::declaredVolume);
        sandbox.everySettingIsChecked();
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

    static void join(String name, Node declared, DockerOptions options, Origin origin) {
        if (declared.get("external").isPresent()
                && Set.of("host", "none").contains(declared.get("name").textOr(name))) {
            options.apply(DockerOption.NETWORK, declared.get("name").textOr(name), origin);
            return;
        }
        options.networks().join(name, declared.get("internal").isTrue() ? Network.INTERNAL : Network.CONNECTED, origin);
    }

    private void other(Node key) {
        switch (key.name()) {
            case "networks" ->
                key.children().forEach(network -> {
                    String name = key.isObject() ? network.name() : network.textOr("");
                    join(name, declared("networks", name), options, file.at(network));
                });
            case "image" -> sandbox.replaceTrait(Trait.Name.IMAGE, key.textOr(""), file.at(key));
            case "deploy" -> deploy(key.get("resources"));
            case "secrets", "configs" -> key.items().forEach(item -> projected(key.name(), item));
            case "command", "entrypoint" ->
                file.at(key)
                        .maskArguments(key.isScalar() ? List.of(key.textOr("").split("\\s+")) : key.texts());
            case "provider" ->
                sandbox.add(Kind.HOST_COMMAND, "provider", "Compose runs a provider on the host.", file.at(key));
            case "post_start", "pre_stop" ->
                key.items().stream()
                        .map(hook -> hook.get("privileged"))
                        .filter(Node::isTrue)
                        .forEach(privileged -> sandbox.add(
                                Kind.CAPABILITY,
                                Capabilities.ALL,
                                "A " + key.name() + " hook runs privileged inside it.",
                                file.at(privileged)));
            default -> {
                if (!WITHOUT_EFFECT.contains(key.name()) && !key.name().startsWith("x-")) {
                    sandbox.unknownSetting(key.name(), file.at(key));
                }
            }
        }
    }

    private void item(DockerOption option, Node item) {
        if (item.isScalar()) {
            apply(option, item.textOr(""), item);
        } else if (option == DockerOption.VOLUME && item.has("target")) {
            String source = item.get("source").textOr("");
            Interpolated resolved = Interpolated.of(source);
            if (resolved.variable() && !resolved.unresolved()) {
                sandbox.doubt(
                        KindSets.HOST_MOUNTS,
                        file.at(item),
                        "A mount is read with its variable's default, which the environment can replace.");
            }
            if (!options.mounts()
                    .add(
                            item.get("type").textOr(DockerMounts.typeOf(resolved.text())),
                            resolved.text(),
                            item.get("target").textOr(""),
                            item.get("read_only").isTrue(),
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
        String source = declared(section, name).get("file").textOr("");
        if (secret) {
            sandbox.mounts().add(Mount.of(Mount.Type.SECRET, name, inside, true, file.at(item)));
        }
        if (!source.isEmpty() && (!secret || HostPaths.isSocket(source))) {
            options.mounts().add("bind", Interpolated.of(source).text(), inside, true, "", file.at(item));
        }
    }

    /** Whether the file says what stands behind the volume. An external one is defined on the host. */
    private boolean declaredVolume(Mount volume) {
        Node own = service.root().at("volumes", volume.source());
        Node declared = own.isMissing() ? baseRoot.at("volumes", volume.source()) : own;
        Node external = declared.get("external");
        if (declared.isMissing()) {
            return false;
        }
        String device =
                Interpolated.of(declared.at("driver_opts", "device").textOr("")).text();
        if (VolumeDefinition.isHostPath(device)) {
            return options.mounts()
                    .add(
                            "bind",
                            device,
                            Objects.requireNonNullElse(volume.inside(), ""),
                            volume.readOnly(),
                            "",
                            volume.origin());
        }
        sandbox.mounts().add(volume);
        if ((external.isPresent() && !external.isFalse())
                || !declared.get("driver").textOr("local").equals("local")) {
            String name = declared.get("name").textOr(external.get("name").textOr(volume.source()));
            sandbox.undefinedVolumes()
                    .add(Mount.of(volume.type(), name, volume.inside(), volume.readOnly(), volume.origin()));
        }
        return true;
    }

    private Node declared(String section, String name) {
        Node own = service.root().at(section, name);
        return own.isPresent() ? own : baseRoot.at(section, name);
    }

    private void apply(DockerOption option, String value, Node where) {
        options.apply(option, Interpolated.of(value), file.at(where));
    }
}
