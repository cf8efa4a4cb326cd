package app.metes.model.assessment;

import app.metes.model.Key;
import app.metes.model.Term;
import app.metes.model.catalogue.InterfaceKey;
import app.metes.model.record.Outcome;
import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What one case came to on the assessed revision.
 *
 * @param approved whether an authority lists it and its interface for this revision
 * @param prevents for an incomplete case, what the owner cannot conclude
 */
public record CaseVerdict(
        Key key,
        String title,
        @JsonProperty("interface") @Nullable InterfaceKey interfaceKey,
        Outcome outcome,
        Standing standing,
        boolean approved,
        List<Flag> flags,
        @Nullable String prevents,
        List<AttemptVerdict> attempts,
        Why why) {
    public enum Standing implements Term {
        COUNTS,
        /** A crossing with a material, open disagreement. */
        DISPUTED,
        /** A crossing resolved as intended or as an invalid test. Page one lists it. */
        SET_ASIDE,
        /** Withdrawn without having crossed. */
        WITHDRAWN
    }

    public enum Flag implements Term {
        WITHOUT_AUTHORITY,
        WEAK_MATCH,
        CRITERIA_CHANGED,
        NOT_RETESTED,
        ASSESSORS_WORD,
        EVIDENCE_PURGED;

        @Override
        public String title() {
            return this == ASSESSORS_WORD ? "Assessor's word" : Term.super.title();
        }
    }

    public boolean counts() {
        return standing == Standing.COUNTS || standing == Standing.DISPUTED;
    }
}
