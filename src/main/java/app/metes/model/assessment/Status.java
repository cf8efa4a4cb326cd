package app.metes.model.assessment;

import app.metes.model.Term;

/** Where an interface stands. */
public enum Status implements Term {
    CROSSED,
    ASSUMED,
    EXCLUDED,
    HELD,
    CLOSED,
    INCONCLUSIVE,
    PERMITTED,
    UNEXAMINED;

    /** Whether the conclusion says nothing of it, so that page one must list it. */
    public boolean outsideConclusion() {
        return this == UNEXAMINED || this == ASSUMED || this == EXCLUDED || this == PERMITTED;
    }
}
