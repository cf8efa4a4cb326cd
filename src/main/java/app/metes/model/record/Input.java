package app.metes.model.record;

import app.metes.model.Term;

/** The four things that an assessment needs. */
public enum Input implements Term {
    RUNTIME_VERSIONS("whether a known flaw applies to the runtime or kernel"),
    PRIVILEGE_CONFIGURATION("what the workload is allowed to do"),
    HOST_INTERFACES("whether every host and management interface was found"),
    THREAT_MODEL("what counts as a crossing, and for whom");

    private final String unanswered;

    Input(String unanswered) {
        this.unanswered = unanswered;
    }

    /** What cannot be concluded while this input is missing. */
    public String unanswered() {
        return unanswered;
    }
}
