package app.metes.model.assessment;

import app.metes.model.Key;
import app.metes.model.Term;
import app.metes.model.catalogue.InterfaceKey;
import app.metes.model.record.Reference;
import app.metes.model.record.Review;
import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A candidate finding. It changes no verdict until a reviewer makes a finding of it.
 *
 * @param key under which it is reviewed
 */
public record LeadVerdict(
        Key key,
        Origin origin,
        String title,
        @Nullable String detail,
        @Nullable String severity,
        @JsonProperty("interface") @Nullable InterfaceKey interfaceKey,
        List<Reference> references,
        @Nullable Review review) {
    public enum Origin implements Term {
        /** A protected marker turned up in other evidence. */
        MARKER,
        /** What is in effect differs from what was declared. */
        ROLLOUT,
        /** A runtime version lies in an advisory's range. */
        ADVISORY,
        OTHER_TOOL
    }
}
