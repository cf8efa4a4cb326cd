package app.metes.formats.inside;

import app.metes.formats.spi.Observations;
import app.metes.model.PosixPaths;
import app.metes.model.catalogue.HostPaths;
import app.metes.model.catalogue.InterfaceKey;
import app.metes.model.catalogue.Kind;
import app.metes.model.fact.Observation;
import app.metes.model.fact.Place;
import app.metes.model.fact.State;
import app.metes.text.Limits;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What the mounts seen from inside expose. They are keyed by their mount points: a mount's root is a path within its
 * filesystem, which may be mounted anywhere on the host, so it is a hint and never the host's path.
 */
final class Mounts {
    static final String SERVICE_ACCOUNT = "/secrets/kubernetes.io/serviceaccount";

    private static final Set<String> KERNEL_FILESYSTEMS = Set.of(
            "proc",
            "sysfs",
            "devpts",
            "mqueue",
            "cgroup",
            "cgroup2",
            "hugetlbfs",
            "nsfs",
            "autofs",
            "fusectl",
            "pstore",
            "selinuxfs",
            "binfmt_misc",
            "efivarfs",
            "fuse.lxcfs",
            "dev");
    private static final Set<String> NETWORK_FILESYSTEMS =
            Set.of("nfs", "nfs4", "cifs", "smb3", "ceph", "fuse.glusterfs");
    private static final Set<String> LAYERED = Set.of("overlay", "aufs", "fuse.fuse-overlayfs", "rootfs", "tmpfs");

    /** What every runtime mounts for its container. */
    private static final Set<String> RUNTIME_FILES = Set.of(
            "/etc/hosts",
            "/etc/hostname",
            "/etc/resolv.conf",
            "/dev/termination-log",
            "/dev/shm",
            "/dev/console",
            "/run/.containerenv",
            "/sbin/docker-init",
            "/usr/sbin/docker-init",
            "/run/podman-init");

    private static final Set<String> PLAIN_DEVICES = Set.of("/null", "/zero", "/full", "/tty", "/random", "/urandom");
    /** The host's /run is a whole tmpfs, like a private one, so only where it is mounted gives it away. */
    private static final Pattern HOST_RUN = Pattern.compile("/(?:mnt/)?(?:host|rootfs|node)[\\w-]*?(?:/var)?[/_-]run");

    private static final Pattern NAMED_VOLUME = Pattern.compile("/volumes/([^/]++)/_data");
    private static final Pattern POD_VOLUME = Pattern.compile("/volumes/kubernetes\\.io~([\\w-]++)/([^/]++)");

    /** @param root empty where the survey does not give it */
    record Line(
            String point,
            String root,
            String type,
            @Nullable Boolean readOnly,
            boolean shared,
            Place place) {}

    private Mounts() {}

    static void observe(List<Line> mounts, Observations seen) {
        Map<String, Line> fromHost = new LinkedHashMap<>();
        for (Line mount : mounts) {
            if (mount.point().equals("/")) {
                observeRoot(mount, seen);
            } else if (!observeSpecial(mount, seen) && isFromHost(mount)) {
                fromHost.put(mount.point(), mount);
            }
        }
        for (Line mount : fromHost.values()) {
            if (!addsNothing(mount, fromHost)) {
                observeHostPath(mount, seen);
            }
        }
    }

    private static void observeRoot(Line root, Observations seen) {
        if (Boolean.FALSE.equals(root.readOnly())) {
            seen.expose(Kind.WRITABLE_ROOT.key(), root.place(), "The root filesystem is mounted read-write.");
        }
        if (!LAYERED.contains(root.type()) && root.root().length() <= 1) {
            seen.add(Observation.of(
                            Kind.HOST_PATH.key("/"),
                            State.UNKNOWN,
                            Observation.Basis.IN_EFFECT,
                            null,
                            root.place(),
                            "The root is a whole " + root.type()
                                    + " filesystem: the host's own, or a disk made for the sandbox.")
                    .mounted("/", root.readOnly()));
        }
    }

    /** Whether the mount is something more particular than a folder of the host. */
    private static boolean observeSpecial(Line mount, Observations seen) {
        String point = mount.point();
        Matcher named = NAMED_VOLUME.matcher(mount.root());
        Matcher pod = POD_VOLUME.matcher(mount.root());
        if (point.contains(SERVICE_ACCOUNT)) {
            expose(Kind.CLUSTER_API.key(), mount, seen);
        } else if (HostPaths.isSocket(point) || HostPaths.isSocket(mount.root())) {
            boolean runtime = Stream.of(point, mount.root())
                    .anyMatch(path -> HostPaths.isSocket(path) && HostPaths.holdsRuntimeSocket(path));
            if (!mount.root().equals("/null")) {
                expose((runtime ? Kind.RUNTIME_SOCKET : Kind.HOST_SERVICE_SOCKET).key(point), mount, seen);
            }
        } else if (mount.type().equals("devtmpfs")) {
            if (!PLAIN_DEVICES.contains(mount.root()) && !mount.root().isEmpty()) {
                expose(Kind.HOST_DEVICE.key("/dev" + mount.root()), mount, seen);
            }
            if (HostPaths.isGpu("/dev" + mount.root())) {
                expose(Kind.GPU.key(), mount, seen);
            }
        } else if (named.find()) {
            expose(Kind.SHARED_VOLUME.key(named.group(1)), mount, seen);
        } else if (pod.find()) {
            if (!Set.of("empty-dir", "configmap", "downward-api").contains(pod.group(1))) {
                expose(
                        (pod.group(1).matches("secret|projected") ? Kind.SECRET_MOUNT : Kind.SHARED_VOLUME)
                                .key(pod.group(2)),
                        mount,
                        seen);
            }
        } else if (mount.type().equals("tmpfs")
                && mount.root().equals("/")
                && HOST_RUN.matcher(point).matches()) {
            expose(Kind.RUNTIME_SOCKET.key(point), mount, seen);
        } else if (NETWORK_FILESYSTEMS.contains(mount.type())) {
            expose(Kind.SHARED_VOLUME.key(point), mount, seen);
        } else if (mount.type().equals("tmpfs")
                && mount.root().equals("/")
                && Boolean.TRUE.equals(mount.readOnly())
                && point.contains("secret")) {
            expose(Kind.SECRET_MOUNT.key(point), mount, seen);
        } else {
            return false;
        }
        return true;
    }

    private static boolean isFromHost(Line mount) {
        if (RUNTIME_FILES.contains(mount.point()) || mount.root().contains("/userdata/")) {
            return false;
        }
        if (mount.type().equals("tmpfs") || mount.type().equals("ramfs")) {
            return mount.root().length() > 1 && !PLAIN_DEVICES.contains(mount.root());
        }
        if (mount.type().equals("proc") || mount.type().equals("sysfs")) {
            return !PosixPaths.isWithin(mount.point(), "/proc") && !PosixPaths.isWithin(mount.point(), "/sys");
        }
        return !KERNEL_FILESYSTEMS.contains(mount.type());
    }

    /** Part of a folder that is already listed, with no sign that it is writable or comes from elsewhere. */
    private static boolean addsNothing(Line mount, Map<String, Line> fromHost) {
        if (!mount.root().isEmpty()
                || Boolean.FALSE.equals(mount.readOnly())
                || HostPaths.holdsCredentials(PosixPaths.baseName(mount.point()))) {
            return false;
        }
        String folder = mount.point();
        for (int depth = 0; depth < Limits.NESTING && folder.lastIndexOf('/') > 0; depth++) {
            folder = folder.substring(0, folder.lastIndexOf('/'));
            if (fromHost.containsKey(folder)) {
                return true;
            }
        }
        return false;
    }

    private static void observeHostPath(Line mount, Observations seen) {
        expose(Kind.HOST_PATH.key(mount.point()), mount, seen);
        if (mount.type().equals("tmpfs") && HostPaths.holdsRuntimeSocket("/run" + mount.root())) {
            expose(Kind.RUNTIME_SOCKET.key(mount.point()), mount, seen);
        }
        if (HostPaths.holdsCredentials(mount.point()) || HostPaths.holdsCredentials(mount.root())) {
            expose(Kind.SECRET_MOUNT.key(mount.point()), mount, seen);
        }
        if (mount.shared()) {
            expose(Kind.MOUNT_PROPAGATION.key(mount.point()), mount, seen);
        }
    }

    private static void expose(InterfaceKey key, Line mount, Observations seen) {
        String access = mount.readOnly() == null ? "" : mount.readOnly() ? ", read-only" : ", writable";
        String root = mount.root().length() > 1 ? "from " + mount.root() + " within" : "from";
        seen.exposeAt(
                key,
                mount.point(),
                mount.readOnly(),
                mount.place(),
                "Mounted at %s%s, %s a filesystem of type %s. Its path on the host is not known from inside."
                        .formatted(mount.point(), access, root, mount.type()));
    }
}
