package app.metes.report.content;

import app.metes.model.English;
import app.metes.model.assessment.CaseVerdict;
import app.metes.model.assessment.Conclusion;
import app.metes.model.assessment.FindingVerdict;
import app.metes.model.assessment.InterfaceVerdict;
import app.metes.model.assessment.ProtectionVerdict;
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
    private static final String REFUSED = "Refused";

    /** Room for "supported, except…", which must never be cut to "supported". */
    private static final int SHORTEST_VERDICT = 20;

    private Marks() {}

    static Text of(Status status) {
        return worded(status, status.title());
    }

    /** Its status, unless that alone would promise too much. */
    static Text of(InterfaceVerdict verdict) {
        if (verdict.status() == Status.CLOSED) {
            return verdict.blocking()
                    ? wanting("Declared closed")
                    : verdict.closedOnReview() ? worded(Status.CLOSED, "Closed on review") : of(Status.CLOSED);
        }
        boolean waived = verdict.status() == Status.PERMITTED || verdict.status() == Status.EXCLUDED;
        return waived && verdict.blocking()
                ? wanting(verdict.status().title() + ", which is not enough")
                : of(verdict.status());
    }

    static Text of(Conclusion conclusion) {
        return worded(like(conclusion), conclusion.title());
    }

    /** For a claim in someone's own words, which often hold a "no" that "not supported" would double. */
    static Text ofClaim(Conclusion conclusion) {
        return worded(like(conclusion), conclusion.ofClaim());
    }

    /** Its line, after its shape. A summary is left out sooner than cut to a stump. */
    static Text line(ProtectionVerdict verdict, String summary, PageOneBudget budget) {
        Status like = like(verdict);
        String words = English.clip(verdict.verdict(), Math.max(budget.prose(), SHORTEST_VERDICT));

        boolean stump = budget.bare() && summary.length() > budget.prose();
        return Text.all(
                shape(like),
                Text.bold("\u00a0" + verdict.key().says() + ": ")
                        .in(Ink.TEXT)
                        .linkedTo(Links.section(verdict.key().says())),
                Text.bold(English.sentence(words)).in(Ink.of(like)),
                stump || summary.isEmpty() ? null : " " + budget.clip(summary));
    }

    static Text of(ProtectionVerdict verdict) {
        return worded(like(verdict), English.capitalised(verdict.verdict()));
    }

    /** An outcome within this case. A refusal looks like a pass only if the case holds. */
    static Text of(Outcome outcome, CaseVerdict within) {
        return outcome.holds() && !within.holds() ? wanting(REFUSED) : of(outcome);
    }

    /** An outcome on an earlier revision, where a refusal may or may not have held. */
    static Text earlier(Outcome outcome) {
        return outcome.holds() ? Text.of(REFUSED) : of(outcome);
    }

    static boolean holdsNothing(CaseVerdict verdict) {
        return verdict.counts() && verdict.outcome().holds() && !verdict.holds();
    }

    private static Text of(Outcome outcome) {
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
        return worded(like, holdsNothing(verdict) ? CaseVerdict.Flag.NO_MECHANISM.title() : verdict.verdictTitle());
    }

    static Text of(FindingVerdict verdict) {
        return verdict.standing() == FindingVerdict.Standing.CLOSED
                ? worded(Status.HELD, verdict.standingInWords())
                : of(verdict.standing());
    }

    static Text of(FindingVerdict.Standing standing) {
        Status like = switch (standing) {
            case OPEN -> Status.CROSSED;
            case ACCEPTED -> Status.PERMITTED;
            case DISPUTED, UNSUPPORTED -> Status.INCONCLUSIVE;
            case SET_ASIDE -> Status.EXCLUDED;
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

    private static Status like(ProtectionVerdict verdict) {
        return verdict.claimed() ? like(verdict.conclusion()) : Status.EXCLUDED;
    }

    private static Status like(Conclusion conclusion) {
        return switch (conclusion) {
            case NOT_SUPPORTED -> Status.CROSSED;
            case INCONCLUSIVE -> Status.INCONCLUSIVE;
            case SUPPORTED_WITHIN_SCOPE -> Status.HELD;
        };
    }
}
