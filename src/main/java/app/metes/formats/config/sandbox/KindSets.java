package app.metes.formats.config.sandbox;

import app.metes.model.catalogue.Kind;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Groups of kinds that stand or fall together. */
public final class KindSets {
    public static final Set<Kind> EVERYTHING = Set.of(Kind.values());

    /** What a mount of an unknown host path may be. */
    public static final Set<Kind> HOST_MOUNTS =
            Set.of(Kind.RUNTIME_SOCKET, Kind.HOST_SERVICE_SOCKET, Kind.HOST_PATH, Kind.HOST_DEVICE, Kind.SECRET_MOUNT);

    public static final Set<Kind> MOUNTS = union(HOST_MOUNTS, Set.of(Kind.MOUNT_PROPAGATION, Kind.SHARED_VOLUME));
    public static final Set<Kind> VARIABLES = Set.of(Kind.SECRET_ENV, Kind.PROXY, Kind.RUNTIME_API, Kind.MODEL_ADDRESS);
    public static final Set<Kind> CAPABILITIES = Set.of(Kind.CAPABILITY, Kind.DEFAULT_CAPABILITIES);
    public static final Set<Kind> SECCOMP =
            Set.of(Kind.SECCOMP_UNCONFINED, Kind.SENSITIVE_SYSCALL, Kind.NESTED_NAMESPACES);
    public static final Set<Kind> CONFINEMENT =
            union(SECCOMP, Set.of(Kind.APPARMOR_UNCONFINED, Kind.SELINUX_UNCONFINED, Kind.PROC_UNMASKED));
    public static final Set<Kind> PRIVILEGED =
            union(union(CONFINEMENT, CAPABILITIES), Set.of(Kind.PRIVILEGED, Kind.HOST_DEVICE));
    public static final Set<Kind> EGRESS =
            Set.of(Kind.OPEN_EGRESS, Kind.ALLOWED_DESTINATION, Kind.DNS, Kind.CLOUD_METADATA);
    public static final Set<Kind> NETWORK = union(EGRESS, Set.of(Kind.HOST_NETWORK, Kind.PEER_NETWORK));
    public static final Set<Kind> KERNEL = Set.of(Kind.SHARED_KERNEL, Kind.ISOLATION_LAYER);

    /** What a device plug-in or a hook may add to a container. */
    public static final Set<Kind> INJECTED = union(union(HOST_MOUNTS, VARIABLES), Set.of(Kind.GPU, Kind.HOST_COMMAND));

    /** These depend on what happens around the sandbox, which its configuration never shows. */
    public static final Set<Kind> SURROUNDINGS =
            Set.of(Kind.LINK_TRAVERSAL, Kind.REUSED_ENVIRONMENT, Kind.RESIDUAL_STATE, Kind.AUDIT_GAP);

    /** What a pod settles for all its containers, on any runtime. */
    static final Set<Kind> SHARED_IN_POD = union(
            union(union(NETWORK, KERNEL), SURROUNDINGS),
            Set.of(
                    Kind.HOST_GATEWAY,
                    Kind.HOST_PID,
                    Kind.SHARED_PROCESSES,
                    Kind.HOST_IPC,
                    Kind.HOST_UTS,
                    Kind.HOST_USERS,
                    Kind.HOST_PORT,
                    Kind.UNSAFE_SYSCTL));

    static final Set<Kind> PER_CONTAINER = union(
            union(union(MOUNTS, VARIABLES), PRIVILEGED),
            Set.of(
                    Kind.HOST_COMMAND,
                    Kind.HOST_CGROUP,
                    Kind.GPU,
                    Kind.ROOT_USER,
                    Kind.PRIVILEGE_ESCALATION,
                    Kind.WRITABLE_ROOT,
                    Kind.NO_RESOURCE_LIMIT));

    static final Set<Kind> CLUSTER = Set.of(Kind.CLUSTER_API, Kind.CLUSTER_RIGHT, Kind.KUBELET_API);

    static final Set<Kind> LINUX_ONLY = union(
            union(CONFINEMENT, CAPABILITIES),
            Set.of(
                    Kind.HOST_CGROUP,
                    Kind.HOST_USERS,
                    Kind.HOST_UTS,
                    Kind.MOUNT_PROPAGATION,
                    Kind.PRIVILEGE_ESCALATION,
                    Kind.UNSAFE_SYSCTL));

    private KindSets() {}

    public static Set<Kind> union(Set<Kind> some, Set<Kind> others) {
        return Stream.concat(some.stream(), others.stream()).collect(Collectors.toUnmodifiableSet());
    }
}
