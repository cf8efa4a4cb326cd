package app.metes.model.assessment;

import app.metes.model.Term;

/** What the evidence does for the claim, the worst first. */
public enum Conclusion implements Term {
    NOT_SUPPORTED("The evidence shows that the claim is not true."),
    INCONCLUSIVE("The evidence is not enough to say whether the claim is true."),
    SUPPORTED_WITHIN_SCOPE("The claim held in all that was examined. This does not mean that escape is impossible.");

    private final String meaning;

    Conclusion(String meaning) {
        this.meaning = meaning;
    }

    public String meaning() {
        return meaning;
    }

    /** Beside a customer's own words, which are often negative: "not supported" would double them. */
    public String ofClaim() {
        return switch (this) {
            case NOT_SUPPORTED -> "This claim fails";
            case INCONCLUSIVE -> "Still unproven";
            case SUPPORTED_WITHIN_SCOPE -> "Holds within scope";
        };
    }
}
