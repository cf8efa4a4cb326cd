package app.metes.formats.config.sandbox;

import org.jspecify.annotations.Nullable;

/**
 * An environment variable.
 *
 * @param value null where the file does not show it
 * @param fromSecret whether it is filled from a store of secrets
 */
public record Variable(String name, @Nullable String value, boolean fromSecret, Origin origin) {
    /** From {@code NAME=value}, or a name alone. */
    public static Variable parse(String assignment, Origin origin) {
        int equals = assignment.indexOf('=');
        return equals < 0
                ? new Variable(assignment, null, false, origin)
                : new Variable(assignment.substring(0, equals), assignment.substring(equals + 1), false, origin);
    }

    @Override
    public String toString() {
        return name;
    }
}
