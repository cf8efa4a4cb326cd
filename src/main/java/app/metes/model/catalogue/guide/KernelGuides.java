package app.metes.model.catalogue.guide;

import app.metes.model.catalogue.Kind;
import java.util.List;

/** Guidance for the kinds on the kernel surface. */
final class KernelGuides {
    static final List<GuideText> ALL = List.of(
            GuideText.of(
                    Kind.SHARED_KERNEL,
                    "The workload calls the kernel that also serves the host and every other workload, so one"
                            + " kernel flaw can undo every other control.",
                    "No marker can vouch for a kernel. Record its version and how it is patched, and state it"
                            + " as an assumption.",
                    "Run under gVisor, Kata or a microVM, or keep untrusted work on hosts of its own.",
                    Citable.SHARED_KERNEL,
                    Citable.attack("T1068")),
            GuideText.of(
                    Kind.ISOLATION_LAYER,
                    "The workload calls this layer in place of the host's kernel. The boundary then rests on "
                            + "the layer and on what is passed through it.",
                    "Confirm from the host that the layer's process runs this workload. Record its version, "
                            + "and state it as an assumption.",
                    "Keep it, and keep it up to date. Pass as few files and devices through it as possible.",
                    Citable.RUNTIME_FLAWS),
            GuideText.of(
                    Kind.UNCONFINED_MONITOR,
                    "A flaw in the isolation layer would lead straight to the host, with no second barrier.",
                    "On the host, read the layer's command line, and its user and Seccomp line in /proc.",
                    "Start Firecracker through its jailer with seccomp on. Leave gVisor's host networking and"
                            + " host sockets off.",
                    Citable.RUNTIME_CONFIGURATION),
            GuideText.of(
                    Kind.SECCOMP_UNCONFINED,
                    "The workload can make every system call, among them rarely used ones with a history of "
                            + "flaws.",
                    "Read Seccomp in /proc/self/status: 2 means that a filter applies. Then read the filter's"
                            + " default action.",
                    "Use the runtime's default profile or a stricter one. In Kubernetes, set seccompProfile "
                            + "to RuntimeDefault.",
                    Citable.baseline("Seccomp"),
                    Citable.cis("5.21"),
                    Citable.RUNTIME_CONFIGURATION),
            GuideText.of(
                    Kind.APPARMOR_UNCONFINED,
                    "No profile stops the workload from mounting, or from writing to /proc and /sys, where "
                            + "its privileges allow.",
                    "Read /proc/self/attr/current inside, and check on the host that the profile is in "
                            + "enforce mode.",
                    "Remove the unconfined setting, and use the runtime's default profile or a stricter one.",
                    Citable.baseline("AppArmor"),
                    Citable.cis("5.1")),
            GuideText.of(
                    Kind.SELINUX_UNCONFINED,
                    "Labels no longer keep the workload from the host's files or from those of other " + "containers.",
                    "Read /proc/self/attr/current inside, and check with getenforce that the host enforces "
                            + "its policy.",
                    "Remove label=disable and any custom user, role or type. Relabel the volumes that it " + "needs.",
                    Citable.baseline("SELinux"),
                    Citable.cis("5.2")),
            GuideText.of(
                    Kind.SENSITIVE_SYSCALL,
                    "The workload reaches kernel code that the default profile keeps from it, though the call"
                            + " may still need a capability.",
                    "Compare the profile with the runtime's default, and trace a normal task to see whether "
                            + "it makes the call.",
                    "Take the call out of the profile, or allow it only with the arguments that are needed.",
                    Citable.RUNTIME_CONFIGURATION,
                    Citable.attack("T1068")));

    private KernelGuides() {}
}
