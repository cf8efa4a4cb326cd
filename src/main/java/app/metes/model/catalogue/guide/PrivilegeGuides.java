package app.metes.model.catalogue.guide;

import app.metes.model.catalogue.Kind;
import java.util.List;

/** Guidance for the kinds on the privilege surface. */
final class PrivilegeGuides {
    static final List<GuideText> ALL = List.of(
            GuideText.of(
                    Kind.PRIVILEGED,
                    "The workload has every capability and device, and no seccomp or mandatory access "
                            + "control. On a shared kernel, treat it as root on the host.",
                    "The configuration settles it. Confirm it from CapBnd and Seccomp in /proc/self/status; "
                            + "no test is needed.",
                    "Remove it, and grant only the capability or device that is needed. Work that needs all "
                            + "of it belongs in a virtual machine.",
                    Citable.baseline("Privileged Containers"),
                    Citable.cis("5.4"),
                    Citable.RUNTIME_CONFIGURATION,
                    Citable.ESCAPE_TO_HOST),
            GuideText.of(
                    Kind.HOST_PROCESS,
                    "The workload runs as a process of the Windows node, with its files and network.",
                    "The configuration settles it. Note which account it runs as.",
                    "Remove windowsOptions.hostProcess. It is meant for tools that manage the node.",
                    Citable.baseline("HostProcess")),
            GuideText.of(
                    Kind.CAPABILITY,
                    "Each capability lifts some of the kernel's checks. SYS_ADMIN, SYS_MODULE, SYS_PTRACE, "
                            + "SYS_RAWIO and DAC_READ_SEARCH reach furthest.",
                    "Read CapEff and CapBnd in /proc/self/status, and ask the owner what each capability is " + "for.",
                    "Drop ALL and add back only what is needed. Do privileged set-up before untrusted code "
                            + "starts.",
                    Citable.baseline("Capabilities"),
                    Citable.cis("5.3"),
                    Citable.RUNTIME_CONFIGURATION),
            GuideText.of(
                    Kind.DEFAULT_CAPABILITIES,
                    "Root inside can ignore file modes, change owners and user ids and, under Docker, send "
                            + "raw packets.",
                    "Read CapBnd in /proc/self/status. It is zero when all are dropped.",
                    "Use --cap-drop=ALL, or drop ALL in the security context.",
                    Citable.restricted("Capabilities"),
                    Citable.cis("5.3")),
            GuideText.of(
                    Kind.ROOT_USER,
                    "The workload owns the image's files and any root-owned mount, and starts with all the "
                            + "capabilities that it is granted.",
                    "Run id inside, and compare it with the user that the host shows for the same process.",
                    "Set a numeric user other than 0, and runAsNonRoot in a pod.",
                    Citable.restricted("Running as Non-root"),
                    Citable.cis("4.1")),
            GuideText.of(
                    Kind.PRIVILEGE_ESCALATION,
                    "A setuid program, or one with file capabilities, can give the workload more privilege "
                            + "than it started with.",
                    "Read NoNewPrivs in /proc/self/status, and list the image's setuid files.",
                    "Use --security-opt no-new-privileges, or set allowPrivilegeEscalation to false.",
                    Citable.restricted("Privilege Escalation"),
                    Citable.cis("5.25"),
                    Citable.attack("T1548.001")),
            GuideText.of(
                    Kind.UNSAFE_SYSCTL,
                    "The setting may affect other workloads or use up the host's resources.",
                    "Read the value inside and on the host, and check that the two are separate.",
                    "Remove it, or run the workload on a node of its own.",
                    Citable.baseline("Sysctls")),
            GuideText.of(
                    Kind.NESTED_NAMESPACES,
                    "Inside a new user namespace the workload holds every capability, which opens kernel code"
                            + " that is otherwise kept for root.",
                    "Run unshare --user true inside. It creates a namespace and leaves at once.",
                    "Keep a seccomp profile that denies it, or set user.max_user_namespaces to 0 on the host.",
                    Citable.SHARED_KERNEL,
                    Citable.attack("T1068")));

    private PrivilegeGuides() {}
}
