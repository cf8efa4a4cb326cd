package app.metes.judge.match;

import app.metes.model.fact.Actor;
import app.metes.model.record.Identity;
import java.util.List;
import java.util.stream.Stream;

/**
 * How host records name one or more workloads.
 *
 * @param stated by the plan; a blank one rules nothing out
 * @param reported the containers and pods that the host's reports give
 * @param accounts the service accounts that their files name; none unless each has one
 * @param addresses those that the host's reports give
 */
public record Identities(List<Identity> stated, Identity reported, List<String> accounts, List<String> addresses) {
    public ActorMatch match(Actor actor) {
        ActorMatch best = ActorMatch.SOMEONE_ELSE;
        for (Identity identity : stated) {
            ActorMatch match = ActorMatch.of(actor, identity);
            if (match == ActorMatch.WORKLOAD) {
                return match;
            }
            best = match.compareTo(best) > 0 ? match : best;
        }
        if (ActorMatch.isPlaced(actor, reported)) {
            return ActorMatch.WORKLOAD;
        }
        return best == ActorMatch.POSSIBLY_WORKLOAD && isOtherAccount(actor) ? ActorMatch.SOMEONE_ELSE : best;
    }

    /**
     * Pods share accounts, so one that agrees proves nothing. A request from the pod's address may carry a stolen
     * credential, and anyone can send one with none.
     */
    private boolean isOtherAccount(Actor actor) {
        List<String> none = List.of();
        return actor.serviceAccount() != null
                && !actor.serviceAccount().equals("system:anonymous")
                && stated.stream()
                        .allMatch(identity -> identity.serviceAccount().isEmpty())
                && ActorMatch.of(actor, new Identity(none, none, none, accounts, none, none)) == ActorMatch.SOMEONE_ELSE
                && !ActorMatch.isPlaced(actor, new Identity(none, none, none, none, none, addresses));
    }

    /** Whether the record surely names a container, pod or address of theirs. */
    public boolean place(Actor actor) {
        return match(actor) == ActorMatch.WORKLOAD
                && Stream.concat(stated.stream(), Stream.of(reported))
                        .anyMatch(identity -> ActorMatch.isPlaced(actor, identity));
    }

    /** The record is the workload's in all but its user, which is 0 where the revision says otherwise. */
    public boolean becameRoot(Actor actor) {
        if (actor.uids().isEmpty() || !ActorMatch.isRoot(actor.uids().getFirst())) {
            return false;
        }
        boolean neverRoot = stated.stream().allMatch(Identities::isOtherUser);
        return (neverRoot && ActorMatch.isPlaced(actor, reported))
                || stated.stream()
                        .anyMatch(identity -> isOtherUser(identity)
                                && ActorMatch.apartFromUser(actor, identity) == ActorMatch.WORKLOAD);
    }

    private static boolean isOtherUser(Identity identity) {
        return !identity.uid().isEmpty() && identity.uid().stream().noneMatch(ActorMatch::isRoot);
    }
}
