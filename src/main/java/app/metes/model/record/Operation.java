package app.metes.model.record;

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
    MANUAL
}
