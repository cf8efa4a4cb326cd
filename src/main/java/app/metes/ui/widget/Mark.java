package app.metes.ui.widget;

import app.metes.model.assessment.CaseVerdict;
import app.metes.model.assessment.Conclusion;
import app.metes.model.assessment.FindingVerdict;
import app.metes.model.assessment.ProtectionVerdict;
import app.metes.model.assessment.Reason;
import app.metes.model.assessment.Status;
import app.metes.model.record.Outcome;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** A status as a colour, a shape and a word. */
public record Mark(Tone tone, Ikon icon, String word) {
    public static Mark good(String word) {
        return new Mark(Tone.GOOD, Feather.CHECK_CIRCLE, word);
    }

    public static Mark bad(String word) {
        return new Mark(Tone.BAD, Feather.X_OCTAGON, word);
    }

    public static Mark warning(String word) {
        return new Mark(Tone.WARNING, Feather.ALERT_TRIANGLE, word);
    }

    public static Mark info(String word) {
        return new Mark(Tone.INFO, Feather.INFO, word);
    }

    public static Mark neutral(String word) {
        return new Mark(Tone.NEUTRAL, Feather.CIRCLE, word);
    }

    public static Mark of(Conclusion conclusion) {
        return switch (conclusion) {
            case NOT_SUPPORTED -> bad(conclusion.title());
            case INCONCLUSIVE -> warning(conclusion.title());
            case SUPPORTED_WITHIN_SCOPE -> good(conclusion.title());
        };
    }

    public static Mark of(Status status) {
        String word = status.title();
        return switch (status) {
            case CROSSED -> bad(word);
            case HELD -> good(word);
            case INCONCLUSIVE -> warning(word);
            case UNEXAMINED -> neutral(word);
            case CLOSED -> new Mark(Tone.GOOD, Feather.LOCK, word);
            case ASSUMED -> new Mark(Tone.INFO, Feather.LAYERS, word);
            case PERMITTED -> new Mark(Tone.INFO, Feather.CHECK_SQUARE, word);
            case EXCLUDED -> new Mark(Tone.NEUTRAL, Feather.SLASH, word);
        };
    }

    public static Mark of(Outcome outcome) {
        if (outcome == Outcome.CROSSED) {
            return bad(outcome.title());
        }
        if (outcome == Outcome.NOT_RUN) {
            return neutral(outcome.title());
        }
        return outcome.holds() ? good(outcome.title()) : warning(outcome.title());
    }

    /** A refusal is shown as a pass only where its case holds. */
    public static Mark of(Outcome outcome, boolean caseHolds) {
        return outcome.holds() && !caseHolds ? neutral(outcome.title()) : of(outcome);
    }

    public static Mark of(ProtectionVerdict verdict) {
        if (!verdict.claimed()) {
            return new Mark(Tone.NEUTRAL, Feather.SLASH, "Not claimed");
        }
        return verdict.conclusion() == Conclusion.SUPPORTED_WITHIN_SCOPE
                        && !verdict.except().isEmpty()
                ? new Mark(Tone.INFO, Feather.CHECK_CIRCLE, "Supported, with exceptions")
                : of(verdict.conclusion());
    }

    /** A case that does not fit its interface, or confirms no mechanism, keeps its outcome and must not look like a pass. */
    public static Mark of(CaseVerdict verdict) {
        String word = verdict.verdictTitle();
        return switch (verdict.standing()) {
            case COUNTS ->
                verdict.outcome().holds() && !verdict.holds()
                        ? warning(verdict.misfit().isPresent() ? "Does not fit" : "Holds nothing")
                        : of(verdict.outcome());
            case DISPUTED -> warning(word);
            case SET_ASIDE -> info(word);
            case WITHDRAWN -> new Mark(Tone.NEUTRAL, Feather.SLASH, word);
        };
    }

    public static Mark of(FindingVerdict verdict) {
        FindingVerdict.Standing standing = verdict.standing();
        return switch (standing) {
            case OPEN -> bad(standing.title());
            case DISPUTED, UNSUPPORTED -> warning(standing.title());
            case ACCEPTED, SET_ASIDE -> info(standing.title());
            case CLOSED -> good(verdict.standingInWords());
        };
    }

    public static Mark of(Reason.Stance stance) {
        return switch (stance) {
            case SUPPORTING -> new Mark(Tone.INFO, Feather.CORNER_DOWN_RIGHT, stance.title());
            case CONTRARY -> new Mark(Tone.BAD, Feather.MINUS_CIRCLE, stance.title());
            case CAUTION -> warning(stance.title());
            case NOTE -> new Mark(Tone.NEUTRAL, Feather.INFO, stance.title());
        };
    }

    /** The shape alone, for a place where the word stands beside it. */
    public FontIcon shape() {
        FontIcon shape = tone.colour(new FontIcon(icon));
        shape.setAccessibleText(word);
        return shape;
    }
}
