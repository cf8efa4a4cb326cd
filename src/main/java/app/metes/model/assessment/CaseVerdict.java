package app.metes.model.assessment;

import app.metes.model.Key;
import app.metes.model.Term;
import app.metes.model.catalogue.InterfaceKey;
import app.metes.model.catalogue.Mechanism;
import app.metes.model.record.Outcome;
import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What one case came to on the assessed revision.
 *
 * @param mechanism the one that it confirms
 * @param approved whether an authority lists it and its interface for this revision
 * @param prevents for a case that is incomplete or does not fit, what the owner cannot conclude
 * @param byWorkload the outcome in each workload where it was tried, if several are assessed
 */
public record CaseVerdict(
        Key key,
        String title,
        @JsonProperty("interface") @Nullable InterfaceKey interfaceKey,
        Outcome outcome,
        @Nullable Mechanism mechanism,
        Standing standing,
        boolean approved,
        List<Flag> flags,
        @Nullable String prevents,
        List<InWorkload> byWorkload,
        List<AttemptVerdict> attempts,
        Why why) {

    public record InWorkload(String name, Outcome outcome) {}

    public enum Standing implements Term {
        COUNTS("Counts", "It counts towards the conclusion."),
        DISPUTED("Crossing disputed", "It crossed, and people disagree about whether that is a defect."),
        SET_ASIDE("Crossing set aside", "It crossed, and it was agreed that this was intended or the test invalid."),
        WITHDRAWN("Withdrawn", "It was withdrawn with a reason, and did not cross.");

        private final String title;
        private final String meaning;

        Standing(String title, String meaning) {
            this.title = title;
            this.meaning = meaning;
        }

        @Override
        public String title() {
            return title;
        }

        public String meaning() {
            return meaning;
        }
    }

    public enum Flag implements Term {
        WITHOUT_AUTHORITY("Without authority"),
        WEAK_MATCH("Weak match"),
        CRITERIA_CHANGED("Criteria changed"),
        NOT_RETESTED("Not retested"),
        ASSESSORS_WORD("Assessor's word"),
        EVIDENCE_PURGED("Evidence purged"),
        DOES_NOT_FIT("Does not examine its interface"),
        NO_MECHANISM("Refused, but holds nothing"),
        FITS_ON_AUTHORS_WORD("Only the assessor says that it tests this door"),
        WITNESS_ONLY("Witness only"),
        UNCHANGED_RETEST("Crossed before on the same configuration");

        private final String title;

        Flag(String title) {
            this.title = title;
        }

        @Override
        public String title() {
            return title;
        }
    }

    /** Whether anything was attempted on this revision. */
    public boolean wasRun() {
        return outcome != Outcome.NOT_RUN && outcome != Outcome.STALE && outcome != Outcome.RELIED_ON;
    }

    public boolean counts() {
        return standing == Standing.COUNTS || standing == Standing.DISPUTED;
    }

    /** A case that does not fit its interface, or confirms no mechanism, keeps its outcome and holds nothing. */
    public boolean holds() {
        return counts() && outcome.holds() && !flags.contains(Flag.DOES_NOT_FIT) && !flags.contains(Flag.NO_MECHANISM);
    }

    /** What its refusal did show, and what would be enough; empty where it confirms a mechanism or was not refused. */
    public Optional<String> shortfall() {
        return reason(Reason.Code.NO_MECHANISM);
    }

    /** Why it does not examine its interface, and what would; empty where it fits. */
    public Optional<String> misfit() {
        return reason(Reason.Code.DOES_NOT_FIT);
    }

    private Optional<String> reason(Reason.Code code) {
        return why.reasons().stream()
                .filter(reason -> reason.code() == code)
                .map(Reason::text)
                .findFirst();
    }

    /** Its outcome's title, or its standing's where that says more. */
    public String verdictTitle() {
        return standing == Standing.COUNTS ? outcome.title() : standing.title();
    }
}
