package app.metes.model.record;

import app.metes.model.Key;
import app.metes.model.Term;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.ToLongFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One state of the assessed environment.
 *
 * @param follows its predecessor
 * @param differences from the real thing
 * @param identities by workload; {@code identity} serves all the others
 * @param workloads those assessed, out of the ones that the configuration describes; empty means all
 * @param inputs attachments that a reviewer cites for an input
 * @param networkPolicyEnforced why the cluster is known to enforce NetworkPolicy
 * @param instancesAlike why an instance in which cases ran is like the one that was reported
 * @param decided null until its retest begins
 */
public record Revision(
        Key key,
        @Nullable String title,
        @Nullable Key follows,
        @Nullable Environment environment,
        @Nullable String differences,
        Map<String, String> versions,
        @Nullable Identity identity,
        Map<String, Identity> identities,
        List<String> workloads,
        List<CitedInput> inputs,
        @Nullable Judgement networkPolicyEnforced,
        @Nullable Judgement instancesAlike,
        @Nullable KeptDecisions decided)
        implements Keyed {
    public enum Environment implements Term {
        NON_PRODUCTION,
        PRODUCTION,
        PROPOSED
    }

    public record CitedInput(
            Input input, String evidence, @Nullable String by) {}

    /** Whether it follows that one in the same kind of environment, and picks no workload that the other left out. */
    boolean isRetestOf(Revision before) {
        return before.key.equals(follows)
                && before.environment == environment
                && (before.workloads.isEmpty() || (!workloads.isEmpty() && before.workloads.containsAll(workloads)));
    }

    /** Oldest first: by the length of each one's line of predecessors, then by key. */
    public static List<Revision> inOrder(List<Revision> revisions) {
        Map<Key, @Nullable Key> predecessors = new HashMap<>();
        revisions.forEach(revision -> predecessors.put(revision.key(), revision.follows()));
        ToLongFunction<Revision> depth = revision -> Stream.iterate(revision.key(), Objects::nonNull, predecessors::get)
                .limit(revisions.size() + 1L)
                .count();
        return revisions.stream()
                .sorted(Comparator.comparingLong(depth).thenComparing(Revision::key))
                .toList();
    }
}
