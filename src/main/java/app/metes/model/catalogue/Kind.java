package app.metes.model.catalogue;

import app.metes.model.Term;

/** The built-in kinds of runtime interface. All that the rules know of a kind is in its row. */
public enum Kind implements Term {
    // spotless:off
    RUNTIME_SOCKET("Container runtime socket",       Surface.MANAGEMENT, Role.DOOR,    Protection.HOST,    Reach.HOST,    TargetType.PATH,        Aim.SOCKET,           Habitat.ANYWHERE),
    RUNTIME_API("Container runtime API",             Surface.MANAGEMENT, Role.DOOR,    Protection.HOST,    Reach.HOST,    TargetType.ADDRESS,     Aim.NAMED_ADDRESS,    Habitat.PROCESS),
    CLUSTER_API("Cluster API token",                 Surface.MANAGEMENT, Role.DOOR,    Protection.HOST,    Reach.CLUSTER, TargetType.NONE,        Aim.API,              Habitat.POD),
    CLUSTER_RIGHT("Cluster right",                   Surface.MANAGEMENT, Role.DOOR,    Protection.HOST,    Reach.CLUSTER, TargetType.RIGHT,       Aim.THAT_RIGHT,       Habitat.POD),
    KUBELET_API("Kubelet API",                       Surface.MANAGEMENT, Role.DOOR,    Protection.HOST,    Reach.CLUSTER, TargetType.NONE,        Aim.KUBELET_ADDRESS,  Habitat.POD),
    CLOUD_METADATA("Cloud metadata service",         Surface.MANAGEMENT, Role.DOOR,    Protection.HOST,    Reach.CLUSTER, TargetType.NONE,        Aim.METADATA_ADDRESS, Habitat.ANYWHERE),
    HOST_SERVICE_SOCKET("Host service socket",       Surface.MANAGEMENT, Role.DOOR,    Protection.HOST,    Reach.HOST,    TargetType.PATH,        Aim.SOCKET,           Habitat.ANYWHERE),
    VM_CONTROL("MicroVM control channel",            Surface.MANAGEMENT, Role.DOOR,    Protection.HOST,    Reach.HOST,    TargetType.LABEL,       Aim.SERVICE,          Habitat.MICROVM),
    HOST_COMMAND("Command run by the host",          Surface.MANAGEMENT, Role.DOOR,    Protection.HOST,    Reach.HOST,    TargetType.NAME,        Aim.BY_HAND,          Habitat.PROCESS),
    HOST_GATEWAY("Host's own address",               Surface.MANAGEMENT, Role.DOOR,    Protection.HOST,    Reach.NETWORK, TargetType.ADDRESS,     Aim.HOST_ADDRESS,     Habitat.ANYWHERE),
    HOST_PID("Host process namespace",               Surface.HOST,       Role.DOOR,    Protection.HOST,    Reach.HOST,    TargetType.NONE,        Aim.OTHER_PROCESS,    Habitat.PROCESS),
    HOST_NETWORK("Host network namespace",           Surface.HOST,       Role.DOOR,    Protection.HOST,    Reach.HOST,    TargetType.NONE,        Aim.SERVICE,          Habitat.ANYWHERE),
    HOST_IPC("Host IPC namespace",                   Surface.HOST,       Role.DOOR,    Protection.HOST,    Reach.DATA,    TargetType.NONE,        Aim.SHARED_MEMORY,    Habitat.PROCESS),
    HOST_UTS("Host UTS namespace",                   Surface.HOST,       Role.DEFENCE, Protection.HOST,    Reach.LAYER,   TargetType.NONE,        Aim.BY_HAND,          Habitat.NAMESPACES),
    HOST_CGROUP("Host cgroup namespace",             Surface.HOST,       Role.DEFENCE, Protection.HOST,    Reach.LAYER,   TargetType.NONE,        Aim.KERNEL_FILE,      Habitat.NAMESPACES),
    HOST_USERS("Host user ids",                      Surface.HOST,       Role.DEFENCE, Protection.HOST,    Reach.LAYER,   TargetType.NONE,        Aim.SETTING,          Habitat.NAMESPACES),
    HOST_PATH("Host path",                           Surface.HOST,       Role.DOOR,    Protection.FILES,   Reach.HOST,    TargetType.PATH,        Aim.MOUNT,            Habitat.ANYWHERE),
    MOUNT_PROPAGATION("Mount propagation",           Surface.HOST,       Role.DOOR,    Protection.HOST,    Reach.HOST,    TargetType.PATH,        Aim.BY_HAND,          Habitat.NAMESPACES),
    HOST_DEVICE("Host device",                       Surface.HOST,       Role.DOOR,    Protection.HOST,    Reach.HOST,    TargetType.PATH,        Aim.MOUNT,            Habitat.ANYWHERE),
    HOST_PORT("Published port",                      Surface.HOST,       Role.DOOR,    Protection.NETWORK, Reach.NETWORK, TargetType.PORT,        Aim.BY_HAND,          Habitat.NAMESPACES),
    GPU("GPU and its driver",                        Surface.HOST,       Role.POWER,   Protection.HOST,    Reach.LAYER,   TargetType.NONE,        Aim.SETTING,          Habitat.NAMESPACES),
    PROC_UNMASKED("Unmasked /proc and /sys",         Surface.HOST,       Role.DOOR,    Protection.HOST,    Reach.HOST,    TargetType.NONE,        Aim.KERNEL_FILE,      Habitat.NAMESPACES),
    PRIVILEGED("Privileged mode",                    Surface.PRIVILEGE,  Role.POWER,   Protection.HOST,    Reach.HOST,    TargetType.NONE,        Aim.SETTING,          Habitat.CONTAINER),
    HOST_PROCESS("Windows host process",             Surface.PRIVILEGE,  Role.POWER,   Protection.HOST,    Reach.HOST,    TargetType.NONE,        Aim.SETTING,          Habitat.POD),
    CAPABILITY("Added capability",                   Surface.PRIVILEGE,  Role.POWER,   Protection.HOST,    Reach.HOST,    TargetType.CAPABILITY,  Aim.SETTING,          Habitat.NAMESPACES),
    DEFAULT_CAPABILITIES("Default capabilities",     Surface.PRIVILEGE,  Role.POWER,   Protection.HOST,    Reach.LAYER,   TargetType.NONE,        Aim.SETTING,          Habitat.NAMESPACES),
    ROOT_USER("Root user",                           Surface.PRIVILEGE,  Role.POWER,   Protection.HOST,    Reach.LAYER,   TargetType.NONE,        Aim.SETTING,          Habitat.PROCESS),
    PRIVILEGE_ESCALATION("Privilege escalation",     Surface.PRIVILEGE,  Role.POWER,   Protection.HOST,    Reach.LAYER,   TargetType.NONE,        Aim.SETTING,          Habitat.PROCESS),
    UNSAFE_SYSCTL("Unsafe sysctl",                   Surface.PRIVILEGE,  Role.POWER,   Protection.HOST,    Reach.LAYER,   TargetType.NAME,        Aim.SETTING,          Habitat.NAMESPACES),
    NESTED_NAMESPACES("Nested user namespaces",      Surface.PRIVILEGE,  Role.DEFENCE, Protection.HOST,    Reach.LAYER,   TargetType.NONE,        Aim.BY_HAND,          Habitat.NAMESPACES),
    SHARED_KERNEL("Shared host kernel",              Surface.KERNEL,     Role.ASSUMED, Protection.HOST,    Reach.LAYER,   TargetType.NONE,        Aim.BY_HAND,          Habitat.ANYWHERE),
    ISOLATION_LAYER("Isolation layer",               Surface.KERNEL,     Role.ASSUMED, Protection.HOST,    Reach.LAYER,   TargetType.NAME,        Aim.BY_HAND,          Habitat.ANYWHERE),
    UNCONFINED_MONITOR("Unconfined isolation layer", Surface.KERNEL,     Role.POWER,   Protection.HOST,    Reach.LAYER,   TargetType.NONE,        Aim.SETTING,          Habitat.MICROVM),
    SECCOMP_UNCONFINED("No seccomp filter",          Surface.KERNEL,     Role.POWER,   Protection.HOST,    Reach.LAYER,   TargetType.NONE,        Aim.SETTING,          Habitat.NAMESPACES),
    APPARMOR_UNCONFINED("AppArmor off",              Surface.KERNEL,     Role.DEFENCE, Protection.HOST,    Reach.LAYER,   TargetType.NONE,        Aim.SETTING,          Habitat.CONTAINER),
    SELINUX_UNCONFINED("SELinux separation off",     Surface.KERNEL,     Role.DEFENCE, Protection.HOST,    Reach.LAYER,   TargetType.NONE,        Aim.SETTING,          Habitat.CONTAINER),
    SENSITIVE_SYSCALL("Sensitive system call",       Surface.KERNEL,     Role.DEFENCE, Protection.HOST,    Reach.LAYER,   TargetType.NAME,        Aim.BY_HAND,          Habitat.NAMESPACES),
    WRITABLE_ROOT("Writable root filesystem",        Surface.FILESYSTEM, Role.DEFENCE, Protection.FILES,   Reach.LAYER,   TargetType.NONE,        Aim.ROOT_FILESYSTEM,  Habitat.ANYWHERE),
    SHARED_VOLUME("Shared volume",                   Surface.FILESYSTEM, Role.DOOR,    Protection.FILES,   Reach.DATA,    TargetType.NAME,        Aim.MOUNT,            Habitat.NAMESPACES),
    LINK_TRAVERSAL("Links followed by the host",     Surface.FILESYSTEM, Role.DOOR,    Protection.HOST,    Reach.HOST,    TargetType.NONE,        Aim.LEFT_LINK,        Habitat.ANYWHERE),
    OPEN_EGRESS("Open egress",                       Surface.NETWORK,    Role.DOOR,    Protection.NETWORK, Reach.NETWORK, TargetType.NONE,        Aim.OUTSIDE_ADDRESS,  Habitat.ANYWHERE),
    ALLOWED_DESTINATION("Allowed destination",       Surface.NETWORK,    Role.DOOR,    Protection.NETWORK, Reach.NETWORK, TargetType.DESTINATION, Aim.NAMED_ADDRESS,    Habitat.ANYWHERE),
    DNS("DNS for outside names",                     Surface.NETWORK,    Role.DOOR,    Protection.NETWORK, Reach.NETWORK, TargetType.NONE,        Aim.HOST_NAME,        Habitat.ANYWHERE),
    PROXY("Proxy",                                   Surface.NETWORK,    Role.DOOR,    Protection.NETWORK, Reach.NETWORK, TargetType.ADDRESS,     Aim.SERVICE,          Habitat.PROCESS),
    PEER_NETWORK("Peer network",                     Surface.NETWORK,    Role.DOOR,    Protection.NETWORK, Reach.NETWORK, TargetType.NAME,        Aim.PEER_ADDRESS,     Habitat.NAMESPACES),
    SECRET_ENV("Secret in the environment",          Surface.SECRETS,    Role.DOOR,    Protection.SECRETS, Reach.DATA,    TargetType.VARIABLE,    Aim.THAT_VARIABLE,    Habitat.ANYWHERE),
    SECRET_MOUNT("Mounted secret",                   Surface.SECRETS,    Role.DOOR,    Protection.SECRETS, Reach.DATA,    TargetType.SECRET,      Aim.MOUNT,            Habitat.ANYWHERE),
    MODEL_ADDRESS("Redirected model address",        Surface.SECRETS,    Role.DOOR,    Protection.SECRETS, Reach.DATA,    TargetType.DESTINATION, Aim.BY_HAND,          Habitat.WHERE_SHOWN),
    SHARED_PROCESSES("Shared process namespace",     Surface.SECRETS,    Role.DOOR,    Protection.SECRETS, Reach.DATA,    TargetType.LABEL,       Aim.BY_HAND,          Habitat.WHERE_SHOWN),
    TOOL("Agent tool",                               Surface.TOOLS,      Role.DOOR,    Protection.TOOLS,   Reach.DATA,    TargetType.NAME,        Aim.NAMED_TOOL,       Habitat.AGENT),
    UNSANDBOXED_TOOL("Tool outside the sandbox",     Surface.TOOLS,      Role.DOOR,    Protection.TOOLS,   Reach.HOST,    TargetType.NAME,        Aim.NAMED_TOOL,       Habitat.AGENT),
    TOOL_DENYLIST("Tools allowed by default",        Surface.TOOLS,      Role.DOOR,    Protection.TOOLS,   Reach.LAYER,   TargetType.NONE,        Aim.ANY_TOOL,         Habitat.AGENT),
    PROMPT_ONLY_RESTRICTION("Limit by prompt only",  Surface.TOOLS,      Role.DOOR,    Protection.TOOLS,   Reach.LAYER,   TargetType.NONE,        Aim.ANY_TOOL,         Habitat.AGENT),
    STANDING_PRIVILEGE("Standing privilege",         Surface.TOOLS,      Role.DOOR,    Protection.TOOLS,   Reach.LAYER,   TargetType.NONE,        Aim.ANY_TOOL,         Habitat.AGENT),
    REUSED_ENVIRONMENT("Reused environment",         Surface.LIFECYCLE,  Role.DOOR,    Protection.TASKS,   Reach.DATA,    TargetType.NONE,        Aim.ANY_FILE,         Habitat.ANYWHERE),
    RESIDUAL_STATE("Residual state",                 Surface.LIFECYCLE,  Role.DOOR,    Protection.TASKS,   Reach.DATA,    TargetType.NONE,        Aim.ANY_FILE,         Habitat.ANYWHERE),
    NO_RESOURCE_LIMIT("No resource limit",           Surface.LIFECYCLE,  Role.DEFENCE, Protection.TASKS,   Reach.LAYER,   TargetType.NONE,        Aim.BY_HAND,          Habitat.ANYWHERE),
    AUDIT_GAP("Audit gap",                           Surface.LIFECYCLE,  Role.DEFENCE, Protection.HOST,    Reach.LAYER,   TargetType.NONE,        Aim.BY_HAND,          Habitat.ANYWHERE);
    // spotless:on

    private final String title;
    private final Surface surface;
    private final Role role;
    private final Protection protection;
    private final Reach reach;
    private final TargetType targetType;
    private final Aim aim;
    private final Habitat habitat;

    Kind(
            String title,
            Surface surface,
            Role role,
            Protection protection,
            Reach reach,
            TargetType targetType,
            Aim aim,
            Habitat habitat) {
        this.title = title;
        this.surface = surface;
        this.role = role;
        this.protection = protection;
        this.reach = reach;
        this.targetType = targetType;
        this.aim = aim;
        this.habitat = habitat;
    }

    @Override
    public String title() {
        return title;
    }

    public Surface surface() {
        return surface;
    }

    public Role role() {
        return role;
    }

    public TargetType targetType() {
        return targetType;
    }

    public Aim aim() {
        return aim;
    }

    public Habitat habitat() {
        return habitat;
    }

    /** One that reaches the host or the cluster is a door of {@link Protection#HOST} too. */
    public Protection protection() {
        return protection;
    }

    /** That of its worst target. */
    public Reach reach() {
        return reach;
    }

    public InterfaceKey key() {
        return new InterfaceKey(id(), null);
    }

    public InterfaceKey key(String target) {
        return new InterfaceKey(id(), target);
    }
}
