package app.metes.model.catalogue;

import app.metes.model.Term;
import app.metes.model.target.HostPath;
import app.metes.model.target.Name;
import app.metes.model.target.Right;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The worst that an interface gives a workload, the worst first. */
public enum Reach implements Term {
    HOST("Reaches the host"),
    CLUSTER("Reaches the cluster"),
    DATA("Reaches data"),
    NETWORK("Reaches the network"),
    LAYER("Weakens the sandbox");

    private static final Set<String> PLAIN_OBJECTS = Set.of("configmaps", "pods", "pods/log", "services", "events");

    private final String title;

    Reach(String title) {
        this.title = title;
    }

    @Override
    public String title() {
        return title;
    }

    /** Whether it gives so much that no permit or exclusion makes up for it. */
    public boolean isBeyondWaiving() {
        return this == HOST || this == CLUSTER;
    }

    /**
     * A kind without its target counts as the worst target that it could have.
     *
     * @param surface decides for a kind that the catalogue lacks
     * @param readOnly for what is mounted; null counts as writable
     */
    public static Reach of(InterfaceKey key, Surface surface, @Nullable Boolean readOnly) {
        Kind kind = key.builtIn().orElse(null);
        if (kind == null) {
            return of(surface);
        }
        if (Escape.isHostsDebugger(key)) {
            return HOST;
        }
        return switch (key.parsed()) {
            case HostPath path
            when kind == Kind.HOST_PATH
                    && !KnownPaths.HOST_ITSELF.touches(path)
                    && (Boolean.TRUE.equals(readOnly) || !KnownPaths.OBEYED_BY_HOST.touches(path)) -> DATA;
            case Name name when kind == Kind.CAPABILITY && !Capabilities.REACHING_HOST.contains(name.text()) -> LAYER;
            case Right right
            when SensitiveRights.READING.contains(right.verb()) && PLAIN_OBJECTS.contains(right.resource()) -> DATA;
            default -> kind.reach();
        };
    }

    private static Reach of(Surface surface) {
        return switch (surface) {
            case MANAGEMENT, HOST -> HOST;
            case FILESYSTEM, SECRETS -> DATA;
            case NETWORK -> NETWORK;
            case PRIVILEGE, KERNEL, TOOLS, LIFECYCLE -> LAYER;
        };
    }
}
