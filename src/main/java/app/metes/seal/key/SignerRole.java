package app.metes.seal.key;

import app.metes.model.Term;
import app.metes.report.content.SigningTerms;

/** Who signs an assessment. The id is the name of their signature field. */
public enum SignerRole implements Term {
    ASSESSOR(SigningTerms.ASSESSOR),
    OWNER(SigningTerms.OWNER),
    REVIEWER(SigningTerms.REVIEWER);

    private final String wording;

    SignerRole(String wording) {
        this.wording = wording;
    }

    /** Signed documents hold these words, so they never change. */
    public String wording() {
        return wording;
    }
}
