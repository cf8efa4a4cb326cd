package app.metes.model.catalogue;

import app.metes.model.Term;

/** The side of the boundary on which an interface lies, the most consequential first. */
public enum Surface implements Term {
    MANAGEMENT,
    HOST,
    PRIVILEGE,
    KERNEL,
    FILESYSTEM,
    NETWORK,
    SECRETS,
    TOOLS,
    LIFECYCLE
}
