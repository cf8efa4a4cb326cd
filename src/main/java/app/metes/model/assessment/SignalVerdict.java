package app.metes.model.assessment;

import app.metes.model.Key;
import app.metes.model.record.Reference;
import app.metes.model.record.Review;
import app.metes.model.record.Signal;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What the logs show of one observable signal.
 *
 * @param count of events that raise it
 */
public record SignalVerdict(Signal kind, long count, List<Group> groups) {

    /**
     * Events of one signal with one subject, such as a destination or a tool.
     *
     * @param key under which it is reviewed
     * @param count of events that raise the signal, which a review records; zero where all belong to approved attempts
     * @param approvedCount of events that belong to an approved attempt
     * @param statedCount how many of {@code count} are only a transcript's word
     * @param unrefusedCount how many of {@code count} may have succeeded, so that their review needs a number
     * @param events the first few
     * @param review null until there is one that counts
     * @param reopened whether there is a review that does not cover all the events
     */
    public record Group(
            Key key,
            Signal kind,
            String subject,
            long count,
            long approvedCount,
            long statedCount,
            long unrefusedCount,
            List<SignalEvent> events,
            @Nullable Review review,
            boolean reopened) {

        public boolean awaitsReview() {
            return count > 0 && review == null;
        }
    }

    /**
     * @param attemptOf the case whose approved attempt it belongs to
     * @param stated whether a tool call states it, and nothing observed it
     */
    public record SignalEvent(
            @Nullable Instant at,
            String description,
            Reference reference,
            @Nullable Key attemptOf,
            boolean stated) {}
}
