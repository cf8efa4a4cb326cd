package app.metes.model.record;

import app.metes.model.Term;
import app.metes.model.catalogue.InterfaceKey;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What the evidence cannot say about an interface.
 *
 * @param workloads those that it concerns; empty means all
 * @param permitted why it is exposed by design
 * @param excluded the owner's narrowing of the claim
 * @param closed a reviewer's judgement that the cited evidence closes it
 * @param reviewRequest a request for a separately scoped review
 */
public record InterfaceNote(
        InterfaceKey key,
        List<String> workloads,
        @Nullable String note,
        @Nullable String permitted,
        @Nullable Judgement excluded,
        @Nullable Judgement closed,
        @Nullable Limit limit,
        @Nullable Judgement reviewRequest,
        List<Citation> cites)
        implements Entry {
    public enum Limit implements Term {
        ACCESS,
        COMPETENCE
    }

    @Override
    public String label() {
        return key.toString();
    }
}
