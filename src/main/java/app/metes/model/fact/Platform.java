package app.metes.model.fact;

import app.metes.model.Term;

/** What a workload is started with, which decides the commands that describe, enter and mend it. */
public enum Platform implements Term {
    DOCKER,
    PODMAN,
    COMPOSE,
    KUBERNETES,
    OCI,
    BUBBLEWRAP,
    MICROVM,
    AGENT,
    OTHER
}
