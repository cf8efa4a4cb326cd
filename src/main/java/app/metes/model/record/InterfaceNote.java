package app.metes.model.record;

import app.metes.model.Key;
import app.metes.model.Term;
import app.metes.model.catalogue.InterfaceKey;
import app.metes.model.catalogue.Operation;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What the evidence cannot say about an interface.
 *
 * @param workloads those that it concerns; empty means all
 * @param revisions those for which it is permitted or excluded; empty means all
 * @param permitted why it is exposed by design
 * @param access what the permit allows in a mount; unstated, it allows writing only in a task directory
 * @param excluded the owner's narrowing of the claim
 * @param closed a reviewer's judgement that the cited evidence closes it
 * @param limited a reviewer's judgement that it gives less than the host or the cluster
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

    /** A reviewer's account of what stops these operations, where Metes cannot read it. A case must still confirm it. */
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

    @Override
    public String label() {
        return key.toString();
    }
}
