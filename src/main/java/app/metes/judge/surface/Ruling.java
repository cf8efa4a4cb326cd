package app.metes.judge.surface;

import app.metes.model.Key;
import app.metes.model.assessment.Obstacle;
import app.metes.model.assessment.Status;
import org.jspecify.annotations.Nullable;

/**
 * One row of the table of statuses, as it applies to one interface in one workload.
 *
 * @param obstacle why it keeps the claim from being supported, unless that is a crossing
 * @param cause the case to mend
 */
public record Ruling(
        Status status,
        String summary,
        String rule,
        String wouldChange,
        Obstacle.@Nullable Code obstacle,
        @Nullable Key cause,
        boolean onReview) {

    static Ruling of(Status status, String summary, String rule, String wouldChange) {
        return new Ruling(status, summary, rule, wouldChange, null, null, false);
    }

    Ruling blockingAs(Obstacle.Code code, @Nullable Key tested) {
        return new Ruling(status, summary, rule, wouldChange, code, tested, onReview);
    }

    boolean blocks() {
        return obstacle != null || status == Status.CROSSED;
    }
}
