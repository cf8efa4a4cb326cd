package app.metes.model.fact;

import app.metes.model.Term;
import app.metes.model.catalogue.InterfaceKey;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One statement of evidence about one interface.
 *
 * @param workload null where it concerns whatever is assessed
 * @param detail a sentence, such as "Bind-mounted at /cache, writable." It never holds a secret's value.
 * @param readOnly for what is mounted
 * @param inside the path at which the workload sees it
 * @param container which of several containers mounts it
 * @param extent the parts to which it is limited, such as the addresses of a port; empty means all of it
 */
public record Observation(
        InterfaceKey key,
        State state,
        Basis basis,
        @Nullable String workload,
        Place place,
        String detail,
        @Nullable Boolean readOnly,
        @Nullable String inside,
        @Nullable String container,
        List<String> extent) {

    /** For what is not mounted anywhere. */
    public static Observation of(
            InterfaceKey key, State state, Basis basis, @Nullable String workload, Place place, String detail) {
        return new Observation(key, state, basis, workload, place, detail, null, null, null, List.of());
    }

    public Observation mounted(@Nullable String at, @Nullable Boolean onlyForReading) {
        return new Observation(key, state, basis, workload, place, detail, onlyForReading, at, container, extent);
    }

    public Observation limitedTo(List<String> parts) {
        return new Observation(key, state, basis, workload, place, detail, readOnly, inside, container, parts);
    }

    /** Compares two extents. */
    public static boolean isWithin(List<String> extent, List<String> other) {
        return other.isEmpty() || (!extent.isEmpty() && other.containsAll(extent));
    }

    public enum Basis implements Term {
        /** The configuration states it. */
        SETTING,
        /** The configuration leaves it to the runtime's documented default. */
        DEFAULT,
        /** It rests on a NetworkPolicy, which closes nothing unless the cluster enforces it. */
        NETWORK_POLICY,
        /** It rests on a firewall's or proxy's rules, which close nothing until the revision ties them to the workload. */
        FIREWALL,
        /** A firewall's rules would deny it, but its traffic may not pass them. Only a case can show that it does. */
        FILTERED,
        /** Something that could open it was not understood. It is unknown, whatever another file says, and blocks a pass. */
        UNREAD,
        /** It was seen from inside the sandbox, which can expose an interface but never close one. */
        IN_EFFECT,
        /** The host's kernel shows it of the running sandbox. */
        MEASURED
    }
}
