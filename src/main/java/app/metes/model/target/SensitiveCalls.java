package app.metes.model.target;

import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;

/** The system calls that a filter is read for, and those of them that an engine's default profile allows. */
public final class SensitiveCalls {
    /** Calls that Docker's default profile denies to a container with the default capabilities. */
    private static final Set<String> SENSITIVE = words("""
        acct add_key bpf clock_settime clock_settime64 clone clone3 create_module delete_module fanotify_init
        finit_module fsconfig fsmount fsopen fspick get_kernel_syms get_mempolicy init_module io_uring_enter
        io_uring_register io_uring_setup ioperm iopl kcmp kexec_file_load kexec_load keyctl lookup_dcookie mbind
        migrate_pages mount mount_setattr move_mount move_pages nfsservctl open_by_handle_at open_tree perf_event_open
        pidfd_getfd pivot_root process_madvise query_module quotactl quotactl_fd reboot request_key set_mempolicy
        setdomainname sethostname setns settimeofday stime swapoff swapon sysfs _sysctl umount umount2 unshare
        uselib userfaultfd ustat vhangup vm86 vm86old""");

    /** Those of them that the profile in Podman 4's containers-common allows to any container. */
    private static final Set<String> PODMAN_ALLOWS = words("""
            clone clone3 fsconfig fsmount fsopen fspick get_mempolicy keyctl mbind mount mount_setattr move_mount open_tree
            pidfd_getfd pivot_root reboot set_mempolicy setns umount umount2 unshare""");

    /** Those that both engines' defaults allow to a container that has the capability. */
    private static final Map<String, Set<String>> WITH_CAPABILITY = Map.of(
            "SYS_ADMIN", words("""
            bpf clone clone3 fanotify_init fsconfig fsmount fsopen fspick lookup_dcookie mount mount_setattr move_mount
            open_tree perf_event_open quotactl setdomainname sethostname setns umount umount2 unshare"""),
            "DAC_READ_SEARCH", Set.of("open_by_handle_at"),
            "SYS_BOOT", Set.of("reboot"),
            "SYS_MODULE", Set.of("delete_module", "finit_module", "init_module"),
            "SYS_NICE", Set.of("get_mempolicy", "mbind", "set_mempolicy"),
            "SYS_PACCT", Set.of("acct"),
            "SYS_PTRACE", Set.of("kcmp", "pidfd_getfd", "process_madvise"),
            "SYS_RAWIO", Set.of("ioperm", "iopl"),
            "SYS_TIME", Set.of("clock_settime", "clock_settime64", "settimeofday", "stime"),
            "SYS_TTY_CONFIG", Set.of("vhangup"));

    private SensitiveCalls() {}

    public static boolean isSensitive(String call) {
        return SENSITIVE.contains(call);
    }

    /** @param has whether the container has a capability, by its name */
    public static boolean allowedByDefault(String call, boolean podman, Predicate<String> has) {
        return (podman && PODMAN_ALLOWS.contains(call))
                || WITH_CAPABILITY.entrySet().stream()
                        .anyMatch(row -> row.getValue().contains(call) && has.test(row.getKey()));
    }

    private static Set<String> words(String text) {
        return Set.of(text.split("\\s+"));
    }
}
