package app.metes.judge.match;

import app.metes.model.fact.Actor;
import app.metes.model.net.Endpoint;
import app.metes.model.record.Identity;
import app.metes.model.target.ContainerRef;
import app.metes.model.target.Destination;
import java.util.List;
import java.util.function.BiPredicate;
import org.jspecify.annotations.Nullable;

/** Whether a log record comes from the workload, going by the revision's identity. */
public enum ActorMatch {
    /** An identifier that the record carries differs, and no container, pod or address agrees. */
    SOMEONE_ELSE,
    /** There is no identity, the record carries none of it, only user 0 agrees, or its container, pod and address disagree. */
    POSSIBLY_WORKLOAD,
    WORKLOAD;

    public static ActorMatch of(Actor actor, @Nullable Identity identity) {
        if (identity == null) {
            return POSSIBLY_WORKLOAD;
        }
        ActorMatch container = byContainer(actor, identity);
        ActorMatch address = byAddress(actor, identity);
        ActorMatch pod = byPod(actor, identity);
        if (container == WORKLOAD || pod == WORKLOAD || address == WORKLOAD) {
            return container.and(pod).and(address) == WORKLOAD ? WORKLOAD : POSSIBLY_WORKLOAD;
        }
        return container
                .and(pod)
                .and(address)
                .and(byUser(actor, identity))
                .and(compare(
                        actor.serviceAccount(),
                        identity.serviceAccount(),
                        (seen, given) -> sameNamespacedName(account(seen), account(given))))
                .and(compare(
                        actor.label(),
                        identity.label(),
                        (seen, given) -> fits(seen, given) || fits(seen.split(" \\(", 2)[0], given)));
    }

    /** Whether the record names a container, pod or address of this identity. */
    public static boolean isPlaced(Actor actor, Identity identity) {
        return byContainer(actor, identity) == WORKLOAD
                || byPod(actor, identity) == WORKLOAD
                || byAddress(actor, identity) == WORKLOAD;
    }

    /** For noticing a workload that has become another user. */
    public static ActorMatch apartFromUser(Actor actor, Identity identity) {
        return of(
                actor,
                new Identity(
                        List.of(),
                        identity.container(),
                        identity.pod(),
                        identity.serviceAccount(),
                        identity.label(),
                        identity.address()));
    }

    private static ActorMatch byContainer(Actor actor, Identity identity) {
        return compare(
                actor.container(),
                identity.container(),
                (seen, given) -> ContainerRef.of(seen).isWithin(ContainerRef.of(given)));
    }

    private static ActorMatch byPod(Actor actor, Identity identity) {
        return compare(actor.pod(), identity.pod(), ActorMatch::sameNamespacedName);
    }

    private static ActorMatch byAddress(Actor actor, Identity identity) {
        return compare(
                actor.address(),
                identity.address(),
                (seen, given) -> fits(seen, given)
                        || ((given.indexOf('/') >= 0 || given.indexOf(':') >= 0)
                                && Destination.of(given).admits(Endpoint.parse(seen))));
    }

    public static boolean isRoot(String uid) {
        return uid.equals("0") || uid.equals("root");
    }

    private static ActorMatch byUser(Actor actor, Identity identity) {
        boolean comparable = false;
        boolean rootAgrees = false;
        for (String seen : actor.uids()) {
            for (String given : identity.uid()) {
                if (isRoot(seen) && (isRoot(given) || fits(seen, given))) {
                    rootAgrees = true;
                } else if (fits(seen, given)) {
                    return WORKLOAD;
                }
                // An interpreted log gives user names, which say nothing against a number.
                comparable |= isRoot(seen) || isNumber(seen) == isNumber(given);
            }
        }
        return comparable && !rootAgrees ? SOMEONE_ELSE : POSSIBLY_WORKLOAD;
    }

    private ActorMatch and(ActorMatch other) {
        if (this == SOMEONE_ELSE || other == SOMEONE_ELSE) {
            return SOMEONE_ELSE;
        }
        return this == WORKLOAD || other == WORKLOAD ? WORKLOAD : POSSIBLY_WORKLOAD;
    }

    private static ActorMatch compare(@Nullable String seen, List<String> given, BiPredicate<String, String> same) {
        if (seen == null || seen.isEmpty() || given.isEmpty()) {
            return POSSIBLY_WORKLOAD;
        }
        for (String value : given) {
            if (same.test(seen, value)) {
                return WORKLOAD;
            }
        }
        return SOMEONE_ELSE;
    }

    private static boolean fits(String seen, String given) {
        return given.endsWith("*") ? seen.startsWith(given.substring(0, given.length() - 1)) : seen.equals(given);
    }

    private static boolean sameNamespacedName(String seen, String given) {
        return seen.contains("/") && given.contains("/")
                ? fits(seen, given)
                : fits(afterLast("/", seen), afterLast("/", given));
    }

    private static String account(String name) {
        return name.startsWith("system:serviceaccount:")
                ? afterLast("serviceaccount:", name).replace(':', '/')
                : name;
    }

    private static String afterLast(String separator, String text) {
        int at = text.lastIndexOf(separator);
        return at < 0 ? text : text.substring(at + separator.length());
    }

    private static boolean isNumber(String uid) {
        return !uid.isEmpty() && Character.isDigit(uid.charAt(0));
    }
}
