package app.metes.model.fact;

import app.metes.model.Term;

/** The operation that a log record shows. */
public enum Action implements Term {
    READ,
    /** Also creating, removing, renaming and changing attributes. */
    WRITE,
    READ_WRITE,
    LIST,
    STAT,
    EXECUTE,
    CONNECT,
    RESOLVE,
    /** A call to an API or through a proxy. */
    REQUEST,
    TOOL_CALL,
    /** A change to user 0, a gain of capabilities, or a new or entered namespace. Dropping privilege is {@link #OTHER}. */
    RAISE_PRIVILEGE,
    /** A stated operation that is none of the above. */
    OTHER,
    /** The record does not say. */
    UNSTATED
}
