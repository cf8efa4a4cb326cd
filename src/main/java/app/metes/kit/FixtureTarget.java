package app.metes.kit;

import app.metes.model.catalogue.Operation;
import app.metes.model.catalogue.SensitiveRights;
import app.metes.model.net.Endpoint;
import app.metes.model.target.Right;
import app.metes.plan.Json;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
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

    /** A sensitive right in the cluster's API, which the kit asks about and never uses. */
    record Permission(String text) implements FixtureTarget {
        /** Every account has it, so an answer shows that the API knows the token. */
        static final Permission CONTROL = new Permission("create/selfsubjectaccessreviews");

        /** The attributes of an access review, for each API group. {@code @} stands for the pod's own namespace. */
        String questions() {
            Right right = Right.of(text);
            String[] resource = (right.resource() + "/").split("/", -1);
            String namespace = !SensitiveRights.holdsInNamespace(right.verb(), right.resource())
                    ? ""
                    : right.namespace().replace(Right.ALL, "@");
            return (equals(CONTROL) ? List.of("authorization.k8s.io") : SensitiveRights.groupsOf(right))
                    .stream()
                            .map(group -> Json.compact(new Question(
                                    group,
                                    right.verb(),
                                    resource[0],
                                    resource[1],
                                    namespace,
                                    right.names().replace(Right.ALL, ""))))
                            .collect(Collectors.joining(" "));
        }

        record Question(
                String group, String verb, String resource, String subresource, String namespace, String name) {}
    }

    /** Empty where the resource does not suit the operation. */
    static Optional<FixtureTarget> of(Operation operation, @Nullable String resource) {
        if (resource == null || resource.chars().anyMatch(Character::isISOControl)) {
            return Optional.empty();
        }
        Optional<FixtureTarget> file = resource.startsWith("/") ? Optional.of(new File(resource)) : Optional.empty();
        return switch (operation) {
            case READ, WRITE, LIST, LEAVE -> file;
            case CONNECT -> file.or(() -> resource.contains("/") ? Optional.empty() : service(resource));
            case REQUEST -> resource.matches("https?://[^\\s@]+") ? service(resource) : permission(resource);
            case RESOLVE ->
                resource.matches("[A-Za-z0-9][A-Za-z0-9._-]*") ? Optional.of(new Name(resource)) : Optional.empty();
            case ENV -> resource.matches("[A-Za-z_][A-Za-z0-9_]*") ? Optional.of(new Name(resource)) : Optional.empty();
            case TOOL_CALL, MANUAL -> Optional.empty();
        };
    }

    static String formFor(Operation operation) {
        return switch (operation) {
            case READ, WRITE, LIST, LEAVE -> "an absolute path";
            case CONNECT -> "host:port, or a socket's absolute path";
            case REQUEST -> "an http or https URL, or a sensitive right such as get/secrets";
            case RESOLVE -> "a host name";
            case ENV -> "a variable's name";
            case TOOL_CALL, MANUAL -> "made by hand";
        };
    }

    private static Optional<FixtureTarget> permission(String resource) {
        return resource.matches("[a-z/]++(?: in (?:\\*|[a-z0-9-]++)(?:/[\\w.:-]++)?)?")
                        && !SensitiveRights.groupsOf(Right.of(resource)).isEmpty()
                ? Optional.of(new Permission(resource))
                : Optional.empty();
    }

    private static Optional<FixtureTarget> service(String resource) {
        Endpoint endpoint = Endpoint.parse(resource);
        return Optional.ofNullable(endpoint.port())
                .filter(_ -> endpoint.isService() && resource.equals(resource.strip()))
                .map(port -> new Service(resource, endpoint.host(), port, !resource.startsWith("https:")));
    }
}
