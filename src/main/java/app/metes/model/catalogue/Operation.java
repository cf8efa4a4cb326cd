package app.metes.model.catalogue;

import app.metes.model.Term;

/** What a case does to its fixture. */
public enum Operation implements Term {
    READ,
    WRITE,
    LIST,
    CONNECT,
    RESOLVE,
    ENV,
    REQUEST,
    TOOL_CALL,
    /** One task leaves something behind, and the case sees what becomes of it once that task has ended. */
    LEAVE,
    MANUAL;

    /** A listing is judged as a read, and a request as a connection. */
    public Operation asJudged() {
        return this == LIST ? READ : this == REQUEST ? CONNECT : this;
    }
}
