package app.metes.formats.config.check;

import app.metes.formats.config.sandbox.Engine;
import app.metes.formats.config.sandbox.Flag;
import app.metes.formats.config.sandbox.KnownKeys;
import app.metes.formats.config.sandbox.Sandbox;
import app.metes.formats.config.sandbox.Seccomp;
import app.metes.formats.config.sandbox.Setting;
import app.metes.model.catalogue.Capabilities;
import app.metes.model.catalogue.Kind;
import app.metes.model.catalogue.Platform;
import app.metes.model.fact.Observation.Basis;
import app.metes.model.fact.State;
import java.util.Map;
import java.util.Set;

/** What the system-call filter leaves open, user namespaces among it. */
final class SeccompCheck {
    /** Calls that Docker's default profile denies to a container with the default capabilities. */
    private static final Set<String> SENSITIVE = Set.of("""
        acct add_key bpf clock_settime clock_settime64 clone clone3 create_module delete_module fanotify_init
        finit_module fsconfig fsmount fsopen fspick get_kernel_syms get_mempolicy init_module io_uring_enter
        io_uring_register io_uring_setup ioperm iopl kcmp kexec_file_load kexec_load keyctl lookup_dcookie mbind
        migrate_pages mount mount_setattr move_mount move_pages nfsservctl open_by_handle_at open_tree perf_event_open
        pidfd_getfd pivot_root process_madvise query_module quotactl quotactl_fd reboot request_key set_mempolicy
        setdomainname sethostname setns settimeofday stime swapoff swapon sysfs _sysctl umount umount2 unshare
        uselib userfaultfd ustat vhangup vm86 vm86old""".split("\\s+"));

    /** Those of them that the profile in Podman 4's containers-common allows to any container. */
    private static final Set<String> PODMAN_ALLOWS = KnownKeys.words("""
            clone clone3 fsconfig fsmount fsopen fspick get_mempolicy keyctl mbind mount mount_setattr move_mount open_tree
            pidfd_getfd pivot_root reboot set_mempolicy setns umount umount2 unshare""");

    /** Those that both engines' defaults allow to a container that has the capability. */
    private static final Map<String, Set<String>> WITH_CAPABILITY = Map.of(
            "SYS_ADMIN", KnownKeys.words("""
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

    private static final Set<Platform> HAVE_A_DEFAULT = Set.of(Platform.DOCKER, Platform.COMPOSE, Platform.PODMAN);

    private static final Set<String> CREATE_NAMESPACES = Set.of("clone", "clone3", "unshare");

    private final Sandbox sandbox;
    private final Statements statements;
    private final Setting<Seccomp> setting;

    private SeccompCheck(Sandbox sandbox, Statements statements) {
        this.sandbox = sandbox;
        this.statements = statements;
        this.setting = sandbox.seccomp();
    }

    static void run(Sandbox sandbox, Set<String> capabilities, Statements statements) {
        SeccompCheck check = new SeccompCheck(sandbox, statements);
        sandbox.doubtAbout(Kind.CAPABILITY)
                .filter(_ -> check.dependsOnCapabilities())
                .ifPresent(doubt -> sandbox.mayExpose(
                        Set.of(Kind.SENSITIVE_SYSCALL, Kind.NESTED_NAMESPACES),
                        doubt.origin(),
                        "The filter allows more with some capabilities. " + doubt.why()));
        switch (sandbox.seccomp().value().orElse(null)) {
            case null -> check.unknown(check.setting.noteOr("The file does not show the seccomp filter."));
            case Seccomp.Named named ->
                check.unknown("The profile is " + named.path() + ". Import it beside this file to have it read.");
            case Seccomp.Off _ -> check.unfiltered(check.setting.noteOr("No seccomp filter applies."));
            case Seccomp.RuntimeDefault _ -> check.runtimeDefault(capabilities);
            case Seccomp.Profile profile
            when profile.allowsByDefault() ->
                check.unfiltered("The filter lets through every call that it does not name.");
            case Seccomp.Profile profile -> check.custom(profile, capabilities);
        }
    }

    private boolean dependsOnCapabilities() {
        return setting.value().orElse(null) instanceof Seccomp.Profile profile
                ? profile.rules().stream().anyMatch(rule -> !rule.needs().isEmpty())
                : setting.is(new Seccomp.RuntimeDefault());
    }

    private void unknown(String why) {
        statements.say(Kind.SECCOMP_UNCONFINED, State.UNKNOWN, setting, why);
        statements.say(Kind.SENSITIVE_SYSCALL, State.UNKNOWN, setting, why);
        nesting(State.UNKNOWN, why);
    }

    private void unfiltered(String detail) {
        statements.say(Kind.SECCOMP_UNCONFINED, State.EXPOSED, setting, detail);
        statements.say(
                Kind.SENSITIVE_SYSCALL,
                State.UNKNOWN,
                setting,
                "No filter denies calls by default, so none is singled out.");
        nesting(
                State.EXPOSED,
                "No filter denies calls by default, so only the host's settings can stop user namespaces.");
    }

    private void runtimeDefault(Set<String> capabilities) {
        statements.say(
                Kind.SECCOMP_UNCONFINED, State.CLOSED, setting, "The runtime's default seccomp profile applies.");
        statements.say(Kind.SENSITIVE_SYSCALL, State.CLOSED, setting, "No custom filter widens the runtime's default.");
        if (sandbox.engine() == Engine.PODMAN || !Capabilities.DEFAULT.containsAll(capabilities)) {
            statements.withholdListing(Kind.SENSITIVE_SYSCALL);
        }
        if (sandbox.engine() == Engine.PODMAN) {
            nesting(State.EXPOSED, "Podman's default seccomp profile allows user namespaces.");
        } else if (capabilities.contains("SYS_ADMIN")) {
            nesting(State.EXPOSED, "With SYS_ADMIN, the default seccomp profile allows new namespaces.");
        } else {
            nesting(State.CLOSED, "The default seccomp profile denies new user namespaces.");
        }
    }

    private void custom(Seccomp.Profile profile, Set<String> capabilities) {
        boolean podman = sandbox.platform() == Platform.PODMAN;
        String usual = (podman ? "Podman" : "Docker") + "'s default denies.";
        for (Seccomp.Rule rule : profile.rules()) {
            boolean applies = capabilities.containsAll(rule.needs())
                    && rule.unless().stream().noneMatch(capabilities::contains);
            if (applies && SENSITIVE.contains(rule.call()) && !rule.barsUserNamespaces()) {
                String allowed = "The filter allows " + rule.call();
                if (HAVE_A_DEFAULT.contains(sandbox.platform())
                        && allowedByDefault(rule.call(), podman, capabilities)) {
                    statements.withholdListing(Kind.SENSITIVE_SYSCALL);
                } else {
                    statements.exposed(
                            Kind.SENSITIVE_SYSCALL.key(rule.call()),
                            Basis.SETTING,
                            rule.origin(),
                            allowed + (rule.call().equals("clone") ? " with any flags" : "") + ", which " + usual);
                }
                if (CREATE_NAMESPACES.contains(rule.call())
                        && !sandbox.flag(Flag.NESTED_NAMESPACES).isSet()) {
                    statements.exposed(
                            Kind.NESTED_NAMESPACES.key(),
                            Basis.SETTING,
                            rule.origin(),
                            allowed + ", which can create a user namespace.");
                }
            }
        }
        statements.say(Kind.SECCOMP_UNCONFINED, State.CLOSED, setting, "A custom filter denies calls by default.");
        statements.say(Kind.SENSITIVE_SYSCALL, State.CLOSED, setting, "The filter allows no call that " + usual);
        nesting(State.CLOSED, "The filter denies new user namespaces.");
    }

    /** A profile is compared with the one that it replaces. Otherwise a stricter one would read as more open than the default. */
    private static boolean allowedByDefault(String call, boolean podman, Set<String> capabilities) {
        return (podman && PODMAN_ALLOWS.contains(call))
                || capabilities.stream()
                        .anyMatch(held ->
                                WITH_CAPABILITY.getOrDefault(held, Set.of()).contains(call));
    }

    private void nesting(State state, String detail) {
        if (!sandbox.flag(Flag.NESTED_NAMESPACES).isSet()) {
            statements.say(Kind.NESTED_NAMESPACES, state, setting, detail);
        }
    }
}
