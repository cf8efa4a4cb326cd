package app.metes.formats.config.compose;

import app.metes.formats.config.ConfigurationFormat;
import app.metes.formats.config.docker.DockerDefaults;
import app.metes.formats.config.docker.DockerOption;
import app.metes.formats.config.docker.DockerOptions;
import app.metes.formats.config.docker.Interpolated;
import app.metes.formats.config.docker.RunFlags;
import app.metes.formats.config.docker.Word;
import app.metes.formats.config.sandbox.Engine;
import app.metes.formats.config.sandbox.Flag;
import app.metes.formats.config.sandbox.KindSets;
import app.metes.formats.config.sandbox.KnownKeys;
import app.metes.formats.config.sandbox.Mount;
import app.metes.formats.config.sandbox.Origin;
import app.metes.formats.config.sandbox.Sandbox;
import app.metes.formats.config.sandbox.Site;
import app.metes.formats.config.sandbox.SourceFile;
import app.metes.formats.config.sandbox.Variable;
import app.metes.formats.config.sandbox.Workspaces;
import app.metes.formats.spi.FormatDescriptor;
import app.metes.model.catalogue.Kind;
import app.metes.model.fact.Trait;
import app.metes.text.Node;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** {@code devcontainer.json}. */
public final class DevContainerFormat extends ConfigurationFormat {
    private static final List<String> OWN_KEYS = List.of(
            "runArgs",
            "dockerComposeFile",
            "containerEnv",
            "remoteEnv",
            "remoteUser",
            "containerUser",
            "postCreateCommand",
            "initializeCommand",
            "workspaceMount",
            "forwardPorts",
            "capAdd",
            "securityOpt",
            "dockerFile");
    private static final KnownKeys KEYS = KnownKeys.of("""
        $schema name image build dockerFile context dockerComposeFile service runServices features
        overrideFeatureInstallOrder secrets forwardPorts portsAttributes otherPortsAttributes appPort runArgs mounts init
        privileged capAdd securityOpt containerEnv containerUser remoteEnv remoteUser updateRemoteUserUID userEnvProbe
        initializeCommand onCreateCommand updateContentCommand postCreateCommand postStartCommand postAttachCommand
        waitFor hostRequirements customizations extensions settings shutdownAction overrideCommand workspaceFolder
        workspaceMount""");
    private static final Map<String, DockerOption> OPTIONS = Map.of(
            "privileged",
            DockerOption.PRIVILEGED,
            "capAdd",
            DockerOption.CAP_ADD,
            "securityOpt",
            DockerOption.SECURITY_OPTION,
            "containerUser",
            DockerOption.USER,
            "mounts",
            DockerOption.MOUNT,
            "workspaceMount",
            DockerOption.MOUNT,
            "appPort",
            DockerOption.PUBLISH);

    public DevContainerFormat() {
        super(FormatDescriptor.json("devcontainer", "Dev container definition")
                .about("`devcontainer.json`", "Its interfaces, with those that features and `runArgs` add.")
                .checkedAgainst("the dev container schema of 2026-03-20")
                .by(sample -> OWN_KEYS.stream().anyMatch(sample::has) && !sample.has("id"))
                .by(sample -> sample.name().endsWith("devcontainer.json"))
                .by(sample -> (sample.has("image") || sample.has("build", "dockerfile"))
                        && (sample.hasAny("features", "customizations", "mounts", "privileged")
                                || sample.contains("devcontainers/")))
                .whenNamed(sample -> sample.hasAny("image", "build")));
    }

    @Override
    public void describe(List<SourceFile> files, Site site) {
        for (SourceFile file : files) {
            for (Node root : file.objects()) {
                Sandbox sandbox = new Sandbox(Engine.DOCKER, file.at(root));
                DockerOptions options = new DockerOptions(sandbox);
                KEYS.check(root, sandbox, file);
                root.children().forEach(key -> key(key, options, file));
                List<Word> arguments = root.get("runArgs").itemsOrSelf().stream()
                        .map(word -> new Word(word.textOr(""), file.at(word)))
                        .toList();
                new RunFlags(arguments, options)
                        .rest().stream()
                                .limit(1)
                                .forEach(word -> sandbox.unknownSetting("A word in runArgs", word.origin()));
                root.get("features")
                        .children()
                        .forEach(feature -> DevContainerFeatures.apply(feature, options, file.at(feature)));
                Node remoteUser = root.get("remoteUser");
                if (remoteUser.isScalar()
                        && sandbox.flag(Flag.ROOT_USER).isSet()
                        && !sandbox.flag(Flag.ROOT_USER).is(true)) {
                    remoteUser(remoteUser, options, file);
                }
                if (root.has("dockerComposeFile")) {
                    String why = "The container is defined in a Compose file, to which this one only adds.";
                    sandbox.notShown(KindSets.EVERYTHING, file.at(root.get("dockerComposeFile")), why);
                    sandbox.origin().warn(why + " Import that file too.");
                } else if (!root.has("workspaceMount")) {
                    sandbox.mounts()
                            .add(Mount.of(
                                            Mount.Type.HOST_PATH,
                                            "${localWorkspaceFolder}",
                                            root.get("workspaceFolder").text(),
                                            false,
                                            sandbox.origin())
                                    .remarking("The project's folder is mounted by default."));
                }
                workspace(root, sandbox, file);
                sandbox.mayExpose(
                        Set.of(Kind.HOST_SERVICE_SOCKET),
                        sandbox.origin(),
                        "An editor may forward its SSH, GPG or display sockets.");
                sandbox.mayExpose(
                        KindSets.union(KindSets.PRIVILEGED, KindSets.MOUNTS),
                        sandbox.origin(),
                        "The image's devcontainer.metadata label may add privileges and mounts. The output of docker inspect shows them.");
                DockerDefaults.apply(options);
                // The editor forwards ports whatever the container's network is.
                root.get("forwardPorts")
                        .items()
                        .forEach(port -> sandbox.add(
                                Kind.HOST_PORT,
                                port.textOr("").replaceFirst("^[^:]*+:", ""),
                                "The editor forwards this port to the host.",
                                file.at(port)));
                file.reading().record();
                site.add(root.get("service").textOr(root.get("name").textOr("devcontainer")), List.of(sandbox));
            }
        }
    }

    /** The project holds this very file, and the host builds the next container from it. */
    private static void workspace(Node root, Sandbox sandbox, SourceFile file) {
        Origin stated = file.at(root.has("workspaceMount") ? root.get("workspaceMount") : root);
        String definition =
                Site.fileName(file.document().name()).startsWith(".") ? ".devcontainer.json" : ".devcontainer";
        List.copyOf(sandbox.mounts().items()).stream()
                .filter(mount -> mount.origin().equals(stated))
                .forEach(
                        project -> Workspaces.holds(
                                sandbox,
                                project,
                                definition,
                                "The writable project holds the container's own definition, which can name a command for the host."));
    }

    private static void key(Node key, DockerOptions options, SourceFile file) {
        Sandbox sandbox = options.sandbox();
        DockerOption option = OPTIONS.get(key.name());
        if (option != null) {
            key.itemsOrSelf().stream()
                    .filter(item -> !"".equals(item.text()))
                    .forEach(item -> options.apply(option, Interpolated.of(spelled(option, item)), file.at(item)));
        } else if (key.name().equals("containerEnv") || key.name().equals("remoteEnv")) {
            key.fields()
                    .forEach((name, value) -> options.apply(
                            DockerOption.ENV, Interpolated.of(name + "=" + value.textOr("")), file.at(value)));
        } else if (key.name().equals("initializeCommand") && key.isPresent()) {
            sandbox.add(
                    Kind.HOST_COMMAND, key.name(), "It runs on the host, before the container starts.", file.at(key));
        } else if (key.name().equals("secrets")) {
            key.fields()
                    .forEach(
                            (name, secret) -> sandbox.variables().add(new Variable(name, null, true, file.at(secret))));
        } else if (key.name().equals("image")) {
            sandbox.trait(Trait.Name.IMAGE, key.textOr(""), file.at(key));
        } else if (key.name().equals("hostRequirements")
                && key.get("gpu").isPresent()
                && !key.get("gpu").isFalse()) {
            options.apply(DockerOption.GPUS, "", file.at(key.get("gpu")));
        }
    }

    /** The editor's own processes run as this user, whatever the container's is. */
    private static void remoteUser(Node user, DockerOptions options, SourceFile file) {
        if (!user.textOr("").matches("[1-9]\\d*")) {
            options.apply(DockerOption.USER, Interpolated.of(user.textOr("")), file.at(user));
        }
    }

    /** As the same thing is written for docker run. */
    private static String spelled(DockerOption option, Node item) {
        if (item.isObject()) {
            return item.children().stream()
                    .map(field -> field.name() + "=" + field.textOr(""))
                    .collect(Collectors.joining(","));
        }
        String text = item.textOr("");
        return option == DockerOption.PUBLISH && item.integer() != null ? "127.0.0.1:" + text + ":" + text : text;
    }
}
