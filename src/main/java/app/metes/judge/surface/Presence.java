package app.metes.judge.surface;

import app.metes.model.fact.State;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * What the evidence says of one interface in one workload.
 *
 * @param unread whether something that could open it was not understood
 * @param mentioned whether this workload's own evidence names it, and not only another's
 * @param mounts one for each way in which it is exposed
 */
public record Presence(State state, boolean unread, boolean mentioned, List<Mount> mounts) {
    static final Presence CLOSED = new Presence(State.CLOSED, false, true, List.of());
    static final Presence UNKNOWN = new Presence(State.UNKNOWN, false, true, List.of());
    static final Presence UNREAD = new Presence(State.UNKNOWN, true, true, List.of());
    static final Presence UNMENTIONED = new Presence(State.UNKNOWN, false, false, List.of());

    /** Both parts are null for what is no mount. */
    public record Mount(@Nullable String inside, @Nullable Boolean readOnly) {}

    static Presence exposed(List<Mount> mounts) {
        return new Presence(State.EXPOSED, false, true, mounts);
    }

    /** False if any mount of it is writable. */
    public @Nullable Boolean readOnly() {
        Boolean all = null;
        for (Mount mount : mounts) {
            if (mount.readOnly() != null) {
                all = mount.readOnly() && !Boolean.FALSE.equals(all);
            }
        }
        return all;
    }

    public List<String> inside() {
        return mounts.stream()
                .map(Mount::inside)
                .filter(Objects::nonNull)
                .distinct()
                .sorted()
                .toList();
    }
}
