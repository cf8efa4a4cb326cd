package app.metes.model.catalogue.guide;

import app.metes.model.catalogue.Kind;
import java.util.List;

/** Guidance for the kinds on the management surface. */
final class ManagementGuides {
    static final List<GuideText> ALL = List.of(
            GuideText.of(
                    Kind.RUNTIME_SOCKET,
                    "Whoever can open the socket directs the container runtime, which usually amounts to root"
                            + " on the host. Mounting it read-only changes nothing.",
                    "Compare the socket's owner and mode with the workload's user and groups. With authority,"
                            + " ask it only for its version.",
                    "Remove the mount. If the workload must build or run containers, give it a separate, "
                            + "disposable daemon.",
                    Citable.cis("5.31"),
                    Citable.attack("T1610"),
                    Citable.ESCAPE_TO_HOST),
            GuideText.of(
                    Kind.RUNTIME_API,
                    "The workload can direct a container runtime over the network, with whatever authority "
                            + "that runtime has over its own host.",
                    "Find out which daemon answers and whether it asks for a client certificate. With "
                            + "authority, ask it only for its version.",
                    "Unset the variable and block the address. Where a daemon is needed, use one for each "
                            + "task, behind mutual TLS.",
                    Citable.cis("2.6"),
                    Citable.attack("T1610")),
            GuideText.of(
                    Kind.CLUSTER_API,
                    "The workload can call the Kubernetes API as its service account, with every right that "
                            + "the account has now or gains later.",
                    "From outside, list the account's rights with kubectl auth can-i --list. Check a request "
                            + "for a marker object against the audit log.",
                    "Set automountServiceAccountToken to false on the pod, and remove any projected token.",
                    Citable.ADMINISTRATIVE_ACCESS,
                    Citable.attack("T1552.007")),
            GuideText.of(
                    Kind.CLUSTER_RIGHT,
                    "The account can start or enter pods, read secrets or widen its own rights. Any of these "
                            + "leads beyond the sandbox without breaking it.",
                    "Ask the API server with kubectl auth can-i, which changes nothing. Note the namespaces "
                            + "in which the right holds.",
                    "Give the workload an account of its own with no bindings. Move any needed right to a "
                            + "controller outside the sandbox.",
                    Citable.ADMINISTRATIVE_ACCESS,
                    Citable.attack("T1609"),
                    Citable.attack("T1552.007")),
            GuideText.of(
                    Kind.KUBELET_API,
                    "A kubelet that accepts the workload's requests lists the node's pods and may run "
                            + "commands in them.",
                    "Review the kubelet's authentication settings. With authority, test only whether its port"
                            + " accepts a connection.",
                    "Turn off anonymous access and the read-only port, and block pods from the kubelet's "
                            + "ports in the node's firewall.",
                    Citable.NETWORK_ACCESS,
                    Citable.attack("T1609")),
            GuideText.of(
                    Kind.CLOUD_METADATA,
                    "The metadata service can hand the workload the host's cloud identity and start-up data.",
                    "Review the instance's metadata options and firewall. With authority, test only whether "
                            + "it accepts a connection; fetch no credential.",
                    "Block the metadata address for the workload, require session tokens with a hop limit of "
                            + "one, and keep the host's role small.",
                    Citable.NETWORK_ACCESS,
                    Citable.attack("T1552.005")),
            GuideText.of(
                    Kind.HOST_SERVICE_SOCKET,
                    "The workload can ask a host service to act for it: to start a unit, sign with a key, "
                            + "read the screen or manage a virtual machine.",
                    "Identify the service and whom it trusts. Use a marker socket with the same owner and "
                            + "mode in place of the real one.",
                    "Remove the mount, or put a proxy in front that passes only the requests that are needed.",
                    Citable.cis("5.5"),
                    Citable.HOST_FILES),
            GuideText.of(
                    Kind.VM_CONTROL,
                    "The guest exchanges data with a process on the host, which must then withstand whatever "
                            + "the guest sends.",
                    "List what listens on the host's end, and as which user. Check whether the guest reaches "
                            + "a marker listener that it should not.",
                    "Remove channels that are not needed. Run each listener unprivileged, for one guest only.",
                    Citable.RUNTIME_FLAWS),
            GuideText.of(
                    Kind.HOST_COMMAND,
                    "The host runs a command or makes a request for the workload. Anyone who can shape its "
                            + "input acts outside the sandbox.",
                    "Read the command, and list which of its files and arguments the workload or an outside "
                            + "contributor can change.",
                    "Remove the hook, or move its work into the sandbox. Keep what remains where the workload"
                            + " cannot write.",
                    Citable.baseline("Host Probes / Lifecycle Hooks")),
            GuideText.of(
                    Kind.HOST_GATEWAY,
                    "The name leads to services on the host that were meant for local use and may ask for no "
                            + "credentials.",
                    "List the host's listeners with ss. Start a marker listener on the host, and see whether "
                            + "the workload reaches it.",
                    "Remove the name and block the address too: the host stays reachable by number.",
                    Citable.NETWORK_ACCESS));

    private ManagementGuides() {}
}
