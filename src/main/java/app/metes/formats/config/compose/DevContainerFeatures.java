package app.metes.formats.config.compose;

import app.metes.formats.config.docker.DockerMounts;
import app.metes.formats.config.docker.DockerOptions;
import app.metes.formats.config.sandbox.Flag;
import app.metes.formats.config.sandbox.KindSets;
import app.metes.formats.config.sandbox.Mount;
import app.metes.formats.config.sandbox.Origin;
import app.metes.formats.config.sandbox.Sandbox;
import app.metes.formats.config.sandbox.Seccomp;
import app.metes.model.PosixPaths;
import app.metes.model.catalogue.Kind;
import app.metes.text.Node;
import java.util.Set;

/** What a feature adds to a dev container without the file saying so. */
final class DevContainerFeatures {
    private static final String OFFICIAL = "ghcr.io/devcontainers/features/";
    private static final Set<String> ONLY_INSTALL = Set.of(
            "anaconda",
            "aws-cli",
            "azure-cli",
            "common-utils",
            "conda",
            "dotnet",
            "git",
            "git-lfs",
            "github-cli",
            "hugo",
            "java",
            "kubectl-helm-minikube",
            "node",
            "oryx",
            "php",
            "powershell",
            "python",
            "ruby",
            "terraform");

    private DevContainerFeatures() {}

    static void apply(Node feature, DockerOptions options, Origin origin) {
        String id = feature.textOr("").contains("/") ? feature.textOr("") : feature.name();
        String name = PosixPaths.baseName(id).split("[:@]", 2)[0];
        Sandbox sandbox = options.sandbox();
        boolean known = id.startsWith(OFFICIAL) || !id.contains("/");
        switch (name) {
            case "docker-in-docker" -> {
                sandbox.flag(Flag.PRIVILEGED).state(true, origin, "The docker-in-docker feature makes it privileged.");
                sandbox.mounts()
                        .add(Mount.of(Mount.Type.VOLUME, "dind-var-lib-docker", "/var/lib/docker", false, origin));
            }
            case "docker-outside-of-docker", "docker-from-docker" ->
                sandbox.mounts()
                        .add(Mount.of(
                                        Mount.Type.HOST_PATH,
                                        DockerMounts.ENGINE_SOCKET,
                                        "/var/run/docker-host.sock",
                                        false,
                                        origin)
                                .remarking("The " + name + " feature mounts it."));
            case "go", "rust" -> {
                sandbox.add(Kind.CAPABILITY, "SYS_PTRACE", "The " + name + " feature adds it, for debugging.", origin);
                sandbox.seccomp()
                        .state(new Seccomp.Off(), origin, "The " + name + " feature turns seccomp off, for debugging.");
            }
            default -> known &= ONLY_INSTALL.contains(name);
        }
        if (!known) {
            String why = "The feature " + name + " is not one that Metes knows, and may add mounts or privileges.";
            sandbox.doubt(
                    KindSets.union(KindSets.union(KindSets.PRIVILEGED, KindSets.MOUNTS), KindSets.VARIABLES),
                    origin,
                    why);
        }
    }
}
