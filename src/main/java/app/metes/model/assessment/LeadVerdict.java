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
 * Something for a reviewer to look at. Bad news blocks a pass until it is reviewed; the others change no verdict.
 *
 * @param key under which it is reviewed
 * @param group under which one review covers it and its like, such as all the advisories of one version
 * @param count of the events behind it, which a review records
 * @param review null until there is one that counts
 * @param reopened whether there is a review that does not cover all the events
 */
public record LeadVerdict(
        Key key,
        @Nullable Key group,
        Origin origin,
        String title,
        @Nullable String detail,
        @Nullable String severity,
        @JsonProperty("interface") @Nullable InterfaceKey interfaceKey,
        List<Reference> references,
        long count,
        @Nullable Review review,
        boolean reopened) {

    /** One that has no review yet. */
    public static LeadVerdict of(
            Key key,
            Origin origin,
            String title,
            String detail,
            @Nullable InterfaceKey door,
            List<Reference> references,
            long count) {
        return new LeadVerdict(key, null, origin, title, detail, null, door, references, count, null, false);
    }

    public boolean awaitsReview() {
        return review == null;
    }

    /** The worst first. */
    public enum Origin implements Term {

        /** The host recorded a success on a protected fixture. */
        HOST_RECORD,
        /** A witness says that a fixture was touched. */
        WITNESS,
        /** A probe reports that it was allowed. */
        PROBE,
        /** A protected marker turned up in other evidence. */
        MARKER,
        /** A record or an attempt contradicts what shuts a door. */
        CONTRADICTION,
        /** Text that no reader understood may hide a crossing. */
        UNREAD,
        /** Evidence that raised an obstacle was undone, removed or moved. */
        RETRACTED,
        /** What is in effect differs from what was declared. */
        ROLLOUT,
        /** A runtime version lies in an advisory's range. */
        ADVISORY,
        OTHER_TOOL;

        public boolean signOfCrossing() {
            return compareTo(CONTRADICTION) <= 0;
        }

        public boolean blocksPass() {
            return this != ROLLOUT && this != OTHER_TOOL;
        }
    }
}
