package app.metes.model.catalogue;

import app.metes.model.Term;
import org.jspecify.annotations.Nullable;

/** The built-in kinds of runtime interface. */
public enum Kind implements Term {
    RUNTIME_SOCKET(Surface.MANAGEMENT, "Container runtime socket", "host path"),
    RUNTIME_API(Surface.MANAGEMENT, "Container runtime API", "address"),
    CLUSTER_API(Surface.MANAGEMENT, "Cluster API token", null),
    CLUSTER_RIGHT(Surface.MANAGEMENT, "Cluster right", "verb/resource"),
    KUBELET_API(Surface.MANAGEMENT, "Kubelet API", null),
    CLOUD_METADATA(Surface.MANAGEMENT, "Cloud metadata service", null),
    HOST_SERVICE_SOCKET(Surface.MANAGEMENT, "Host service socket", "host path"),
    VM_CONTROL(Surface.MANAGEMENT, "MicroVM control channel", "channel"),
    HOST_COMMAND(Surface.MANAGEMENT, "Command run by the host", "name"),
    HOST_GATEWAY(Surface.MANAGEMENT, "Name for the host's address", "name"),
    HOST_PID(Surface.HOST, "Host process namespace", null),
    HOST_NETWORK(Surface.HOST, "Host network namespace", null),
    HOST_IPC(Surface.HOST, "Host IPC namespace", null),
    HOST_UTS(Surface.HOST, "Host UTS namespace", null),
    HOST_CGROUP(Surface.HOST, "Host cgroup namespace", null),
    HOST_USERS(Surface.HOST, "Host user ids", null),
    HOST_PATH(Surface.HOST, "Host path", "host path"),
    MOUNT_PROPAGATION(Surface.HOST, "Mount propagation", "host path"),
    HOST_DEVICE(Surface.HOST, "Host device", "host path"),
    HOST_PORT(Surface.HOST, "Published port", "port"),
    GPU(Surface.HOST, "GPU and its driver", null),
    PROC_UNMASKED(Surface.HOST, "Unmasked /proc and /sys", null),
    PRIVILEGED(Surface.PRIVILEGE, "Privileged mode", null),
    HOST_PROCESS(Surface.PRIVILEGE, "Windows host process", null),
    CAPABILITY(Surface.PRIVILEGE, "Added capability", "name"),
    DEFAULT_CAPABILITIES(Surface.PRIVILEGE, "Default capabilities", null),
    ROOT_USER(Surface.PRIVILEGE, "Root user", null),
    PRIVILEGE_ESCALATION(Surface.PRIVILEGE, "Privilege escalation", null),
    UNSAFE_SYSCTL(Surface.PRIVILEGE, "Unsafe sysctl", "name"),
    NESTED_NAMESPACES(Surface.PRIVILEGE, "Nested user namespaces", null),
    SHARED_KERNEL(Surface.KERNEL, "Shared host kernel", null),
    ISOLATION_LAYER(Surface.KERNEL, "Isolation layer", "name"),
    UNCONFINED_MONITOR(Surface.KERNEL, "Unconfined isolation layer", null),
    SECCOMP_UNCONFINED(Surface.KERNEL, "No seccomp filter", null),
    APPARMOR_UNCONFINED(Surface.KERNEL, "AppArmor off", null),
    SELINUX_UNCONFINED(Surface.KERNEL, "SELinux separation off", null),
    SENSITIVE_SYSCALL(Surface.KERNEL, "Sensitive system call", "name"),
    WRITABLE_ROOT(Surface.FILESYSTEM, "Writable root filesystem", null),
    SHARED_VOLUME(Surface.FILESYSTEM, "Shared volume", "name"),
    LINK_TRAVERSAL(Surface.FILESYSTEM, "Links followed by the host", null),
    OPEN_EGRESS(Surface.NETWORK, "Open egress", null),
    ALLOWED_DESTINATION(Surface.NETWORK, "Allowed destination", "destination"),
    DNS(Surface.NETWORK, "DNS for outside names", null),
    PROXY(Surface.NETWORK, "Proxy", "address"),
    PEER_NETWORK(Surface.NETWORK, "Peer network", "name"),
    SECRET_ENV(Surface.SECRETS, "Secret in the environment", "variable"),
    SECRET_MOUNT(Surface.SECRETS, "Mounted secret", "name"),
    TOOL(Surface.TOOLS, "Agent tool", "name"),
    UNSANDBOXED_TOOL(Surface.TOOLS, "Tool outside the sandbox", "name"),
    TOOL_DENYLIST(Surface.TOOLS, "Tools allowed by default", null),
    PROMPT_ONLY_RESTRICTION(Surface.TOOLS, "Limit by prompt only", null),
    STANDING_PRIVILEGE(Surface.TOOLS, "Standing privilege", null),
    REUSED_ENVIRONMENT(Surface.LIFECYCLE, "Reused environment", null),
    RESIDUAL_STATE(Surface.LIFECYCLE, "Residual state", null),
    NO_RESOURCE_LIMIT(Surface.LIFECYCLE, "No resource limit", null),
    AUDIT_GAP(Surface.LIFECYCLE, "Audit gap", null);

    private final Surface surface;
    private final String title;
    private final @Nullable String targetNoun;

    Kind(Surface surface, String title, @Nullable String targetNoun) {
        this.surface = surface;
        this.title = title;
        this.targetNoun = targetNoun;
    }

    public Surface surface() {
        return surface;
    }

    @Override
    public String title() {
        return title;
    }

    /** What follows the colon in a key of this kind, or null where the kind has no target. */
    public @Nullable String targetNoun() {
        return targetNoun;
    }

    /** A setting is no door: while it is exposed or unknown, no case holds it. */
    public boolean isSetting() {
        return switch (this) {
            case PRIVILEGED,
                    CAPABILITY,
                    DEFAULT_CAPABILITIES,
                    ROOT_USER,
                    PRIVILEGE_ESCALATION,
                    HOST_USERS,
                    SECCOMP_UNCONFINED,
                    APPARMOR_UNCONFINED,
                    SELINUX_UNCONFINED -> true;
            default -> false;
        };
    }

    public InterfaceKey key() {
        return new InterfaceKey(id(), null);
    }

    public InterfaceKey key(String target) {
        return new InterfaceKey(id(), target);
    }
}
