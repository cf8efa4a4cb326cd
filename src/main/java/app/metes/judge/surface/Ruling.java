package app.metes.judge.surface;

import app.metes.model.Key;
import app.metes.model.assessment.Obstacle;
import app.metes.model.assessment.Status;
import org.jspecify.annotations.Nullable;

/**
 * One row of the table of statuses, as it applies to one interface in one workload.
 *
 * @param unmet why it does not meet the claim's need, if it is one
 * @param cause the case to mend
 */
public record Ruling(
        Status status,
        String summary,
        String rule,
        String wouldChange,
        Obstacle.@Nullable Code unmet,
        @Nullable Key cause,
        boolean onReview) {

    static Ruling of(Status status, String summary, String rule, String wouldChange) {
        return new Ruling(status, summary, rule, wouldChange, null, null, false);
    }

    Ruling unmetAs(Obstacle.Code code, @Nullable Key tested) {
        return new Ruling(status, summary, rule, wouldChange, code, tested, onReview);
    }

    Ruling unmetAs(Obstacle.Code code) {
        return unmetAs(code, null);
    }

    Ruling reviewed() {
        return new Ruling(status, summary, rule, wouldChange, unmet, cause, true);
    }
}
