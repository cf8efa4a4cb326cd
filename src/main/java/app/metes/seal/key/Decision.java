package app.metes.seal.key;

import app.metes.model.Term;
import app.metes.report.content.SigningTerms;

/** What the owner decides. No decision changes a verdict. */
public enum Decision implements Term {
    ACCEPT(SigningTerms.ACCEPT),
    NARROW(SigningTerms.NARROW),
    DEFER(SigningTerms.DEFER),
    REJECT(SigningTerms.REJECT);

    private final String meaning;

    Decision(String meaning) {
        this.meaning = meaning;
    }

    /** Signed documents hold these words, so they never change. */
    public String meaning() {
        return meaning;
    }

    /** A reviewer can only recommend. */
    public String wording(SignerRole role) {
        return (role == SignerRole.OWNER ? "Decision: " : "Recommendation to the owner: ") + id() + ". " + meaning;
    }
}
