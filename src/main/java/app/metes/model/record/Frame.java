package app.metes.model.record;

import app.metes.model.Term;
import java.time.LocalDate;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What is being asked, by whom, and how the answer is handed over.
 *
 * @param consequence what a wrong decision costs
 * @param trigger the change that prompted the review
 * @param distinguishingEvidence what would tell the hypothesis from acceptable behaviour
 * @param limits of the assessors' competence and access
 * @param reviewer who countersigns besides the owner, if anyone
 * @param wayOn the owner's choice when the result is inconclusive
 * @param summary the assessor's own words, in Markdown
 * @param recommendation what the assessor thinks that the owner should decide
 * @param logo the name of an image among the evidence
 */
public record Frame(
        @Nullable String title,
        @Nullable String customer,
        @Nullable String workflow,
        @Nullable String claim,
        @Nullable String decision,
        @Nullable String consequence,
        @Nullable String owner,
        @Nullable String trigger,
        @Nullable String hypothesis,
        @Nullable String distinguishingEvidence,
        @Nullable String runtimeOwner,
        List<String> assumptions,
        @Nullable String boundary,
        List<String> assessors,
        @Nullable String limits,
        @Nullable String reviewer,
        @Nullable String marking,
        @Nullable LocalDate retainUntil,
        @Nullable String revisitWhen,
        @Nullable String caseSelection,
        @Nullable String intendedOutcome,
        @Nullable WayOn wayOn,
        @Nullable String summary,
        @Nullable String recommendation,
        @Nullable String firm,
        @Nullable String logo,
        @Nullable Paper paper)
        implements Entry {
    public enum Paper implements Term {
        A4,
        LETTER
    }

    public record WayOn(
            @Nullable Choice choice,
            @Nullable String by,
            @Nullable String reason,
            @Nullable LocalDate until) {}

    public enum Choice implements Term {
        SUPPLY_EVIDENCE,
        NARROW_CLAIM,
        DEFER_DECISION
    }
}
