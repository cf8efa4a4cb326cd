package app.metes.formats.advisory;

import app.metes.model.PosixPaths;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Which isolation component an OSV package is, and whether its versions are that component's release numbers. */
public final class Components {
    private static final Map<String, String> GO_MODULES = Map.ofEntries(
            Map.entry("github.com/docker/docker", "docker"),
            Map.entry("github.com/docker/engine", "docker"),
            Map.entry("github.com/moby/moby", "docker"),
            Map.entry("github.com/moby/buildkit", "buildkit"),
            Map.entry("github.com/containerd/containerd", "containerd"),
            Map.entry("github.com/opencontainers/runc", "runc"),
            Map.entry("github.com/containers/crun", "crun"),
            Map.entry("github.com/containers/podman", "podman"),
            Map.entry("github.com/containers/libpod", "podman"),
            Map.entry("github.com/cri-o/cri-o", "cri-o"),
            Map.entry("github.com/nvidia/nvidia-container-toolkit", "nvidia-container-toolkit"),
            Map.entry("github.com/firecracker-microvm/firecracker", "firecracker"),
            Map.entry("github.com/kata-containers/kata-containers", "kata"),
            Map.entry("github.com/kata-containers/runtime", "kata"),
            Map.entry("github.com/kata-containers/agent", "kata"),
            Map.entry("github.com/google/gvisor", "gvisor"),
            Map.entry("gvisor.dev/gvisor", "gvisor"),
            Map.entry("github.com/kubernetes/kubernetes", "kubernetes"),
            Map.entry("k8s.io/kubernetes", "kubernetes"));
    private static final Map<String, String> OTHER_NAMES = Map.of(
            "docker.io",
            "docker",
            "docker-ce",
            "docker",
            "moby-engine",
            "docker",
            "containerd.io",
            "containerd",
            "kata-containers",
            "kata",
            "runsc",
            "gvisor",
            "libpod",
            "podman",
            "kubelet",
            "kubernetes",
            "golang-github-opencontainers-runc",
            "runc");

    private static final Map<String, String> NPM_PACKAGES = Map.of(
            "@anthropic-ai/claude-code",
            "claude-code",
            "@anthropic-ai/sandbox-runtime",
            "sandbox-runtime",
            "@openai/codex",
            "codex",
            "@google/gemini-cli",
            "gemini-cli",
            "opencode-ai",
            "opencode");

    /** Distributions' kernels. Other packages start with "linux-" too, such as linux-pam and linux-firmware. */
    private static final Pattern KERNEL = Pattern.compile(
            "(?:linux|kernel)(?:-(aws|azure|gcp|gke|ibm|kvm|lowlatency|nvidia|oem|oracle|raspi)(?:-[a-z]+)*|-(?:hwe|lts|default|core|rt|uek))?(?:-?\\d[\\d.]*)?");

    private static final Pattern PSEUDO_VERSION = Pattern.compile("\\d{14}-\\p{XDigit}{12}");

    private Components() {}

    public static Optional<String> ofNpm(String packageName) {
        return Optional.ofNullable(NPM_PACKAGES.get(packageName));
    }

    /** For a Go module, an npm package, a repository's address or a distribution's package. */
    static Optional<String> of(String packageName) {
        String name = packageName
                .toLowerCase(Locale.ROOT)
                .replaceFirst("^https://", "")
                .replaceFirst("(?:\\.git|-app)$", "");
        if (KERNEL.matcher(name).matches()) {
            return Optional.of("kernel");
        }
        if (GO_MODULES.containsValue(name)) {
            return Optional.of(name);
        }
        return Optional.ofNullable(OTHER_NAMES.get(name))
                .or(() -> ofNpm(name))
                .or(() -> GO_MODULES.entrySet().stream()
                        .filter(module -> PosixPaths.isWithin(name, module.getKey()))
                        .map(Map.Entry::getValue)
                        .findFirst());
    }

    static @Nullable String kernelFlavour(String packageName) {
        Matcher kernel = KERNEL.matcher(packageName);
        return kernel.matches() ? kernel.group(1) : null;
    }

    /**
     * A Go pseudo-version names a commit. Docker's old module follows its releases only where a version is marked
     * incompatible; its v2 module, and Kata's and gVisor's, have numbers of their own.
     */
    static boolean isReleaseNumber(String version, String component, boolean goModule) {
        if (PSEUDO_VERSION.matcher(version).find()) {
            return false;
        }
        if (!goModule) {
            return true;
        }
        return switch (component) {
            case "docker" -> version.matches("v?(1[7-9]|[2-9]\\d)\\..*");
            case "kata", "gvisor" -> false;
            default -> true;
        };
    }
}
