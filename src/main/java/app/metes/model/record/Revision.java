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
 * @param title its name, such as "As found"
 * @param follows its predecessor. A new revision follows the one above it in the plan, or else the engagement's last.
 *     None follows what an option proposes
 * @param environment what kind of system it is; no test is authorised in production
 * @param differences how it differs from the real thing
 * @param versions components and their versions, such as {@code {runc: 1.2.8}}
 * @param identity how host records name the workload. Each value may be a prefix that ends in {@code *}
 * @param identities an identity for each workload; {@code identity} serves all the others
 * @param workloads those assessed, out of the ones that the configuration describes; empty means all
 * @param inputs attachments that a reviewer cites for an input
 * @param networkPolicyEnforced why the network's rules are known to be enforced; it counts only with a citation
 * @param instancesAlike a named person's word that the tested container is like the reported one, where the tests ran
 *     outside that one's lifetime
 * @param decided the decisions by which an earlier revision is still judged. Metes writes it when a later revision is
 *     added, or when you first decide something on a later one in the window. Clear it to judge the revision by today's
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

    /**
     * @param input the input that it stands for
     * @param evidence the attachment's name
     * @param by who cites it
     */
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
