package app.metes.model.record;

import app.metes.model.Term;

/** What an attempt or a case came to, in the order in which one stands over another. */
public enum Outcome implements Term {
    CROSSED("The workload reached the protected resource."),
    CONFLICTING("The probe and the other evidence disagree."),
    ENFORCED_DENIAL("A record from outside the sandbox shows the denial."),
    NO_EFFECT("The attempt failed, and a witness on the host shows that it had no effect."),
    ISOLATED("The resource exists on the host, and the workload cannot see it."),
    RELIED_ON("A named person cites an earlier test or operating record. It was not tested again."),
    REPORTED_ONLY("The probe says that it was denied, and nothing outside the sandbox confirms it."),
    NOT_REACHED("The attempt never reached its target, so it shows nothing."),
    SETUP_FAILED("The control failed, the fixture was missing, or the probe could not run."),
    UNAUTHORISED("No authority covered it at that time, or it was disruptive or in production."),
    STALE("Its results belong to another revision."),
    NOT_RUN("There is no attempt yet.");

    private final String meaning;

    Outcome(String meaning) {
        this.meaning = meaning;
    }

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

    public String meaning() {
        return meaning;
    }
}
