package app.metes.judge.basis;

import app.metes.model.English;
import app.metes.model.Key;
import app.metes.model.assessment.LeadVerdict;
import app.metes.model.record.Case;
import app.metes.model.record.Review;
import app.metes.model.record.Snapshot;
import org.jspecify.annotations.Nullable;

/**
 * What the review of a signal's group or a lead covers.
 *
 * @param review null unless there is one that covers all the events
 * @param reopened whether there is one that does not
 */
public record Reviewed(@Nullable Review review, boolean reopened) {
    /** @param needsNumber whether any event may have succeeded, which a review with no number does not cover */
    public static Reviewed ofEvents(Snapshot records, Key key, long count, boolean needsNumber) {
        return records.find(Review.class, key)
                .filter(review ->
                        review.finding() != null || isAssigned(records, review) || English.filled(review.dismissed()))
                .map(review -> covering(review, count, needsNumber))
                .orElse(new Reviewed(null, false));
    }

    /** A finding says that the sign is real, so it lifts nothing. To assign it makes its case a crossing. */
    public static Reviewed ofSign(Snapshot records, Key key, long count, boolean needsNumber) {
        return records.find(Review.class, key)
                .filter(review -> isAssigned(records, review) || English.filled(review.dismissed()))
                .map(review -> covering(review, count, needsNumber && !isAssigned(records, review)))
                .orElse(new Reviewed(null, false));
    }

    public LeadVerdict on(LeadVerdict lead) {
        return new LeadVerdict(
                lead.key(),
                lead.group(),
                lead.origin(),
                lead.title(),
                lead.detail(),
                lead.severity(),
                lead.interfaceKey(),
                lead.references(),
                lead.count(),
                review,
                reopened);
    }

    /** For bad news that only a reason answers. */
    public static Reviewed ofText(Snapshot records, Key key) {
        return new Reviewed(
                records.find(Review.class, key)
                        .filter(review -> English.filled(review.dismissed()))
                        .orElse(null),
                false);
    }

    private static Reviewed covering(Review review, long count, boolean needsNumber) {
        boolean covers = review.events() == null ? !needsNumber : count <= review.events();
        return new Reviewed(covers ? review : null, !covers);
    }

    private static boolean isAssigned(Snapshot records, Review review) {
        return records.find(Case.class, review.caseKey()).isPresent();
    }
}
