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
 * @param title what is assessed
 * @param customer for whom it is assessed
 * @param workflow the work that the sandbox does
 * @param claim the claim under test
 * @param protects the protections that are claimed; unstated, all but {@code tasks}. {@code host} and {@code secrets}
 *     are always claimed
 * @param amendments the protections that were taken out of the claim after an import
 * @param decision the decision that waits on the claim
 * @param consequence what a wrong decision costs
 * @param owner who can act on the result
 * @param trigger the change that prompted the review
 * @param hypothesis how the boundary might fail
 * @param distinguishingEvidence what would tell the hypothesis from acceptable behaviour
 * @param runtimeOwner who runs the runtime
 * @param assumptions what is assumed of the runtime
 * @param boundary the boundary, in words
 * @param assessors who assesses it
 * @param limits the limits of the assessors' competence and access
 * @param effort what the assessors spent, such as "Two assessors for three days"
 * @param reviewer who countersigns besides the owner, if anyone
 * @param marking the handling marking, at the head of every page
 * @param retainUntil the day until which evidence is kept
 * @param revisitWhen the change that would need another review
 * @param caseSelection why these tests were chosen
 * @param intendedOutcome what the options are compared against
 * @param wayOn the owner's answer to an inconclusive result
 * @param summary the assessor's own summary in Markdown, which follows page one
 * @param recommendation what the assessor thinks that the owner should decide, for page one
 * @param firm the firm's name, in place of the one in the firm's settings
 * @param logo the name of an image among the evidence
 * @param paper the paper size; unstated, A4
 * @param outline how the report's chapters depart from the usual ones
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
     * @param order the chapters that come first, among the sections or among the appendices
     * @param leftOut the optional chapters to leave out; any other is printed anyway
     * @param included the chapters to print that a report does not usually have
     * @param added sections in your own words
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
     * @param title its heading
     * @param text its text, in Markdown
     * @param after the chapter that it follows; unstated, the last before the appendices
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

    /**
     * @param choice what the owner will do
     * @param by who chose
     * @param reason why they chose it
     * @param until the day until which it holds
     */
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
