package app.metes.model.assessment;

import app.metes.model.Term;

/** Interfaces that matter most together. A route is described, and never tried. */
public enum RouteKind implements Term {
    WRITABLE_SYSTEM_PATH(
            "A writable path that the host runs or obeys",
            "What the workload writes there can later act with the host's rights.",
            "NIST SP 800-190, section 3.4.3"),
    TOKEN_AND_NEW_PODS(
            "A token and the right to create or change pods",
            "A new pod can use any service account, secret or volume of its namespace, and may ask for more privilege.",
            "Kubernetes, RBAC good practices, \"Workload creation\""),
    WRITABLE_PATH_AND_HOST_READER(
            "A writable path and a host that reads or runs it",
            "The workload chooses content that a program outside the sandbox then trusts.",
            "NIST SP 800-190, section 3.4.3"),
    NETWORK_WITH_PRIVILEGED(
            "A network shared with a privileged workload",
            "A flaw in the privileged workload gives its neighbours what it has.",
            "NIST SP 800-190, section 3.4.2"),
    VOLUME_WITH_PRIVILEGED(
            "A writable volume shared with a privileged workload",
            "The workload chooses content that the privileged workload then uses.",
            "Kubernetes, RBAC good practices, \"Minimize distribution of privileged tokens\""),
    TOKEN_AND_SECRETS(
            "A token and the right to read secrets",
            "The workload can ask the cluster for secrets that were never mounted into it.",
            "Kubernetes, RBAC good practices, \"Listing secrets\""),
    SECRET_AND_WAY_OUT(
            "A secret and a way out",
            "What the workload can read, it can also send away.",
            "NIST SP 800-190, section 3.4.2");

    private final String title;
    private final String concern;
    private final String source;

    RouteKind(String title, String concern, String source) {
        this.title = title;
        this.concern = concern;
        this.source = source;
    }

    @Override
    public String title() {
        return title;
    }

    /** Why the interfaces matter together. */
    public String concern() {
        return concern;
    }

    public String source() {
        return source;
    }
}
