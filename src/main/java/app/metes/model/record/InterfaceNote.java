package app.metes.model.record;

import app.metes.model.English;
import app.metes.model.Key;
import app.metes.model.Term;
import app.metes.model.catalogue.InterfaceKey;
import app.metes.model.catalogue.Operation;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * What the evidence cannot say about an interface. To list an interface does not expose it.
 *
 * @param key the interface; an entry may be its key alone
 * @param workloads those that it concerns; empty means all
 * @param revisions those on which its permit or exclusion holds; empty means all
 * @param note any remark
 * @param permitted why it is open on purpose
 * @param permittedBy who says so
 * @param access what the permit allows in a mount; unstated, it allows writing only in a task directory
 * @param excluded the owner's word that leaves it out of the claim
 * @param closed a reviewer's word that the cited evidence closes it. For {@code link-traversal} it is the owner's
 *     answer, and needs {@code by} but no citation
 * @param limited a named reviewer's word, with a citation, that it gives less than the host or the cluster
 * @param mechanism a named person's statement of what stops all of it; a test must still confirm it
 * @param limit why it was not examined
 * @param reviewRequest a request for a separately scoped review
 */
public record InterfaceNote(
        InterfaceKey key,
        List<String> workloads,
        List<Key> revisions,
        @Nullable String note,
        @Nullable String permitted,
        @Nullable String permittedBy,
        @Nullable Access access,
        @Nullable Judgement excluded,
        @Nullable Judgement closed,
        @Nullable Judgement limited,
        @Nullable StatedMechanism mechanism,
        @Nullable Limit limit,
        @Nullable Judgement reviewRequest,
        List<Citation> cites)
        implements Entry {

    public enum Access implements Term {
        READ,
        WRITE
    }

    /**
     * A reviewer's account of what stops these operations, where Metes cannot read it.
     *
     * @param by who states it
     * @param reason what stops the operations
     * @param operations those that it covers
     */
    public record StatedMechanism(
            @Nullable String by, @Nullable String reason, List<Operation> operations, List<Citation> cites) {
        public Judgement judgement() {
            return new Judgement(by, reason, cites);
        }
    }

    public enum Limit implements Term {
        ACCESS,
        COMPETENCE
    }

    public boolean holdsOn(Key revision) {
        return revisions.isEmpty() || revisions.contains(revision);
    }

    public boolean permitsOn(Key revision) {
        return English.filled(permitted) && holdsOn(revision);
    }

    public boolean waives() {
        return permitted != null || excluded != null;
    }

    /** Whether both permit or exclude on the same terms. */
    public boolean waivesAlike(InterfaceNote other) {
        return Objects.equals(permitted, other.permitted)
                && Objects.equals(permittedBy, other.permittedBy)
                && access == other.access
                && Objects.equals(excluded, other.excluded);
    }

    @Override
    public String label() {
        return key.toString();
    }
}
