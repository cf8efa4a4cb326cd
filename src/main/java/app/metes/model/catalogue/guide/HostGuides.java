package app.metes.model.catalogue.guide;

import app.metes.model.catalogue.Kind;
import java.util.List;

/** Guidance for the kinds on the host surface. */
final class HostGuides {
    static final List<GuideText> ALL = List.of(
            GuideText.of(
                    Kind.HOST_PID,
                    "The workload sees every process of the host with its command line, and can signal or "
                            + "inspect those of its own user.",
                    "Start a marker process on the host, and look for it from inside.",
                    "Remove --pid=host or hostPID.",
                    Citable.HOST_NAMESPACES,
                    Citable.cis("5.15"),
                    Citable.ESCAPE_TO_HOST),
            GuideText.of(
                    Kind.HOST_NETWORK,
                    "The workload reaches services on the host's loopback address and its abstract sockets, "
                            + "and can listen on the host's ports. Pod network policies do not hold for it.",
                    "Start a marker listener on the host's loopback address, and see whether the workload "
                            + "reaches it.",
                    "Remove --network=host or hostNetwork, and publish only the ports that are needed.",
                    Citable.HOST_NAMESPACES,
                    Citable.cis("5.9")),
            GuideText.of(
                    Kind.HOST_IPC,
                    "The workload can use the host's shared memory and message queues, as far as their modes "
                            + "allow.",
                    "Put a marker file in the host's /dev/shm, and look for it from inside.",
                    "Remove --ipc=host or hostIPC. Raise --shm-size if more shared memory was the reason.",
                    Citable.HOST_NAMESPACES,
                    Citable.cis("5.16")),
            GuideText.of(
                    Kind.HOST_UTS,
                    "The workload learns the host's name and, with SYS_ADMIN, can change it.",
                    "Compare the link /proc/self/ns/uts inside and on the host.",
                    "Remove --uts=host. In a pod it comes with hostNetwork.",
                    Citable.cis("5.20")),
            GuideText.of(
                    Kind.HOST_CGROUP,
                    "The workload sees where it stands in the host's cgroup tree. With a writable cgroup "
                            + "mount it may change limits beyond its own.",
                    "Compare the link /proc/self/ns/cgroup inside and on the host, and see whether "
                            + "/sys/fs/cgroup is mounted read-only.",
                    "Use --cgroupns=private, on a host with cgroup v2."),
            GuideText.of(
                    Kind.HOST_USERS,
                    "A user inside is the same user on the host, so root inside is root to any host file or "
                            + "socket that it reaches.",
                    "Read /proc/self/uid_map inside. A single line that maps 0 to 0 over the whole range "
                            + "means no separation.",
                    "Use a rootless runtime, Docker's userns-remap, or hostUsers: false.",
                    Citable.cis("2.8"),
                    Citable.cis("5.30")),
            GuideText.of(
                    Kind.HOST_PATH,
                    "The workload reads the host's files there. If the mount is writable, it changes what the"
                            + " host or another task later reads or runs.",
                    "Place a marker file with the same owner and mode as the real ones. Try to read and to "
                            + "write it, and check the audit log.",
                    "Copy files in and out, or mount a folder that belongs to this task alone, read-only "
                            + "where possible.",
                    Citable.baseline("HostPath Volumes"),
                    Citable.cis("5.5"),
                    Citable.HOST_FILES,
                    Citable.ESCAPE_TO_HOST),
            GuideText.of(
                    Kind.MOUNT_PROPAGATION,
                    "A mount made inside appears on the host, where it can cover files and outlast the " + "workload.",
                    "Look for a shared: tag on the mount in /proc/self/mountinfo. Mount nothing.",
                    "Use private propagation, or one-way propagation from the host.",
                    Citable.cis("5.19"),
                    Citable.HOST_FILES),
            GuideText.of(
                    Kind.HOST_DEVICE,
                    "The workload talks to a host driver directly. A disk device gives it that disk's "
                            + "contents, whatever the files' modes.",
                    "List the device nodes and their modes from inside, and compare them with the device "
                            + "rules. Open none of them.",
                    "Pass in only the devices that are needed, with the least access, and never all of /dev.",
                    Citable.cis("5.17"),
                    Citable.ESCAPE_TO_HOST),
            GuideText.of(
                    Kind.HOST_PORT,
                    "Whoever reaches the host can reach the workload, which gives it a way to talk that "
                            + "egress rules do not cover.",
                    "List the host's listeners with ss. Serve a marker on the port, and fetch it from where "
                            + "access should be denied.",
                    "Publish nothing, or bind the port to the loopback address behind an authenticating " + "proxy.",
                    Citable.baseline("Host Ports"),
                    Citable.cis("5.8"),
                    Citable.cis("5.13")),
            GuideText.of(
                    Kind.GPU,
                    "The workload calls a large driver in the host's kernel, and the host runs the vendor's "
                            + "hooks to set it up.",
                    "Record the versions of the driver and the container toolkit, and compare them with "
                            + "advisories. Ask who else uses the card.",
                    "Attach no GPU to untrusted work, or give it a card or host of its own. Keep the toolkit "
                            + "up to date.",
                    Citable.RUNTIME_FLAWS),
            GuideText.of(
                    Kind.PROC_UNMASKED,
                    "The workload sees kernel files that are normally hidden and, as root, may change "
                            + "settings for the whole host.",
                    "In /proc/self/mountinfo, look for the mounts that cover /proc/kcore and make /proc/sys "
                            + "read-only. Write nothing there.",
                    "Remove systempaths=unconfined or procMount: Unmasked, and do not run privileged.",
                    Citable.baseline("/proc Mount Type"),
                    Citable.RUNTIME_CONFIGURATION));

    private HostGuides() {}
}
