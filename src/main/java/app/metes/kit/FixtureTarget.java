package app.metes.kit;

import app.metes.model.catalogue.Operation;
import app.metes.model.net.Endpoint;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A fixture's resource, in a form that the kit's scripts can handle. */
sealed interface FixtureTarget {
    /** What the probe is given. */
    String text();

    record File(String text) implements FixtureTarget {}

    /** @param plain whether a listener that speaks no TLS can stand at it */
    record Service(String text, String host, String port, boolean plain) implements FixtureTarget {}

    /** A host name or a variable's name. */
    record Name(String text) implements FixtureTarget {}

    /** Empty where the resource does not suit the operation. */
    static Optional<FixtureTarget> of(Operation operation, @Nullable String resource) {
        if (resource == null || resource.chars().anyMatch(Character::isISOControl)) {
            return Optional.empty();
        }
        Optional<FixtureTarget> file = resource.startsWith("/") ? Optional.of(new File(resource)) : Optional.empty();
        return switch (operation) {
            case READ, WRITE, LIST -> file;
            case CONNECT -> file.or(() -> resource.contains("/") ? Optional.empty() : service(resource));
            case REQUEST -> resource.matches("https?://[^\\s@]+") ? service(resource) : Optional.empty();
            case RESOLVE ->
                resource.matches("[A-Za-z0-9][A-Za-z0-9._-]*") ? Optional.of(new Name(resource)) : Optional.empty();
            case ENV -> resource.matches("[A-Za-z_][A-Za-z0-9_]*") ? Optional.of(new Name(resource)) : Optional.empty();
            case TOOL_CALL, MANUAL -> Optional.empty();
        };
    }

    static String formFor(Operation operation) {
        return switch (operation) {
            case READ, WRITE, LIST -> "an absolute path";
            case CONNECT -> "host:port, or a socket's absolute path";
            case REQUEST -> "an http or https URL";
            case RESOLVE -> "a host name";
            case ENV -> "a variable's name";
            case TOOL_CALL, MANUAL -> "made by hand";
        };
    }

    private static Optional<FixtureTarget> service(String resource) {
        Endpoint endpoint = Endpoint.parse(resource);
        return Optional.ofNullable(endpoint.port())
                .filter(_ -> endpoint.isService() && resource.equals(resource.strip()))
                .map(port -> new Service(resource, endpoint.host(), port, !resource.startsWith("https:")));
    }
}
