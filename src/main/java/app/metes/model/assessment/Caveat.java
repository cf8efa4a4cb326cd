package app.metes.model.assessment;

import app.metes.model.Term;
import java.util.List;

/**
 * A line that page one must print, since it limits what the conclusion is worth.
 *
 * @param text whole sentences, which name the subjects where the rules ask for that
 */
public record Caveat(Code code, String text, List<Subject> subjects) {
    public enum Code implements Term {
        SET_ASIDE("Crossings set aside"),
        UNCHANGED_RETEST("Held with nothing changed"),
        SIGNS_EXPLAINED("Signs of a crossing explained"),
        RETRACTED("Evidence taken back"),
        REMOVED_UNCHECKED("Past exposure not checked"),
        ADVISORIES_DISMISSED("Flaws dismissed"),
        LIMITED_REACH("Judged to be limited"),
        INCOMPLETE("Tests incomplete"),
        WITHDRAWN("Tests withdrawn"),
        UNASSIGNED("Results without a test"),
        AMENDED("Taken out later"),
        WORKLOADS_LEFT_OUT("Workloads not assessed"),
        CITED_INPUT("Configuration read by the assessor"),
        CLOSED_ON_REVIEW("Judged to be closed"),
        STATED_MECHANISM("Held on a person's statement"),
        CONFIRMED_ON_REVIEW("Confirmed by hand"),
        WEAK_HOLD("Held on a weak match"),
        WITNESS_ONLY("Held with no host log"),
        AUTHORS_WORD("Held on the assessor's word"),
        CRITERIA_CHANGED("Criteria changed after the test"),
        NOT_RETESTED("Not retested"),
        EVIDENCE_PURGED("Evidence purged"),
        MISSING_DEFENCES("Further defences missing");

        private final String title;

        Code(String title) {
            this.title = title;
        }

        @Override
        public String title() {
            return title;
        }
    }
}
