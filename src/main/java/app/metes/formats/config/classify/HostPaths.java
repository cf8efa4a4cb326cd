package app.metes.formats.config.classify;

import app.metes.model.PosixPaths;
import app.metes.model.catalogue.InterfaceKey;
import app.metes.model.catalogue.Kind;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Which interfaces a mounted host path opens, judged by its name alone. */
public final class HostPaths {
    private static final List<String> RUNTIME_SOCKET_WORDS = List.of(
            "docker", "containerd", "crio", "cri-o", "podman", "buildkit", "balena", "frakti", "rktlet", "cri.sock");
    private static final Set<String> RUNTIME_FOLDERS = Set.of(
            "/",
            "/var",
            "/run",
            "/run/docker",
            "/run/containerd",
            "/run/crio",
            "/run/podman",
            "/run/buildkit",
            "/run/k3s",
            "/run/k3s/containerd",
            "/run/k0s",
            "/run/user",
            "/var/snap/microk8s/common/run",
            "/proc/1/root",
            "~/.docker/run",
            "~/.docker/desktop",
            "~/.rd",
            "~/.orbstack/run",
            "/private/var/run",
            "/host_mnt/var/run",
            "~/.colima",
            "~/.colima/default");
    private static final Pattern RUNTIME_SUBFOLDER =
            Pattern.compile("/run/user/[^/]+(/(podman|docker|buildkit|containerd|containerd-rootless))?"
                    + "|/run/docker/containerd|/run/containerd/s");
    private static final Set<String> FOLDERS_OF_SERVICE_SOCKETS =
            Set.of("/", "/var", "/run", "/run/user", "/run/systemd", "/var/lib/kubelet");
    private static final List<String> SERVICE_FOLDERS = List.of(
            "/run/dbus",
            "/run/systemd/private",
            "/run/systemd/journal",
            "/run/systemd/notify",
            "/run/libvirt",
            "/run/pcscd",
            "/run/host-services",
            "/tmp/.X11-unix",
            "/var/lib/kubelet/device-plugins",
            "/var/lib/kubelet/pod-resources",
            "/var/lib/kubelet/plugins_registry");
    private static final Pattern SERVICE_PATH =
            Pattern.compile("/run/user/[^/]+(/(bus|gnupg|keyring|pulse|systemd)(/.*)?)?"
                    + "|/tmp/ssh-.*|/private/tmp/com\\.apple\\.launchd\\..*|/dev/log");
    /** Every name below holds one of these, which is quicker to find. */
    private static final List<String> SOCKET_WORDS = List.of("sock", "wayland", "pipewire", "gpg-agent");

    private static final Pattern SOCKET_NAME = Pattern.compile(
            ".*[._-]sock(et)?(\\.ttrpc|\\.raw)?}?|sock(et)?|wayland-\\d+|pipewire-\\d+|s\\.gpg-agent.*|.*wayland_display}?");
    private static final Set<String> CREDENTIAL_NAMES = Set.of(
            ".ssh",
            ".aws",
            ".azure",
            ".kube",
            ".minikube",
            ".gnupg",
            ".docker",
            ".claude",
            ".claude.json",
            ".codex",
            ".gemini",
            ".netrc",
            ".npmrc",
            ".pypirc",
            ".git-credentials",
            ".vault-token",
            ".pgpass",
            ".env",
            ".oci",
            "secrets",
            ".secrets",
            "credentials",
            ".credentials",
            "credentials.json",
            "kubeconfig",
            "id_rsa",
            "id_ed25519",
            "id_ecdsa");
    private static final List<String> CREDENTIAL_FOLDERS = List.of(
            "/.config/gcloud/",
            "/.config/gh/",
            "/etc/kubernetes/pki/",
            "/etc/kubernetes/admin.conf/",
            "/etc/rancher/k3s/",
            "/var/lib/kubelet/pki/",
            "/etc/shadow/",
            "/etc/ssl/private/");
    private static final Pattern HOME =
            Pattern.compile("^(%h|/root|/home/[^/]+|/Users/[^/]+|\\$HOME|\\$\\{[^}]{0,12}HOME[^}]*})(?=/|$)");
    private static final Pattern USER_RUNTIME =
            Pattern.compile("^(%t|\\$XDG_RUNTIME_DIR|\\$\\{[^}]{0,12}XDG_RUNTIME_DIR[^}]*})");
    private static final Pattern GPU = Pattern.compile("/dev/(nvidia.*|dri(/.*)?|kfd|dxg|accel.*)");

    private HostPaths() {}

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
        String plain = plain(path).toLowerCase(Locale.ROOT);
        return plain.contains("./pipe/")
                || plain.startsWith("/pipe/")
                || (SOCKET_WORDS.stream().anyMatch(plain::contains)
                        && SOCKET_NAME.matcher(PosixPaths.baseName(plain)).matches());
    }

    /** A container runtime's socket, or a folder that normally holds one. */
    public static boolean holdsRuntimeSocket(String path) {
        String plain = plain(path);
        if (isSocket(path)) {
            String lower = plain.toLowerCase(Locale.ROOT);
            String name = PosixPaths.baseName(lower);
            String folder = lower.substring(0, Math.max(0, lower.length() - name.length() - 1));
            return RUNTIME_SOCKET_WORDS.stream().anyMatch(name::contains) || isRuntimeOwnFolder(folder);
        }
        return RUNTIME_FOLDERS.contains(plain)
                || RUNTIME_SUBFOLDER.matcher(plain).matches();
    }

    /** Any other socket of the host, or a folder that normally holds one. */
    public static boolean holdsServiceSocket(String path) {
        if (isSocket(path)) {
            return !holdsRuntimeSocket(path);
        }
        String plain = plain(path);
        return FOLDERS_OF_SERVICE_SOCKETS.contains(plain)
                || SERVICE_FOLDERS.stream().anyMatch(folder -> PosixPaths.isWithin(plain, folder))
                || SERVICE_PATH.matcher(plain).matches();
    }

    /** Whether the path says where it lies, as one that starts from a home folder, a variable or a dot does not. */
    public static boolean isWrittenOut(String path) {
        return (path.startsWith("/") || path.matches("[A-Za-z]:[/\\\\].*+")) && !path.contains("$");
    }

    public static boolean isDevice(String path) {
        return PosixPaths.isWithin(plain(path), "/dev");
    }

    public static boolean isGpu(String path) {
        return GPU.matcher(plain(path)).matches();
    }

    public static boolean holdsCredentials(String path) {
        String plain = plain(path);
        String name = PosixPaths.baseName(plain);
        return Arrays.stream(plain.split("/", -1)).anyMatch(CREDENTIAL_NAMES::contains)
                || CREDENTIAL_FOLDERS.stream().anyMatch((plain + "/")::contains)
                || Stream.of(".key", ".p12", ".pfx", ".keytab", ".kubeconfig").anyMatch(name::endsWith);
    }

    /** A folder that holds a runtime's socket on some hosts, such as those with Docker Desktop. */
    public static boolean mayHoldRuntimeSocket(String path) {
        String plain = plain(path);
        boolean namedForOne = PosixPaths.isWithin(plain, "/run")
                && RUNTIME_SOCKET_WORDS.stream().anyMatch(plain::contains);
        return !isSocket(path) && !holdsRuntimeSocket(path) && (namedForOne || isAbove(plain, RUNTIME_FOLDERS));
    }

    /** Any folder under /run may, since that is what it is for. */
    public static boolean mayHoldServiceSocket(String path) {
        String plain = plain(path);
        boolean likely = PosixPaths.isWithin(plain, "/run")
                || plain.equals("~/.gnupg")
                || plain.endsWith("sockets")
                || isAbove(plain, SERVICE_FOLDERS)
                || isAbove(plain, List.of("~/.gnupg"));
        return likely && !isSocket(path) && !holdsServiceSocket(path) && !plain.startsWith("/run/secrets");
    }

    /** A whole home folder, or one that stands above a known folder of credentials. */
    public static boolean mayHoldCredentials(String path) {
        String plain = plain(path);
        return isAbove(plain, CREDENTIAL_FOLDERS) || isAbove(plain, List.of("~/.config/gh"));
    }

    private static boolean isAbove(String plain, Collection<String> folders) {
        String above = Set.of("/home", "/Users").contains(plain) ? "~/" : plain.equals("/") ? plain : plain + "/";
        return folders.stream().anyMatch(folder -> folder.length() > above.length() && folder.startsWith(above));
    }

    private static boolean isRuntimeOwnFolder(String folder) {
        return Stream.of("/run/containerd", "/run/crio", "/run/podman", "/run/buildkit", "/run/docker")
                .anyMatch(own -> PosixPaths.isWithin(folder, own));
    }

    /** One spelling for the places that have several. */
    private static String plain(String path) {
        String plain = path.strip().replace('\\', '/');
        plain = replaceStart(PosixPaths.normalise(replaceStart(plain, USER_RUNTIME, "/run/user/id")), HOME, "~");
        return PosixPaths.isWithin(plain, "/var/run") ? plain.substring("/var".length()) : plain;
    }

    private static String replaceStart(String path, Pattern start, String with) {
        Matcher found = start.matcher(path);
        return found.lookingAt() ? with + path.substring(found.end()) : path;
    }
}
