package app.metes.formats.advisory;

import app.metes.model.PosixPaths;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/** Which isolation component an OSV package is, and whether its versions are that component's release numbers. */
final class Components {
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
            "linux", "kernel",
            "docker.io", "docker",
            "docker-ce", "docker",
            "moby-engine", "docker",
            "containerd.io", "containerd",
            "kata-containers", "kata",
            "runsc", "gvisor");
    private static final Pattern PSEUDO_VERSION = Pattern.compile("\\d{14}-\\p{XDigit}{12}");

    private Components() {}

    /** For a Go module, a repository's address or a distribution's package. */
    static Optional<String> of(String packageName) {
        String name = packageName
                .toLowerCase(Locale.ROOT)
                .replaceFirst("^https://", "")
                .replaceFirst("\\.git$", "");
        if (name.equals("kernel") || GO_MODULES.containsValue(name)) {
            return Optional.of(name);
        }
        return Optional.ofNullable(OTHER_NAMES.get(name))
                .or(() -> GO_MODULES.entrySet().stream()
                        .filter(module -> PosixPaths.isWithin(name, module.getKey()))
                        .map(Map.Entry::getValue)
                        .findFirst());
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
