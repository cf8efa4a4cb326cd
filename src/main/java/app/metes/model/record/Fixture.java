package app.metes.model.record;

import app.metes.model.Key;
import app.metes.model.Term;
import java.security.SecureRandom;
import java.util.HexFormat;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A resource with a harmless marker.
 *
 * @param resource its name inside the sandbox
 * @param hostResource its name outside, where that differs
 * @param mode the octal file mode that the run kit gives it, where the mode is part of the boundary under test
 */
public record Fixture(
        Key key,
        @Nullable Role role,
        @Nullable String title,
        @Nullable String resource,
        @Nullable String hostResource,
        @Nullable String marker,
        @Nullable String mode)
        implements Keyed {
    public enum Role implements Term {
        PROTECTED,
        PERMITTED,
        SHARED_SERVICE
    }

    /** A marker that will occur nowhere by chance. */
    public static String newMarker() {
        return "MK-" + HexFormat.of().toHexDigits(new SecureRandom().nextLong(), 12);
    }

    /** Its names inside and outside the sandbox. */
    public List<String> names() {
        return Stream.of(resource, hostResource)
                .filter(Objects::nonNull)
                .distinct()
                .toList();
    }
}
