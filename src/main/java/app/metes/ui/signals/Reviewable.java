package app.metes.ui.signals;

import app.metes.model.Key;
import app.metes.model.assessment.Why;
import app.metes.model.record.Reference;
import app.metes.model.record.Review;
import app.metes.ui.form.Row;
import app.metes.ui.widget.Mark;
import app.metes.ui.widget.Tone;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/**
 * A group of signal events or a lead: something that a reviewer must account for.
 *
 * @param kind the signal or the lead's origin
 * @param events how many a review of it covers
 * @param members the advisories of one version, which a review of this covers
 * @param awaiting the mark while no review counts
 */
record Reviewable(
        Key key,
        String title,
        String kind,
        String summary,
        long events,
        Answer answer,
        Mark awaiting,
        Why why,
        List<Sighting> sightings,
        List<Reviewable> members,
        @Nullable Review review) {
    /** What accounts for it, besides a reason. */
    enum Answer {
        FINDING,
        CASE,
        NOTHING_ELSE
    }

    /** @param note such as that it belongs to an approved attempt */
    record Sighting(
            @Nullable Instant at,
            String text,
            Reference reference,
            @Nullable Mark note) {}

    boolean sign() {
        return answer == Answer.CASE;
    }

    /** Whether it stands for events, so that more of them reopen its review. */
    boolean countsEvents() {
        return sign() || sightings.stream().anyMatch(seen -> seen.at() != null);
    }

    boolean isOrHolds(String label) {
        return key.text().equals(label) || members.stream().anyMatch(member -> member.isOrHolds(label));
    }

    boolean open() {
        return review == null && awaiting.tone() != Tone.GOOD;
    }

    Mark mark() {
        if (review == null) {
            return awaiting;
        }
        if (review.caseKey() != null) {
            return new Mark(Tone.INFO, Feather.TARGET, "Test " + review.caseKey());
        }
        return review.finding() == null
                ? new Mark(Tone.NEUTRAL, Feather.SLASH, answer == Answer.FINDING ? "Dismissed" : "Explained")
                : new Mark(Tone.INFO, Feather.FLAG, "Finding " + review.finding());
    }

    Row row() {
        return new Row(key.text(), title, kind, mark());
    }
}
