package app.metes.formats.config.docker;

import app.metes.formats.config.sandbox.Flag;
import app.metes.formats.config.sandbox.Given;
import app.metes.formats.config.sandbox.RuntimeAnnotations;
import app.metes.formats.config.sandbox.Sandbox;
import app.metes.formats.config.sandbox.Setting;
import app.metes.formats.config.sandbox.SourceFile;
import app.metes.model.catalogue.Kind;
import app.metes.text.Node;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;

/** What Podman's inspect report says beyond Docker's. */
final class PodmanFields {
    private static final Set<DockerOption> ONLY_IN_THE_COMMAND = Set.of(
            DockerOption.IPC,
            DockerOption.SECURITY_OPTION,
            DockerOption.SYSCTL,
            DockerOption.DEVICE,
            DockerOption.DEVICE_RULE,
            DockerOption.GPUS,
            DockerOption.HOOKS);

    private PodmanFields() {}

    static void read(Node container, DockerOptions options, SourceFile file) {
        Sandbox sandbox = options.sandbox();
        options.apply(
                DockerOption.RUNTIME, container.get("OCIRuntime").textOr(""), file.at(container.get("OCIRuntime")));
        if (!container.get("Pod").textOr("").isEmpty()) {
            options.networks().pod(container.get("Pod").textOr(""), file.at(container.get("Pod")));
        }
        for (Node set : List.of(container.get("EffectiveCaps"), container.get("BoundingCaps"))) {
            set.items()
                    .forEach(capability -> sandbox.heldCapabilities()
                            .add(new Given(capability.textOr(""), "Held by the container.", file.at(capability))));
        }
        if (container.has("EffectiveCaps")) {
            sandbox.heldCapabilities().listedInFull(file.at(container.get("EffectiveCaps")));
        }
        for (Node secret : container.at("Config", "Secrets").items()) {
            options.apply(DockerOption.SECRET, secret.get("Name").textOr(""), file.at(secret));
        }
        Node root = container.get("Rootfs");
        if (!root.textOr("").isEmpty()) {
            options.mounts()
                    .add(
                            "bind",
                            root.textOr(""),
                            "/",
                            container.at("HostConfig", "ReadonlyRootfs").isTrue(),
                            "",
                            file.at(root));
        }
        RuntimeAnnotations.check(container.at("Config", "Annotations"), sandbox, file);
        users(container, sandbox, file);
        createCommand(container, options, file);
    }

    /** The report leaves some settings out, or gives them wrongly, and only the command that it quotes shows them. */
    private static void createCommand(Node container, DockerOptions options, SourceFile file) {
        Sandbox sandbox = options.sandbox();
        Node command = container.at("Config", "CreateCommand");
        List<Word> words = command.items().stream()
                .map(word -> new Word(word.textOr(""), file.at(word)))
                .toList();
        int verb = RunCommand.verbIndex(words);
        if (verb >= 0) {
            RunCommand.applyGlobalFlags(words.subList(1, verb), options, ONLY_IN_THE_COMMAND::contains);
            new RunFlags(words.subList(verb + 1, words.size()), options, ONLY_IN_THE_COMMAND::contains);
            return;
        }
        Set<Kind> hidden = EnumSet.of(Kind.PROC_UNMASKED, Kind.UNSAFE_SYSCTL, Kind.HOST_DEVICE, Kind.HOST_COMMAND);
        if (container.at("HostConfig", "IpcMode").textOr("").equals("shareable")) {
            hidden.add(Kind.HOST_IPC);
        }
        sandbox.mayExpose(
                hidden,
                file.at(command),
                "Podman's report shows this only in the run command, which this report does not quote.");
    }

    /** A rootless container is always in a user namespace, which only the paths of its files give away. */
    private static void users(Node container, Sandbox sandbox, SourceFile file) {
        Setting<Boolean> hostUsers = sandbox.flag(Flag.HOST_USERS);
        Node mappings = container.at("HostConfig", "IDMappings", "UidMap");
        for (Node path : List.of(container.get("StaticDir"), container.get("ConmonPidFile"))) {
            if (path.textOr("").contains("/.local/share/containers/")
                    || path.textOr("").matches("/run/user/[1-9].*")) {
                hostUsers.state(
                        false, file.at(path), "Podman runs rootless, so root inside is an ordinary user of the host.");
                return;
            }
        }
        if (!mappings.items().isEmpty()) {
            hostUsers.state(false, file.at(mappings));
            sandbox.mapsUsers(mappings.texts().stream().anyMatch(map -> map.matches("\\d+:0:\\d+")), file.at(mappings));
        } else if (container.get("StaticDir").textOr("").startsWith("/var/lib/containers/")) {
            hostUsers.assume(true);
        }
    }
}
