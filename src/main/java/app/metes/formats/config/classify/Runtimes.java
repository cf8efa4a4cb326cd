package app.metes.formats.config.classify;

import app.metes.model.PosixPaths;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;

/** What a low-level runtime's name says about the kernel that the workload calls. */
public final class Runtimes {
    private static final Map<String, String> LAYERS = Map.ofEntries(
            Map.entry("runsc", "gvisor"),
            Map.entry("gvisor", "gvisor"),
            Map.entry("firecracker", "firecracker"),
            Map.entry("qemu", "qemu"),
            Map.entry("krun", "libkrun"),
            Map.entry("hyperv", "hyperv"));
    private static final Set<String> SHARING =
            Set.of("runc", "crun", "youki", "nvidia", "sysbox", "bwrap", "nsjail", "systemd", "process", "linux");

    private Runtimes() {}

    /** The user-space kernel or monitor, for a name such as {@code runsc} or {@code io.containerd.kata.v2}. */
    public static Optional<String> isolationLayer(String runtime) {
        List<String> words = words(runtime);
        if (words.stream().anyMatch(word -> word.startsWith("kata"))) {
            return Optional.of("kata");
        }
        return words.stream().map(LAYERS::get).filter(Objects::nonNull).findFirst();
    }

    public static boolean sharesKernel(String runtime) {
        return isolationLayer(runtime).isEmpty() && words(runtime).stream().anyMatch(SHARING::contains);
    }

    public static boolean attachesGpu(String runtime) {
        return words(runtime).contains("nvidia");
    }

    private static List<String> words(String runtime) {
        return List.of(PosixPaths.baseName(runtime).toLowerCase(Locale.ROOT).split("[^a-z]+"));
    }
}
