package app.metes.seal.key;

import app.metes.model.Term;
import app.metes.report.content.SigningTerms;
import java.util.Arrays;
import java.util.List;

/** What the owner decides, or what a reviewer thinks of the assessment. No decision changes a verdict. */
public enum Decision implements Term {
    ACCEPT(SigningTerms.ACCEPT),
    FIX_FIRST(SigningTerms.FIX_FIRST),
    NARROW(SigningTerms.NARROW),
    DEFER(SigningTerms.DEFER),
    REJECT(SigningTerms.REJECT),
    CONCUR(SigningTerms.CONCUR),
    DISSENT(SigningTerms.DISSENT);

    private final String meaning;

    Decision(String meaning) {
        this.meaning = meaning;
    }

    /** Signed documents hold these words, so they never change. */
    public String meaning() {
        return meaning;
    }

    /** Whose choice it is. A reviewer who names one of the owner's can only recommend it. */
    public SignerRole role() {
        return this == CONCUR || this == DISSENT ? SignerRole.REVIEWER : SignerRole.OWNER;
    }

    public static List<Decision> of(SignerRole role) {
        return Arrays.stream(values())
                .filter(decision -> decision.role() == role)
                .toList();
    }

    public String wording(SignerRole signer) {
        return (signer == role() ? "Decision: " : "Recommendation to the owner: ") + id() + ". " + meaning;
    }
}
