package app.metes.formats.config.sandbox;

import app.metes.model.catalogue.Kind;
import java.util.Map;

/** A setting that is on or off. On is the exposed side. */
public enum Flag {
    PRIVILEGED(Kind.PRIVILEGED, "Runs privileged.", "Not privileged."),
    HOST_PROCESS(Kind.HOST_PROCESS, "Runs as a process of the Windows host.", "Not a Windows host process."),
    HOST_PID(Kind.HOST_PID, "Shares the host's process namespace.", "Does not share the host's processes."),
    HOST_NETWORK(Kind.HOST_NETWORK, "Shares the host's network namespace.", "Does not share the host's network."),
    HOST_IPC(Kind.HOST_IPC, "Shares the host's IPC namespace.", "Does not share the host's IPC namespace."),
    HOST_UTS(Kind.HOST_UTS, "Shares the host's name and UTS namespace.", "Does not share the host's UTS namespace."),
    HOST_CGROUP(Kind.HOST_CGROUP, "Shares the host's cgroup namespace.", "Has its own cgroup namespace."),
    HOST_USERS(
            Kind.HOST_USERS,
            "No user namespace is set, so its user ids are the host's.",
            "A user namespace separates its ids from the host's."),
    PROC_UNMASKED(Kind.PROC_UNMASKED, "The masks over /proc and /sys are removed.", "/proc and /sys are masked."),
    GPU(Kind.GPU, "A GPU is attached, with the host's driver.", "No GPU is attached."),
    ROOT_USER(Kind.ROOT_USER, "No user is set, so nothing keeps it from running as root.", "Does not run as root."),
    NEW_PRIVILEGES(
            Kind.PRIVILEGE_ESCALATION,
            "no_new_privs is not set, so a setuid program can raise its privilege.",
            "no_new_privs is set."),
    NESTED_NAMESPACES(Kind.NESTED_NAMESPACES, "It may create user namespaces.", "It cannot create user namespaces."),
    APPARMOR_OFF(
            Kind.APPARMOR_UNCONFINED,
            "AppArmor is switched off for it.",
            "Nothing switches AppArmor off; it applies if the host runs it."),
    SELINUX_OFF(
            Kind.SELINUX_UNCONFINED,
            "SELinux separation is switched off for it.",
            "Nothing switches SELinux off; it applies if the host runs it."),
    UNCONFINED_MONITOR(Kind.UNCONFINED_MONITOR, "The isolation layer runs unconfined.", "The layer is confined."),
    WRITABLE_ROOT(Kind.WRITABLE_ROOT, "The root filesystem is writable.", "The root filesystem is read-only."),
    CLUSTER_TOKEN(Kind.CLUSTER_API, "A service-account token is mounted.", "No service-account token is mounted."),
    KUBELET(Kind.KUBELET_API, "The node's kubelet can be reached.", "The node's kubelet cannot be reached."),
    METADATA(Kind.CLOUD_METADATA, "The metadata service can be reached.", "The metadata service cannot be reached."),
    OPEN_EGRESS(
            Kind.OPEN_EGRESS,
            "It has a network, and nothing here denies outbound traffic.",
            "Outbound traffic is denied by default."),
    DNS(Kind.DNS, "It can query a resolver for outside names.", "It can reach no resolver."),
    UNLIMITED_MEMORY(Kind.NO_RESOURCE_LIMIT, "Memory is unlimited.", "Memory is limited."),
    UNLIMITED_PROCESSES(Kind.NO_RESOURCE_LIMIT, "The number of processes is unlimited.", "Processes are limited.");

    /** By the OCI's names for the namespaces. */
    public static final Map<String, Flag> HOST_NAMESPACES = Map.of(
            "pid",
            HOST_PID,
            "network",
            HOST_NETWORK,
            "ipc",
            HOST_IPC,
            "uts",
            HOST_UTS,
            "cgroup",
            HOST_CGROUP,
            "user",
            HOST_USERS);

    private final Kind kind;
    private final String whenOn;
    private final String whenOff;

    Flag(Kind kind, String whenOn, String whenOff) {
        this.kind = kind;
        this.whenOn = whenOn;
        this.whenOff = whenOff;
    }

    public Kind kind() {
        return kind;
    }

    public String describe(boolean on) {
        return on ? whenOn : whenOff;
    }
}
