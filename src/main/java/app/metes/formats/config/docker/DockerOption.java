package app.metes.formats.config.docker;

import static app.metes.formats.config.sandbox.KindSets.union;

import app.metes.formats.config.sandbox.KindSets;
import app.metes.model.catalogue.Kind;
import java.util.Set;

/** The options that bear on a container's boundary, by their names on the command line, in Compose and in inspect. */
public enum DockerOption {
    PRIVILEGED("privileged", "privileged", "Privileged"),
    READ_ONLY("read-only", "read_only", "ReadonlyRootfs"),
    PID("pid", "pid", "PidMode"),
    IPC("ipc", "ipc", "IpcMode"),
    UTS("uts", "uts", "UTSMode"),
    CGROUP_NAMESPACE("cgroupns", "cgroup", "CgroupnsMode"),
    USER_NAMESPACE("userns", "userns_mode", "UsernsMode"),
    NETWORK("network", "network_mode", "NetworkMode"),
    USER("user", "user", ""),
    CAP_ADD("cap-add", "cap_add", "CapAdd"),
    CAP_DROP("cap-drop", "cap_drop", "CapDrop"),
    SECURITY_OPTION("security-opt", "security_opt", "SecurityOpt"),
    VOLUME("volume", "volumes", ""),
    MOUNT("mount", "", ""),
    VOLUMES_FROM("volumes-from", "volumes_from", "VolumesFrom"),
    DEVICE("device", "devices", "Devices"),
    DEVICE_RULE("device-cgroup-rule", "device_cgroup_rules", "DeviceCgroupRules"),
    GPUS("gpus", "gpus", "DeviceRequests"),
    PUBLISH("publish", "ports", "PortBindings"),
    PUBLISH_ALL("publish-all", "", "PublishAllPorts"),
    ADD_HOST("add-host", "extra_hosts", "ExtraHosts"),
    SYSCTL("sysctl", "sysctls", "Sysctls"),
    RUNTIME("runtime", "runtime", "Runtime"),
    ISOLATION("isolation", "isolation", "Isolation"),
    MEMORY("memory", "mem_limit", "Memory"),
    PIDS_LIMIT("pids-limit", "pids_limit", "PidsLimit"),
    ENV("env", "environment", ""),
    ENV_FILE("env-file", "env_file", ""),
    LINK("link", "links", "Links"),
    API_SOCKET("use-api-socket", "use_api_socket", ""),
    SECRET("secret", "", ""),
    POD("pod", "", ""),
    HOOKS("hooks-dir", "", ""),
    ROOT_FOLDER("rootfs", "", ""),
    USER_MAP("uidmap", "", ""),
    TEMPORARY_FOLDER("tmpfs", "tmpfs", "Tmpfs"),
    GROUP("group-add", "group_add", "GroupAdd"),
    ANNOTATION("annotation", "annotations", "Annotations"),
    CGROUPS("cgroups", "", "Cgroups"),
    VOLUME_DRIVER("volume-driver", "volume_driver", "VolumeDriver");

    private final String flag;
    private final String composeKey;
    private final String inspectField;

    DockerOption(String flag, String composeKey, String inspectField) {
        this.flag = flag;
        this.composeKey = composeKey;
        this.inspectField = inspectField;
    }

    public String flag() {
        return flag;
    }

    /** Empty where Compose has none. */
    public String composeKey() {
        return composeKey;
    }

    /** The field of {@code HostConfig}, or empty. */
    String inspectField() {
        return inspectField;
    }

    /** Whether it is given without a value on the command line. */
    public boolean isSwitch() {
        return Set.of(PRIVILEGED, READ_ONLY, PUBLISH_ALL, API_SOCKET, ROOT_FOLDER)
                .contains(this);
    }

    /** The kinds that are unknown while its value is. */
    public Set<Kind> governs() {
        return switch (this) {
            case PRIVILEGED -> KindSets.PRIVILEGED;
            case READ_ONLY -> Set.of(Kind.WRITABLE_ROOT);
            case PID -> Set.of(Kind.HOST_PID, Kind.SHARED_PROCESSES);
            case IPC -> Set.of(Kind.HOST_IPC);
            case UTS -> Set.of(Kind.HOST_UTS);
            case CGROUP_NAMESPACE -> Set.of(Kind.HOST_CGROUP);
            case USER_NAMESPACE, USER_MAP -> Set.of(Kind.HOST_USERS);
            case NETWORK -> KindSets.NETWORK;
            case USER -> Set.of(Kind.ROOT_USER);
            case CAP_ADD -> union(KindSets.CAPABILITIES, Set.of(Kind.NESTED_NAMESPACES));
            case CAP_DROP -> Set.of(Kind.DEFAULT_CAPABILITIES);
            case SECURITY_OPTION -> union(KindSets.CONFINEMENT, Set.of(Kind.PRIVILEGE_ESCALATION));
            case VOLUME, MOUNT, VOLUMES_FROM, ROOT_FOLDER -> KindSets.MOUNTS;
            case DEVICE, DEVICE_RULE -> Set.of(Kind.HOST_DEVICE, Kind.GPU);
            case GPUS -> Set.of(Kind.GPU);
            case PUBLISH, PUBLISH_ALL -> Set.of(Kind.HOST_PORT);
            case ADD_HOST -> Set.of(Kind.HOST_GATEWAY);
            case SYSCTL -> Set.of(Kind.UNSAFE_SYSCTL);
            case RUNTIME, ISOLATION -> KindSets.KERNEL;
            case TEMPORARY_FOLDER, GROUP -> Set.of();
            case ANNOTATION -> KindSets.INJECTED;
            case VOLUME_DRIVER -> KindSets.HOST_MOUNTS;
            case MEMORY, PIDS_LIMIT, CGROUPS -> Set.of(Kind.NO_RESOURCE_LIMIT);
            case ENV, ENV_FILE -> KindSets.VARIABLES;
            case LINK -> Set.of(Kind.PEER_NETWORK);
            case API_SOCKET -> Set.of(Kind.RUNTIME_SOCKET);
            case SECRET -> Set.of(Kind.SECRET_ENV, Kind.SECRET_MOUNT);
            case POD ->
                union(
                        KindSets.NETWORK,
                        Set.of(
                                Kind.HOST_PID,
                                Kind.SHARED_PROCESSES,
                                Kind.HOST_IPC,
                                Kind.HOST_UTS,
                                Kind.HOST_USERS,
                                Kind.HOST_PORT));
            case HOOKS -> KindSets.INJECTED;
        };
    }
}
