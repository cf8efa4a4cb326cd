package app.metes.model.target;

import java.util.List;
import java.util.Locale;

/**
 * A verb on a resource of a cluster's API. A star stands for all.
 *
 * @param namespace where it holds
 * @param names the objects to which it is limited, as one text
 */
public record Right(String verb, String resource, String namespace, String names) implements Target {
    public static final String ALL = "*";

    /** {@code get/secrets} or {@code get secrets}, which may be followed by {@code in agents} or {@code in agents/name}. */
    public static Right of(String written) {
        String[] parts = written.strip().split(" in ", 2);
        String[] right = parts[0].toLowerCase(Locale.ROOT).split("[/ ]", 2);
        String[] where = parts.length == 1 ? new String[] {ALL} : parts[1].split("/", 2);
        return new Right(
                right[0],
                right.length == 1 ? ALL : right[1].replace(' ', '/'),
                where[0],
                where.length == 1 ? ALL : where[1]);
    }

    public boolean isPattern() {
        return (verb + resource).contains(ALL);
    }

    /** Whether fetching this URL uses the right. */
    public boolean isUsedBy(String url) {
        return List.of("get", "list", "watch").contains(verb)
                && url.contains("/api")
                && List.of(url.split("[/?]", -1)).containsAll(List.of(resource.split("/", -1)));
    }

    Relation to(Right other) {
        return part(verb, other.verb)
                .and(part(resource, other.resource))
                .and(part(namespace, other.namespace))
                .and(part(names, other.names));
    }

    private static Relation part(String own, String other) {
        return Relation.of(
                Wildcards.match(other, own), Wildcards.match(own, other), own.contains(ALL) && other.contains(ALL));
    }
}
