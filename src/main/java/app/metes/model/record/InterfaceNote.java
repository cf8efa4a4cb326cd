package app.metes.model.record;

import app.metes.model.Term;
import app.metes.model.catalogue.InterfaceKey;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What the evidence cannot say about an interface.
 *
 * @param permitted why it is exposed by design
 * @param excluded the owner's narrowing of the claim
 * @param reviewRequest a request for a separately scoped review
 */
public record InterfaceNote(
        InterfaceKey key,
        @Nullable String note,
        @Nullable String permitted,
        @Nullable Judgement excluded,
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
