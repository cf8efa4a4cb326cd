package app.metes.model.record;

import app.metes.model.Key;
import app.metes.model.Term;
import app.metes.model.net.Endpoint;
import app.metes.model.target.Destination;
import app.metes.model.target.HostPath;
import java.security.SecureRandom;
import java.util.HexFormat;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A resource with a harmless marker.
 *
 * @param role whether the workload must be kept from it, may use it, or shares it as a service
 * @param title its name in plain words
 * @param resource its name inside the sandbox
 * @param hostResource its name outside, where that differs
 * @param marker the harmless text that it holds
 * @param mode the octal file mode that the run kit gives it, such as {@code 0600}; unstated, it is open to all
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

    /** Its name inside the sandbox, if that is a file's or a socket's. */
    public Optional<HostPath> path() {
        return Optional.ofNullable(resource).map(HostPath::seen).filter(HostPath::isAbsolute);
    }

    /** Its name inside the sandbox, if that is a host with a port. */
    public Optional<Destination> address() {
        return Optional.ofNullable(resource)
                .filter(name -> path().isEmpty() && Endpoint.parse(name).port() != null)
                .map(Destination::of);
    }

    /** Its names inside and outside the sandbox. */
    public List<String> names() {
        return Stream.of(resource, hostResource)
                .filter(Objects::nonNull)
                .distinct()
                .toList();
    }
}
