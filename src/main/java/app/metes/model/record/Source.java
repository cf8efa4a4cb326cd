package app.metes.model.record;

import app.metes.model.Term;

/** Where evidence was collected. Only the host, meaning anywhere the workload cannot write, corroborates. */
public enum Source implements Term {
    HOST,
    WORKLOAD
}
