package app.metes.seal.key;

import app.metes.model.English;
import app.metes.model.Term;
import app.metes.report.content.SigningTerms;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** What is signed. An owner signs a letter or a decision sheet only to consent to it. */
public enum Paper implements Term {
    ASSESSMENT("assessment"),
    LETTER("letter of authority"),
    DECISION_SHEET("decision sheet");

    /** No program can tell what other words mean, and one of them may be "not". */
    private static final Pattern PLAIN_CONSENT =
            Pattern.compile("(?i)\\s*+(?:(?:I )?(?:accept(?:ed)?|agreed?|approved?)[.!]?)?\\s*+");

    private final String noun;

    Paper(String noun) {
        this.noun = noun;
    }

    public String noun() {
        return noun;
    }

    /** What a signer says by signing it. Signed documents hold these words, so they never change. */
    public String wording(SignerRole role) {
        return switch (this) {
            case ASSESSMENT -> role.wording();
            case LETTER -> role == SignerRole.OWNER ? SigningTerms.GRANT : SigningTerms.UNDERTAKING;
            case DECISION_SHEET -> SigningTerms.DECISIONS;
        };
    }

    /** Whether an owner who signed with these words, in Metes or in another program, agreed. Release 2 let a letter take a remark. */
    public boolean isConsent(@Nullable String statement) {
        return statement == null
                || PLAIN_CONSENT.matcher(statement).matches()
                || Declaration.parse(SignerRole.OWNER, statement)
                        .filter(said -> said.paper() == this && said.decision() == null)
                        .filter(said -> this == LETTER
                                || PLAIN_CONSENT
                                        .matcher(English.or(said.reason(), ""))
                                        .matches())
                        .isPresent();
    }
}
