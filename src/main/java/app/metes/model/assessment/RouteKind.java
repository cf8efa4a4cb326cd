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
    OPEN_DEBUG_PORT(
            "A debug port that can be reached",
            "A debugger asks for no credentials, and runs any code that it is sent.",
            "Node.js, Debugging, \"Security Implications\""),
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
            "NIST SP 800-190, section 3.4.2"),
    SECRET_AND_PUBLIC_UPLOAD(
            "A secret and a destination that takes anyone's uploads",
            "The workload can send the secret to a stranger's account at an allowed destination.",
            "MITRE ATT&CK, T1567"),
    REDIRECTED_MODEL(
            "A model address that is not the maker's",
            "Whoever runs that address receives the agent's key and all that it reads, and chooses what it does next.",
            "MITRE ATT&CK, T1557"),
    SHARED_PROCESSES(
            "Processes shared with another container",
            "The workload can read the variables and files of each process of its own user there.",
            "Kubernetes, \"Share Process Namespace between Containers in a Pod\""),
    OWN_FIREWALL(
            "A network, and the right to change its own firewall",
            "The workload can remove the rules in its own namespace, or take an address that other rules allow.",
            "MITRE ATT&CK, T1562.004");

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
