package app.metes.formats.config.sandbox;

import app.metes.model.English;
import app.metes.model.fact.Trait;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The paths under /proc and /sys that Docker, Podman and containerd all hide or make read-only. */
public final class ProcMasks {
    private static final List<String> HIDDEN =
            List.of("/proc/kcore", "/proc/keys", "/proc/timer_list", "/proc/acpi", "/sys/firmware");
    private static final List<String> READ_ONLY = List.of("/proc/sys", "/proc/sysrq-trigger");

    private ProcMasks() {}

    public static Stream<String> paths() {
        return Stream.concat(HIDDEN.stream(), READ_ONLY.stream());
    }

    /** The masks are kept only if every one is. A list that is null is not compared. */
    public static void read(List<String> masked, @Nullable List<String> readOnly, Sandbox sandbox, Origin origin) {
        List<String> bare = Stream.concat(
                        HIDDEN.stream(),
                        READ_ONLY.stream().filter(path -> readOnly != null && !readOnly.contains(path)))
                .filter(path -> !masked.contains(path))
                .toList();
        if (!sandbox.flag(Flag.PROC_UNMASKED).is(true)) {
            sandbox.flag(Flag.PROC_UNMASKED)
                    .state(
                            !bare.isEmpty(),
                            origin,
                            bare.isEmpty() || masked.isEmpty()
                                    ? ""
                                    : "The usual mask is missing from " + English.list(bare) + ".");
        }
        masked.stream()
                .filter(path -> !path.startsWith("/proc/") && !path.startsWith("/sys/"))
                .forEach(path -> sandbox.trait(Trait.Name.MASKED_PATH, path, origin));
    }
}
