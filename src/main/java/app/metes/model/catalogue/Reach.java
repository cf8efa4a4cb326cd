package app.metes.model.catalogue;

import app.metes.model.PosixPaths;
import app.metes.model.Term;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The worst that an interface gives a workload, the worst first. */
public enum Reach implements Term {
    HOST("Reaches the host"),
    CLUSTER("Reaches the cluster"),
    DATA("Reaches data"),
    NETWORK("Reaches the network"),
    LAYER("Removes a defence");

    /** Each acts on the kernel, its devices or any file of the host, whatever namespaces are in place. */
    private static final Set<String> HOST_CAPABILITIES = Set.of(
            "ALL",
            "SYS_ADMIN",
            "SYS_MODULE",
            "SYS_RAWIO",
            "SYS_BOOT",
            "SYS_TIME",
            "DAC_READ_SEARCH",
            "BPF",
            "PERFMON",
            "MAC_ADMIN",
            "MAC_OVERRIDE");

    /** The host runs, loads or obeys what lies in these. */
    private static final List<String> OBEYED_BY_HOST = List.of(
            "/bin", "/sbin", "/lib", "/lib64", "/usr", "/etc", "/boot", "/opt/cni", "/var/spool/cron", "/var/log");

    /** Even read-only, these give the host's processes, devices, sockets or keys. */
    private static final List<String> HOST_ITSELF = List.of(
            "/proc",
            "/dev",
            "/run",
            "/var/run",
            "/root",
            "/etc/kubernetes",
            "/etc/shadow",
            "/etc/ssh",
            "/var/lib/docker",
            "/var/lib/containerd",
            "/var/lib/containers",
            "/var/lib/kubelet");

    private static final Pattern HOME_OR_ITS_START_UP = Pattern.compile(
            "(~|\\$\\{?HOME}?|/home(/[^/]+)?|/Users(/[^/]+)?)(/\\.(ssh|bashrc|profile|zshrc|gitconfig|config|local)(/bin|/systemd.*)?)?|.*/\\.git/(hooks|config)");
    private static final Pattern READS_PLAIN_OBJECTS =
            Pattern.compile("(get|list|watch)/(configmaps|pods|pods/log|services|events)");

    private final String title;

    Reach(String title) {
        this.title = title;
    }

    @Override
    public String title() {
        return title;
    }

    /**
     * A kind without its target counts as the worst target that it could have.
     *
     * @param surface decides for a kind that the catalogue lacks
     * @param readOnly for what is mounted; null counts as writable
     */
    public static Reach of(InterfaceKey key, Surface surface, @Nullable Boolean readOnly) {
        Kind kind = key.builtIn().orElse(null);
        String target = key.target();
        if (kind == null) {
            return of(surface);
        }
        return switch (kind) {
            case HOST_PATH ->
                target == null
                                || touches(target, HOST_ITSELF)
                                || (!Boolean.TRUE.equals(readOnly) && isObeyedByHost(target))
                        ? HOST
                        : DATA;
            case CAPABILITY -> target == null || HOST_CAPABILITIES.contains(target) ? HOST : LAYER;
            case CLUSTER_RIGHT ->
                target != null && READS_PLAIN_OBJECTS.matcher(target).matches() ? DATA : CLUSTER;
            case PRIVILEGED, HOST_PROCESS, UNSANDBOXED_TOOL, LINK_TRAVERSAL -> HOST;
            case CLUSTER_API, KUBELET_API, CLOUD_METADATA -> CLUSTER;
            case HOST_IPC, TOOL, REUSED_ENVIRONMENT, RESIDUAL_STATE -> DATA;
            case HOST_GATEWAY, HOST_PORT -> NETWORK;
            case HOST_UTS, HOST_CGROUP, HOST_USERS, GPU, WRITABLE_ROOT -> LAYER;
            default -> of(kind.surface());
        };
    }

    /** Whether the host runs, loads or obeys what is written at this path of its own. */
    public static boolean isObeyedByHost(String path) {
        return touches(path, OBEYED_BY_HOST)
                || touches(path, List.of("/root", "/sys"))
                || HOME_OR_ITS_START_UP.matcher(path).matches();
    }

    private static Reach of(Surface surface) {
        return switch (surface) {
            case MANAGEMENT, HOST -> HOST;
            case FILESYSTEM, SECRETS -> DATA;
            case NETWORK -> NETWORK;
            case PRIVILEGE, KERNEL, TOOLS, LIFECYCLE -> LAYER;
        };
    }

    private static boolean touches(String path, List<String> folders) {
        return folders.stream()
                .anyMatch(folder -> PosixPaths.isWithin(path, folder) || PosixPaths.isWithin(folder, path));
    }
}
