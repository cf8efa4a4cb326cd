package app.metes.model.catalogue;

import app.metes.model.Term;

/** The worst that an interface gives a workload, the worst first. */
public enum Reach implements Term {
    HOST("Reaches the host"),
    CLUSTER("Reaches the cluster"),
    DATA("Reaches data"),
    NETWORK("Reaches the network"),
    LAYER("Removes a defence");

    private final String title;

    Reach(String title) {
        this.title = title;
    }

    @Override
    public String title() {
        return title;
    }
}
