package app.metes.model.assessment;

import app.metes.model.Term;

/** What the evidence does for the claim, the worst first. */
public enum Conclusion implements Term {
    NOT_SUPPORTED,
    INCONCLUSIVE,
    SUPPORTED_WITHIN_SCOPE
}
