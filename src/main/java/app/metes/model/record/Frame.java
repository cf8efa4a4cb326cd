package app.metes.model.record;

import app.metes.model.Term;
import app.metes.model.catalogue.Protection;
import java.time.LocalDate;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What is being asked, by whom, and how the answer is handed over.
 *
 * @param protects the protections that are claimed; empty means the usual ones
 * @param amendments those that were taken out of the claim after evidence had been imported
 * @param consequence what a wrong decision costs
 * @param trigger the change that prompted the review
 * @param distinguishingEvidence what would tell the hypothesis from acceptable behaviour
 * @param limits of the assessors' competence and access
 * @param effort what the assessors spent, such as "Two assessors for three days"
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
        List<Protection> protects,
        List<Authority.Amendment> amendments,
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
        @Nullable String effort,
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
        @Nullable Paper paper,
        @Nullable Outline outline)
        implements Entry {
    public Set<Protection> claimed() {
        Set<Protection> claimed = EnumSet.copyOf(protects.isEmpty() ? Protection.USUAL : protects);
        Stream.of(Protection.values()).filter(Protection::isAlwaysClaimed).forEach(claimed::add);
        return claimed;
    }

    /** Blank where the engagement keeps to the usual one. */
    public Outline outlineOrUsual() {
        return outline == null ? new Outline(List.of(), List.of(), List.of(), List.of()) : outline;
    }

    public enum Paper implements Term {
        A4,
        LETTER
    }

    /**
     * How this engagement's report departs from the usual one.
     *
     * @param order these come first, among the sections or among the appendices; the others keep their order
     * @param leftOut has no effect on a chapter that is not optional
     * @param included chapters that a report does not usually have
     */
    public record Outline(List<Chapter> order, List<Chapter> leftOut, List<Chapter> included, List<Passage> added) {
        /** Every chapter, printed or not. The action plan stands before the findings unless it has a place of its own. */
        public List<Chapter> inOrder() {
            return Stream.concat(order.stream(), Stream.of(Chapter.values()))
                    .flatMap(chapter -> chapter == Chapter.FINDINGS && !order.contains(Chapter.ACTIONS)
                            ? Stream.of(Chapter.ACTIONS, chapter)
                            : Stream.of(chapter))
                    .distinct()
                    .sorted(Comparator.comparing(Chapter::isAppendix))
                    .toList();
        }

        public boolean prints(Chapter chapter) {
            return !chapter.optional()
                    || (!leftOut.contains(chapter) && (chapter.usual() || included.contains(chapter)));
        }
    }

    /**
     * A section in the firm's or the assessor's own words.
     *
     * @param text in Markdown
     * @param after the chapter that it follows; unstated means the last section before the appendices
     */
    public record Passage(
            @Nullable String title,
            @Nullable String text,
            @Nullable Chapter after) {}

    /** The report's chapters in their usual order. Page one and the summary always come before them, and the signatures after. */
    public enum Chapter implements Term {
        ACTIONS("Action plan", false),
        FINDINGS("Findings", false),
        CONCLUSION("Grounds for the conclusion", false),
        OUTSIDE("What was not examined", false),
        BOUNDARY("Who reaches what", true),
        ROUTES("Routes", true),
        OPTIONS("Options", true),
        QUESTIONS("Disagreements and missing evidence", false),
        SCOPE("Scope and authority", false),
        FURTHER_FINDINGS("Further findings", false),
        CASES("Tests and their evidence", false),
        INTERFACES("Register of interfaces", true),
        SIGNALS("Logs and safeguards", true),
        ENVIRONMENT("Environment and versions", true),
        RATIONALE("Why these tests were chosen", true),
        EVIDENCE("Register of evidence", false),
        AUDITORS("Index for auditors", true),
        TERMS("Terms used in this report", true);

        private final String title;
        private final boolean optional;

        Chapter(String title, boolean optional) {
            this.title = title;
            this.optional = optional;
        }

        @Override
        public String title() {
            return title;
        }

        public boolean optional() {
            return optional;
        }

        /** Whether it is printed unless it is left out. Any other is printed only if it is included. */
        public boolean usual() {
            return this != AUDITORS && !isRegister();
        }

        /** Whether it is for a reviewer, so that the bundle's reader has it although the report may not. */
        public boolean isRegister() {
            return this == INTERFACES || this == RATIONALE;
        }

        public boolean isAppendix() {
            return compareTo(FURTHER_FINDINGS) >= 0;
        }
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
