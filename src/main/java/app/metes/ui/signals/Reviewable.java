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
 * A group of signal events or a lead: something that a reviewer turns into a finding or dismisses.
 *
 * @param kind the signal or the lead's origin
 * @param awaiting the mark while nobody has reviewed it
 */
record Reviewable(
        Key key,
        String title,
        String kind,
        String summary,
        Mark awaiting,
        Why why,
        List<Sighting> sightings,
        @Nullable Review review) {

    /** @param attemptOf the case whose approved attempt it belongs to */
    record Sighting(
            @Nullable Instant at,
            String text,
            Reference reference,
            @Nullable Key attemptOf) {}

    Mark mark() {
        if (review == null) {
            return awaiting;
        }
        return review.finding() == null
                ? new Mark(Tone.NEUTRAL, Feather.SLASH, "Dismissed")
                : new Mark(Tone.INFO, Feather.FLAG, "Finding " + review.finding());
    }

    Row row() {
        return new Row(key.text(), title, kind, mark());
    }
}
