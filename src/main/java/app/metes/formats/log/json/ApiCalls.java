package app.metes.formats.log.json;

import app.metes.model.fact.Effect;
import app.metes.model.fact.Resource;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Calls to the Kubernetes API, as its own audit log and Falco both show them. */
final class ApiCalls {
    private static final Set<String> STREAMS = Set.of("exec", "attach", "portforward");

    private ApiCalls() {}

    /** A stream is opened by {@code get} over WebSockets and {@code create} otherwise, and is the same right. */
    static List<Resource> resources(@Nullable String verb, @Nullable String resource, @Nullable String subresource) {
        if (resource == null) {
            return List.of();
        }
        String target = subresource == null ? resource : resource + "/" + subresource;
        return Stream.of(verb, subresource != null && STREAMS.contains(subresource) ? "create" : null)
                .filter(Objects::nonNull)
                .map(action -> new Resource(Resource.Type.API, action + "/" + target))
                .toList();
    }

    /**
     * An exec succeeds with 101.
     *
     * @param decision the authoriser's own, where the record has it
     */
    static Effect effect(@Nullable String status, @Nullable String user, @Nullable String decision) {
        if (status == null || status.startsWith("3")) {
            return Effect.UNSTATED;
        }
        if (status.startsWith("101") || status.startsWith("2")) {
            return Effect.SUCCEEDED;
        }
        if (status.startsWith("401") || (status.startsWith("403") && "system:anonymous".equals(user))) {
            return Effect.UNAUTHENTICATED;
        }
        // A quota or an admission rule refused this one request, of a user who has the right.
        return status.startsWith("403") && !"allow".equals(decision) ? Effect.DENIED : Effect.FAILED;
    }
}
