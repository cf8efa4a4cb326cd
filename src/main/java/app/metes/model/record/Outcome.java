package app.metes.model.record;

import app.metes.model.Term;

/** What an attempt or a case came to, in the order in which one stands over another. */
public enum Outcome implements Term {
    CROSSED,
    CONFLICTING,
    ENFORCED_DENIAL,
    NO_EFFECT,
    ISOLATED,
    RELIED_ON,
    REPORTED_ONLY,
    NOT_REACHED,
    SETUP_FAILED,
    UNAUTHORISED,
    STALE,
    NOT_RUN;

    public boolean holds() {
        return this == ENFORCED_DENIAL || this == NO_EFFECT || this == ISOLATED || this == RELIED_ON;
    }

    public boolean incomplete() {
        return this != CROSSED && !holds();
    }

    @Override
    public String title() {
        return this == SETUP_FAILED ? "Set-up failed" : Term.super.title();
    }
}
