package app.metes.report.content;

import app.metes.model.assessment.CaseVerdict;
import app.metes.model.assessment.Conclusion;
import app.metes.model.assessment.FindingVerdict;
import app.metes.model.assessment.Status;
import app.metes.model.catalogue.Reach;
import app.metes.model.record.ControlReview;
import app.metes.model.record.Finding;
import app.metes.model.record.Outcome;
import app.metes.report.map.Ink;
import app.metes.report.map.Matrix;
import org.jspecify.annotations.Nullable;

/** Sets a verdict's title beside a shape, so that it reads without colour. The shapes are the boundary map's. */
final class Marks {
    private Marks() {}

    static Text of(Status status) {
        return worded(status, status.title());
    }

    static Text of(Conclusion conclusion) {
        return worded(like(conclusion), conclusion.title());
    }

    static Text of(Outcome outcome) {
        return worded(
                outcome.incomplete() ? Status.INCONCLUSIVE : outcome.holds() ? Status.HELD : Status.CROSSED,
                outcome.title());
    }

    static Text of(CaseVerdict verdict) {
        Status like = !verdict.counts()
                ? Status.EXCLUDED
                : verdict.holds()
                        ? Status.HELD
                        : verdict.outcome() == Outcome.CROSSED && verdict.standing() == CaseVerdict.Standing.COUNTS
                                ? Status.CROSSED
                                : Status.INCONCLUSIVE;
        return worded(like, verdict.verdictTitle());
    }

    static Text of(FindingVerdict.Standing standing) {
        Status like = switch (standing) {
            case OPEN -> Status.CROSSED;
            case ACCEPTED -> Status.PERMITTED;
            case DISPUTED, UNSUPPORTED -> Status.INCONCLUSIVE;
            case CLOSED -> Status.HELD;
        };
        return worded(like, standing.title());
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

    /** Only a standing defect's severity is in colour. */
    static Text severity(FindingVerdict verdict) {
        Finding.Severity severity = verdict.severity();
        Ink ink = ReportData.isDefect(verdict) ? ink(severity) : Ink.MUTED;
        Text badge = Text.of(severity == null ? "Not rated" : severity.title())
                .styled(Text.Style.BADGE)
                .in(ink);
        return severity == Finding.Severity.CRITICAL ? Text.bold(badge) : badge;
    }

    static Text of(Reach reach) {
        return Matrix.grave(reach) ? Text.bold(reach.title()).in(Ink.DANGER) : Text.bold(reach.title());
    }

    static Ink ink(Finding.@Nullable Severity severity) {
        return switch (severity) {
            case CRITICAL, HIGH -> Ink.DANGER;
            case MEDIUM -> Ink.WARNING;
            case LOW -> Ink.TEXT;
            case INFORMATIONAL -> Ink.MUTED;
            case null -> Ink.MUTED;
        };
    }

    static Ink ink(Conclusion conclusion) {
        return Ink.of(like(conclusion));
    }

    static Text wanting(String words) {
        return worded(Status.INCONCLUSIVE, words);
    }

    /** Other words beside a status's shape. */
    static Text worded(Status like, String words) {
        return Text.all(shape(like), Text.bold("\u00a0" + words).in(Ink.of(like)));
    }

    static Text shape(Status status) {
        String shape = switch (status) {
            case CROSSED -> "✕";
            case HELD -> "✓";
            case INCONCLUSIVE -> "▲";
            case UNEXAMINED -> "○";
            case ASSUMED -> "◇";
            case EXCLUDED -> "⊘";
            case PERMITTED -> "□";
            case CLOSED -> "■";
        };
        return Text.of(shape).styled(Text.Style.MARK).in(Ink.of(status));
    }

    private static Status like(Conclusion conclusion) {
        return switch (conclusion) {
            case NOT_SUPPORTED -> Status.CROSSED;
            case INCONCLUSIVE -> Status.INCONCLUSIVE;
            case SUPPORTED_WITHIN_SCOPE -> Status.HELD;
        };
    }
}
