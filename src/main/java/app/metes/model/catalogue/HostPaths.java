package app.metes.model.catalogue;

import app.metes.model.PosixPaths;
import app.metes.model.target.HostPath;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Which interfaces a mounted host path opens, judged by its name alone. */
public final class HostPaths {
    private static final List<String> RUNTIME_SOCKET_WORDS = List.of(
            "docker", "containerd", "crio", "cri-o", "podman", "buildkit", "balena", "frakti", "rktlet", "cri.sock");

    /** Every name below holds one of these, which is quicker to find. */
    private static final List<String> SOCKET_WORDS = List.of("sock", "wayland", "pipewire", "gpg-agent");

    private static final Pattern SOCKET_NAME = Pattern.compile(
            ".*[._-]sock(et)?(\\.ttrpc|\\.raw)?}?|sock(et)?|wayland-\\d+|pipewire-\\d+|s\\.gpg-agent.*|.*wayland_display}?");
    private static final Pattern PROCESS = Pattern.compile("/proc/(?!1(/|$))\\d+(/.*)?");
    private static final Pattern PARTITION = Pattern.compile("(/dev/(?:(?:[shv]|xv)d[a-z]++|nvme\\d++n\\d++))p?\\d++");

    /** Configuration does not say whether a mount is a file or a folder, so its name has to. */
    private static final Pattern FILE_NAME =
            Pattern.compile(".+\\.(?:key|pem|crt|p12|pfx|keytab|kubeconfig|json|ya?ml|toml|conf|cfg|ini|env|txt|sh)"
                    + "|\\.(?:env|netrc|npmrc|pypirc|pgpass|git-credentials|gitconfig|vault-token)"
                    + "|id_(?:rsa|ed25519|ecdsa)|kubeconfig|passwd|shadow|localtime");

    private HostPaths() {}

    public static boolean isNamedLikeFile(HostPath path) {
        return FILE_NAME.matcher(path.baseName()).matches();
    }

    /**
     * Every interface that mounting this path exposes. A socket is only a socket; a folder that holds one, a device
     * or credentials is a host path as well.
     */
    public static List<InterfaceKey> interfacesOf(String path) {
        List<InterfaceKey> keys = new ArrayList<>();
        if (holdsRuntimeSocket(path)) {
            keys.add(Kind.RUNTIME_SOCKET.key(path));
        }
        if (holdsServiceSocket(path)) {
            keys.add(Kind.HOST_SERVICE_SOCKET.key(path));
        }
        if (isSocket(path)) {
            return keys;
        }
        keys.add(Kind.HOST_PATH.key(path));
        if (isDevice(path)) {
            keys.add(Kind.HOST_DEVICE.key(path));
        }
        if (isGpu(path)) {
            keys.add(Kind.GPU.key());
        }
        if (holdsCredentials(path)) {
            keys.add(Kind.SECRET_MOUNT.key(PosixPaths.normalise(path)));
        }
        return keys;
    }

    /** Whether the name is that of a socket or a Windows named pipe, and not of a folder. */
    public static boolean isSocket(String path) {
        String lower = PosixPaths.normalise(path.strip().replace('\\', '/')).toLowerCase(Locale.ROOT);
        return lower.contains("./pipe/")
                || lower.startsWith("/pipe/")
                || (SOCKET_WORDS.stream().anyMatch(lower::contains)
                        && SOCKET_NAME.matcher(PosixPaths.baseName(lower)).matches());
    }

    /** A container runtime's socket, or a folder that normally holds one. */
    public static boolean holdsRuntimeSocket(String name) {
        HostPath path = HostPath.of(name);
        return isSocket(name)
                ? isNamedForRuntime(path.baseName()) || KnownPaths.RUNTIMES_OWN.holds(path)
                : KnownPaths.RUNTIME_FOLDERS.has(path);
    }

    /** Any other socket of the host, or a folder that normally holds one. */
    public static boolean holdsServiceSocket(String name) {
        HostPath path = HostPath.of(name);
        return isSocket(name)
                ? !holdsRuntimeSocket(name)
                : KnownPaths.ABOVE_SERVICES.has(path) || KnownPaths.SERVICES.holds(path);
    }

    public static boolean isDevice(String path) {
        return KnownPaths.DEVICES.holds(HostPath.of(path));
    }

    public static boolean isGpu(String path) {
        return KnownPaths.GPUS.holds(HostPath.of(path));
    }

    public static boolean holdsCredentials(String path) {
        return KnownPaths.CREDENTIALS.holds(HostPath.of(path));
    }

    /** Under {@code /proc}, and not that of the first process, which every namespace has. */
    public static boolean isOfAnotherProcess(HostPath path) {
        return PROCESS.matcher(path.text()).matches();
    }

    /** The disk that holds this partition. */
    public static Optional<String> diskOf(String device) {
        return Optional.of(PARTITION.matcher(device)).filter(Matcher::matches).map(found -> found.group(1));
    }

    /** A folder that holds a runtime's socket on some hosts, such as those with Docker Desktop. */
    public static boolean mayHoldRuntimeSocket(String name) {
        HostPath path = HostPath.of(name);
        boolean namedForOne = path.text().startsWith("/run/") && isNamedForRuntime(path.text());
        return !isSocket(name)
                && !holdsRuntimeSocket(name)
                && (namedForOne || KnownPaths.RUNTIME_FOLDERS.liesUnder(path));
    }

    public static boolean mayHoldServiceSocket(String name) {
        HostPath path = HostPath.of(name);
        return (KnownPaths.USUAL_FOR_SOCKETS.touches(path) || KnownPaths.SERVICES.liesUnder(path))
                && !isSocket(name)
                && !holdsServiceSocket(name)
                && !path.text().startsWith("/run/secrets");
    }

    /** A whole home folder, or one that stands above a known folder of credentials. */
    public static boolean mayHoldCredentials(String path) {
        return KnownPaths.CREDENTIALS.liesUnder(HostPath.of(path));
    }

    private static boolean isNamedForRuntime(String text) {
        return RUNTIME_SOCKET_WORDS.stream().anyMatch(text.toLowerCase(Locale.ROOT)::contains);
    }
}
