package app.metes.model.fact;

import app.metes.model.Term;
import app.metes.model.catalogue.Platform;
import com.fasterxml.jackson.annotation.JsonIgnore;
import org.jspecify.annotations.Nullable;

/**
 * Something that configuration says of a workload and that is no interface. A workload may have several of one name.
 *
 * @param workload null where it concerns whatever is assessed
 */
public record Trait(@Nullable String workload, Name name, String value, Place place) {
    public enum Name implements Term {
        /** A {@link Platform}'s id. */
        PLATFORM,
        /** Only from a report of what is running, as are the pod and the address. */
        CONTAINER_ID,
        /** {@code namespace/name}. */
        POD,
        ADDRESS,
        /** As the workload sees it. */
        USER,
        GROUP,
        /** The number by which the host knows a process of it. Only the effective state gives it, and only where none is root. */
        HOST_USER,
        /** {@code namespace/name}. */
        SERVICE_ACCOUNT,
        RUNTIME_CLASS,
        /** Such as {@code seccomp:RuntimeDefault}, {@code apparmor:docker-default} or {@code selinux:container_t}. */
        SECURITY_PROFILE,
        IMAGE,
        /** A named volume, and then its folder on the host, such as {@code store /var/lib/docker/volumes/store/_data}. */
        VOLUME,
        /** It has loopback only. The value is the setting that says so. */
        NO_NETWORK,
        /** A port or range that is open to every address where others are not, such as {@code 443} or {@code 8000-9000}. */
        OPEN_PORT,
        /** A path inside over which the null device or an empty folder is laid. */
        MASKED_PATH,
        /** A right and where it holds, such as {@code get/secrets in agents} or {@code get/secrets in *}. */
        RIGHT,
        /** Its networks lead only to other workloads. The value is the setting that says so. */
        INTERNAL_NETWORK,
        /** A network's name and then its block, such as {@code workers 172.30.0.0/24}. */
        SUBNET,
        /** When the reported instance was created and, after a slash, when it ended, if it has. */
        LIFETIME,
        /** A log showed an agent's tool calls. Only a purge writes it, in that log's place. */
        CALLS_TOOLS,
        /** The name of the machine on which a command was run, or that an engine gives for its own. */
        HOST,
        /** The node of a running pod. */
        NODE,
        /** An {@link #IMAGE} and, after a space, the digest of what runs under that name. */
        IMAGE_DIGEST,
        /** When the run kit read the configuration, as an instant. */
        COLLECTED,
        /** The format of one of an agent's files, by which the run kit knows how to enter its sandbox. */
        AGENT_FORMAT
    }

    /** The others only say what was tested, so no rule, purge or comparison may take them for a setting. */
    @JsonIgnore
    public boolean isConfiguration() {
        return name != Name.HOST && name != Name.NODE && name != Name.IMAGE_DIGEST && name != Name.COLLECTED;
    }
}
