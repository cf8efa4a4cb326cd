package app.metes.formats.config.check;

import app.metes.formats.config.sandbox.Engine;
import app.metes.formats.config.sandbox.Flag;
import app.metes.formats.config.sandbox.Mount;
import app.metes.formats.config.sandbox.Sandbox;
import app.metes.model.PosixPaths;
import app.metes.model.catalogue.HostPaths;
import app.metes.model.catalogue.InterfaceKey;
import app.metes.model.catalogue.Kind;
import app.metes.model.fact.Observation.Basis;
import app.metes.model.fact.State;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** The interfaces that mounts open. */
final class MountCheck {
    private static final String TOKEN_FOLDER = "/run/secrets/kubernetes.io/serviceaccount";
    private static final Map<Kind, String> NONE = Map.of(
            Kind.RUNTIME_SOCKET, "No runtime socket is mounted, nor a folder that holds one.",
            Kind.HOST_SERVICE_SOCKET, "No socket of a host service is mounted.",
            Kind.HOST_PATH, "No host file or folder is mounted.",
            Kind.HOST_DEVICE, "No host device is passed in.",
            Kind.MOUNT_PROPAGATION, "No mount propagates to the host.",
            Kind.SHARED_VOLUME, "No volume is shared or outlives it.",
            Kind.SECRET_MOUNT, "No secret or known credentials folder is mounted.");

    private MountCheck() {}

    static void run(Sandbox sandbox, Statements statements) {
        for (Mount mount : sandbox.mounts().items()) {
            if (mount.propagates() && sandbox.mapsUsers()) {
                sandbox.mayExpose(
                        Set.of(Kind.MOUNT_PROPAGATION),
                        mount.origin(),
                        "The mount is shared, but the kernel normally stops that at a user namespace.");
            }
            for (InterfaceKey key : keys(mount, sandbox)) {
                statements.add(
                        new Statement(key, State.EXPOSED, Basis.SETTING, mount.origin(), detail(key, mount), mount));
            }
            if (mount.inside() != null
                    && mount.inside().endsWith(TOKEN_FOLDER)
                    && sandbox.engine() != Engine.POD_CONTAINER) {
                statements.exposed(
                        Kind.CLUSTER_API.key(), Basis.SETTING, mount.origin(), Flag.CLUSTER_TOKEN.describe(true));
            }
            if (mount.type() == Mount.Type.HOST_PATH) {
                doubtContents(sandbox, mount);
                MountedChannels.doubt(sandbox, mount);

            } else if (mount.type() == Mount.Type.VOLUME) {
                doubtSharedSocket(sandbox, mount);
            }
        }
        sandbox.targets(Kind.MOUNT_PROPAGATION)
                .items()
                .forEach(volume -> statements.exposed(Kind.MOUNT_PROPAGATION, volume));
        NONE.forEach((kind, none) -> statements.otherwise(kind, sandbox.mounts(), none));
    }

    private static List<InterfaceKey> keys(Mount mount, Sandbox sandbox) {
        List<InterfaceKey> keys = new ArrayList<>(
                switch (mount.type()) {
                    case HOST_PATH -> HostPaths.interfacesOf(mount.source());
                    case VOLUME -> List.of(Kind.SHARED_VOLUME.key(mount.source()));
                    case SECRET -> List.of(Kind.SECRET_MOUNT.key(mount.source()));
                });
        if (mount.type() == Mount.Type.HOST_PATH
                && HostPaths.isSocket(mount.source())
                && mount.inside() != null
                && HostPaths.isSocket(mount.inside())
                && HostPaths.holdsRuntimeSocket(mount.inside())) {
            // Whatever it is called on the host, the workload is meant to use it as the runtime's socket.
            keys = new ArrayList<>(List.of(Kind.RUNTIME_SOCKET.key(mount.source())));
        }
        if (mount.propagates() && !sandbox.mapsUsers()) {
            keys.add(Kind.MOUNT_PROPAGATION.key(mount.source()));
        }
        return keys;
    }

    private static void doubtContents(Sandbox sandbox, Mount mount) {
        String path = PosixPaths.normalise(mount.source());
        String inside = Objects.requireNonNullElse(mount.inside(), "");
        if (Set.of("/", "/proc", "/sys").contains(path)) {
            sandbox.mayExpose(
                    Set.of(Kind.PROC_UNMASKED),
                    mount.origin(),
                    "The host's " + path + " is mounted, and the masks do not cover it.");
        }
        // Where the host's root is the sandbox's too, the reader knows whether a new /proc covers the host's.
        if (path.equals("/proc") || (path.equals("/") && !inside.equals("/"))) {
            sandbox.mayExpose(
                    Set.of(Kind.HOST_PID),
                    mount.origin(),
                    "The host's " + path + " is mounted, and shows the host's processes.");
        }
        if (path.equals("/") || path.equals("/dev")) {
            sandbox.mayExpose(
                    Set.of(Kind.GPU, Kind.HOST_DEVICE),
                    mount.origin(),
                    path + " is mounted, and holds the host's devices.");
        }
        if (HostPaths.mayHoldCredentials(path)) {
            sandbox.mayExpose(
                    Set.of(Kind.SECRET_MOUNT), mount.origin(), path + " is mounted, and may hold credentials.");
        }
        if (HostPaths.mayHoldServiceSocket(path)) {
            sandbox.mayExpose(
                    Set.of(Kind.HOST_SERVICE_SOCKET),
                    mount.origin(),
                    path + " is mounted, and may hold sockets of host services.");
        }
        boolean runtimeFolderInside =
                !HostPaths.isSocket(inside) && inside.contains("run") && HostPaths.holdsRuntimeSocket(inside);
        if (HostPaths.mayHoldRuntimeSocket(path) || (runtimeFolderInside && !HostPaths.holdsRuntimeSocket(path))) {
            sandbox.mayExpose(
                    Set.of(Kind.RUNTIME_SOCKET),
                    mount.origin(),
                    path + " is mounted, and may hold a runtime's socket.");
        }
        if (HostPaths.isSocket(inside) && !HostPaths.isSocket(path)) {
            Kind kind = HostPaths.holdsRuntimeSocket(inside) ? Kind.RUNTIME_SOCKET : Kind.HOST_SERVICE_SOCKET;
            sandbox.mayExpose(
                    Set.of(kind), mount.origin(), path + " is mounted where a socket belongs, at " + inside + ".");
        }
    }

    /** This is how a Docker-in-Docker neighbour hands over its socket. */
    private static void doubtSharedSocket(Sandbox sandbox, Mount volume) {
        String inside = Objects.requireNonNullElse(volume.inside(), "");
        if (inside.contains("run") && HostPaths.holdsRuntimeSocket(inside)) {
            sandbox.mayExpose(
                    Set.of(Kind.RUNTIME_SOCKET),
                    volume.origin(),
                    "The volume " + volume.source() + " is mounted at " + inside
                            + ", where a runtime's socket belongs.");
        }
    }

    private static String detail(InterfaceKey key, Mount mount) {
        if (key.is(Kind.MOUNT_PROPAGATION)) {
            return "Mounts made under " + Objects.requireNonNullElse(mount.inside(), "it") + " reach the host.";
        }
        String access = mount.readOnly() ? "read-only" : "writable";
        String where = mount.inside() == null ? "" : "Mounted at " + mount.inside() + ", " + access + ". ";
        boolean socket = key.is(Kind.RUNTIME_SOCKET) || key.is(Kind.HOST_SERVICE_SOCKET);
        String meaning = "";
        if (socket && !HostPaths.isSocket(mount.source())) {
            meaning = "This folder normally holds "
                    + (key.is(Kind.RUNTIME_SOCKET) ? "a runtime's socket. " : "sockets of host services. ");
        } else if (socket && mount.readOnly()) {
            meaning = "A read-only mount does not limit what a socket accepts. ";
        }
        String detail = (where + meaning + mount.remark()).strip();
        return detail.isEmpty() ? "Mounted, " + access + "." : detail;
    }
}
