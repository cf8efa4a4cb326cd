package app.metes.model.record;

import app.metes.model.Term;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A reviewer's rating of one of the six safeguards.
 *
 * @param key the safeguard
 * @param rating how far it is there
 * @param note the grounds
 * @param by who rated it
 */
public record ControlReview(
        Safeguard key,
        @Nullable Rating rating,
        @Nullable String note,
        @Nullable String by,
        List<Citation> cites) implements Entry {
    public enum Rating implements Term {
        IN_PLACE,
        PARTIAL,
        ABSENT,
        NOT_APPLICABLE
    }

    @Override
    public String label() {
        return key.id();
    }
}
