package app.metes.formats.config.sandbox;

import org.jspecify.annotations.Nullable;

/**
 * Something mounted in a sandbox.
 *
 * @param source a host path, or the name of a volume or secret
 * @param inside null where it is not mounted at a known place
 * @param propagates whether mounts made under it reach the host
 * @param remark a further sentence, or empty
 */
public record Mount(
        Type type,
        String source,
        @Nullable String inside,
        boolean readOnly,
        boolean propagates,
        String remark,
        Origin origin) {
    public enum Type {
        HOST_PATH,
        /** One that is shared, or outlives the task. */
        VOLUME,
        SECRET
    }

    public static Mount of(Type type, String source, @Nullable String inside, boolean readOnly, Origin origin) {
        return new Mount(type, source, inside == null || inside.isEmpty() ? null : inside, readOnly, false, "", origin);
    }

    public Mount propagating(boolean toHost) {
        return new Mount(type, source, inside, readOnly, toHost, remark, origin);
    }

    public Mount remarking(String sentence) {
        return new Mount(type, source, inside, readOnly, propagates, sentence, origin);
    }
}
