package app.metes.report.content;

import app.metes.model.assessment.CaseVerdict;
import app.metes.model.assessment.Conclusion;
import app.metes.model.assessment.FindingVerdict;
import app.metes.model.assessment.Status;
import app.metes.model.record.ControlReview;
import app.metes.model.record.Outcome;
import app.metes.report.map.Ink;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Each verdict as a shape and a word, so that it reads without colour. The shapes are the boundary map's. */
final class Marks {
    private Marks() {}

    static Text of(Status status) {
        return worded(status, status.title());
    }

    static Text of(Conclusion conclusion) {
        Status like = switch (conclusion) {
            case NOT_SUPPORTED -> Status.CROSSED;
            case INCONCLUSIVE -> Status.INCONCLUSIVE;
            case SUPPORTED_WITHIN_SCOPE -> Status.HELD;
        };
        return worded(like, conclusion.title());
    }

    static Text of(Outcome outcome) {
        if (outcome.incomplete()) {
            return worded(Status.INCONCLUSIVE, outcome.title());
        }
        return worded(outcome.holds() ? Status.HELD : Status.CROSSED, outcome.title());
    }

    static Text of(CaseVerdict verdict) {
        return switch (verdict.standing()) {
            case COUNTS -> of(verdict.outcome());
            case DISPUTED -> worded(Status.INCONCLUSIVE, "Crossing disputed");
            case SET_ASIDE -> worded(Status.EXCLUDED, "Crossing set aside");
            case WITHDRAWN -> worded(Status.EXCLUDED, "Withdrawn");
        };
    }

    static Text of(FindingVerdict.Standing standing) {
        return switch (standing) {
            case OPEN -> worded(Status.CROSSED, "Open");
            case ACCEPTED -> worded(Status.PERMITTED, "Open, risk accepted");
            case DISPUTED -> worded(Status.INCONCLUSIVE, "Disputed");
            case UNSUPPORTED -> worded(Status.INCONCLUSIVE, "Not shown by a case");
            case CLOSED -> worded(Status.HELD, "Closed");
        };
    }

    static Text of(ControlReview.@Nullable Rating rating) {
        return switch (rating) {
            case null -> worded(Status.UNEXAMINED, "Not reviewed");
            case IN_PLACE -> worded(Status.HELD, rating.title());
            case PARTIAL -> worded(Status.INCONCLUSIVE, rating.title());
            case ABSENT -> worded(Status.CROSSED, rating.title());
            case NOT_APPLICABLE -> worded(Status.EXCLUDED, rating.title());
        };
    }

    static Ink ink(Conclusion conclusion) {
        return Objects.requireNonNull(of(conclusion).runs().getFirst().ink());
    }

    /** Other words beside a status's shape. */
    static Text worded(Status like, String words) {
        String shape = switch (like) {
            case CROSSED -> "✕";
            case HELD -> "✓";
            case INCONCLUSIVE -> "▲";
            case UNEXAMINED -> "○";
            case ASSUMED -> "◇";
            case EXCLUDED -> "⊘";
            case PERMITTED -> "□";
            case CLOSED -> "■";
        };
        return Text.all(Text.of(shape).styled(Text.Style.MARK), Text.bold("\u00a0" + words))
                .in(Ink.of(like));
    }
}
