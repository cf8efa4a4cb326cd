package app.metes.model.fact;

import app.metes.model.Term;

/** What the evidence says of an interface. */
public enum State implements Term {
    EXPOSED,
    UNKNOWN,
    CLOSED
}
