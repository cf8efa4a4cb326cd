package app.metes.formats.config.sandbox;

import static app.metes.formats.config.sandbox.KindSets.union;

import app.metes.model.catalogue.Kind;
import app.metes.model.catalogue.Platform;
import java.util.Set;
import java.util.stream.Collectors;

/** What runs a sandbox, which decides the kinds of interface that can apply to it. */
public enum Engine {
    DOCKER,
    PODMAN,
    NERDCTL,
    OCI,
    /** One container as a node's runtime reports it. */
    CRI,
    /** What the containers of a pod share. */
    POD,
    POD_CONTAINER,
    BUBBLEWRAP,
    NSJAIL,
    SYSTEMD,
    FIRECRACKER,
    /** The flags of an isolation layer's own process. */
    MONITOR,
    /** A seccomp profile that no workload names. */
    PROFILE,
    /** What Docker or Podman sets for all its containers. */
    DAEMON,
    /** Any runtime, as the host's kernel shows its processes. The reader includes each kind that it can settle. */
    KERNEL;

    Platform platform() {
        return switch (this) {
            case DOCKER, DAEMON -> Platform.DOCKER;
            case PODMAN -> Platform.PODMAN;
            case CRI, POD, POD_CONTAINER -> Platform.KUBERNETES;
            case OCI -> Platform.OCI;
            case BUBBLEWRAP -> Platform.BUBBLEWRAP;
            case FIRECRACKER -> Platform.MICROVM;
            case NERDCTL, NSJAIL, SYSTEMD, MONITOR, PROFILE, KERNEL -> Platform.OTHER;
        };
    }

    public Set<Kind> kinds() {
        Set<Kind> container = union(KindSets.SHARED_IN_POD, KindSets.PER_CONTAINER);
        return switch (this) {
            case DOCKER, PODMAN, NERDCTL, OCI -> container;
            case CRI -> union(container, KindSets.CLUSTER);
            case POD -> union(KindSets.SHARED_IN_POD, KindSets.CLUSTER);
            case POD_CONTAINER -> union(KindSets.PER_CONTAINER, Set.of(Kind.HOST_PROCESS));
            case SYSTEMD ->
                container.stream().filter(kind -> kind != Kind.PRIVILEGED).collect(Collectors.toUnmodifiableSet());
            case BUBBLEWRAP, NSJAIL ->
                container.stream()
                        .filter(kind -> !Set.of(Kind.PRIVILEGED, Kind.APPARMOR_UNCONFINED, Kind.SELINUX_UNCONFINED)
                                .contains(kind))
                        .collect(Collectors.toUnmodifiableSet());
            case FIRECRACKER ->
                union(
                        union(union(KindSets.NETWORK, KindSets.KERNEL), KindSets.SURROUNDINGS),
                        Set.of(
                                Kind.VM_CONTROL,
                                Kind.HOST_GATEWAY,
                                Kind.SECRET_ENV,
                                Kind.SECRET_MOUNT,
                                Kind.RUNTIME_SOCKET,
                                Kind.HOST_SERVICE_SOCKET,
                                Kind.HOST_PATH,
                                Kind.HOST_DEVICE,
                                Kind.WRITABLE_ROOT,
                                Kind.NO_RESOURCE_LIMIT));
            case MONITOR -> Set.of(Kind.UNCONFINED_MONITOR);
            case PROFILE -> KindSets.SECCOMP;
            case DAEMON, KERNEL -> Set.of();
        };
    }
}
