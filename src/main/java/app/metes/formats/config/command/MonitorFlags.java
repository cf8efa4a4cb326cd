package app.metes.formats.config.command;

import app.metes.formats.config.docker.Word;
import app.metes.formats.config.sandbox.Engine;
import app.metes.formats.config.sandbox.Flag;
import app.metes.formats.config.sandbox.KnownKeys;
import app.metes.formats.config.sandbox.Network;
import app.metes.formats.config.sandbox.Sandbox;
import app.metes.formats.config.sandbox.Seccomp;
import app.metes.formats.config.sandbox.Setting;
import app.metes.model.catalogue.Kind;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Whether an isolation layer's own process is confined. */
final class MonitorFlags {
    private static final Set<Kind> CONFINEMENT = Set.of(Kind.UNCONFINED_MONITOR);
    private static final KnownKeys RUNSC = KnownKeys.of("""
        root log* debug* panic-* alsologtostderr strace* traceback trace profil* metric-server final-metrics-log
        coverage-report pcap-log systemd-cgroup platform platform_device_path watchdog-action ref-leak-mode
        cpu-num-from-quota enable-core-tags host-settings systrap-* kvm-use-cpu-nums app-huge-pages file-access
        file-access-mounts overlay overlay2 gvisor-marker-file fdlimit dcache directfs gso software-gso gvisor-gro
        tx-checksum-offload rx-checksum-offload qdisc* num-network-channels network-processors-per-channel
        network host-uds fsgofer-host-uds host-fifo TESTONLY-unsafe-nonroot nvproxy* allow-flag-override oci-seccomp
        allow-suid ignore-cgroups bundle detach pid-file console-socket user-log cwd quiet""").governing(CONFINEMENT);
    private static final KnownKeys FIRECRACKER = KnownKeys.of("""
        id exec-file uid gid chroot-base-dir netns daemonize new-pid-ns cgroup cgroup-version parent-cgroup node
        resource-limit api-sock config-file no-api seccomp-filter seccomp-level no-seccomp log-path level module
        show-level show-log-origin metrics-path boot-timer metadata http-api-max-payload-size mmds-size-limit
        start-time-us start-time-cpu-us parent-cpu-time-us enable-pci""").governing(CONFINEMENT);

    private final Word program;
    private final Sandbox sandbox;
    private final Setting<Boolean> unconfined;
    private final Map<String, Word> flags = new HashMap<>();

    MonitorFlags(List<Word> command) {
        program = command.getFirst();
        sandbox = new Sandbox(Engine.MONITOR, program.origin());
        unconfined = sandbox.flag(Flag.UNCONFINED_MONITOR);
        for (int at = 1; at < command.size(); at++) {
            Word word = command.get(at);
            boolean followed =
                    at + 1 < command.size() && !command.get(at + 1).text().matches("-.*|run|create|do");
            if (word.text().equals("run") || word.text().equals("create")) {
                sandbox.namePart(command.getLast().text());
            } else if (word.text().startsWith("-") && !word.flagName().isEmpty()) {
                (program.program().equals("runsc") ? RUNSC : FIRECRACKER)
                        .check(word.flagName(), sandbox, word.origin());
                flags.put(
                        word.flagName(),
                        word.attachedValue()
                                .orElse(new Word(followed ? command.get(at + 1).text() : "true", word.origin())));
            } else if (word.text().startsWith("$")
                    && (at == 1 || !command.get(at - 1).text().matches("-[^=]*"))) {
                sandbox.doubt(CONFINEMENT, word.origin(), "A variable stands among the flags.", "Write out its value.");
            }
        }
    }

    Sandbox read() {
        if (program.program().equals("runsc")) {
            runsc();
        } else {
            firecracker();
        }
        sandbox.everySettingIsChecked();
        return sandbox;
    }

    private void runsc() {
        sandbox.runtime().state("runsc", program.origin());
        unconfined.assume(false, "runsc keeps its own network stack and passes no host socket through.");
        exposeIf(
                "network",
                value -> !value.equals("sandbox") && !value.equals("none"),
                "runsc uses the host's network stack.");
        exposeIf("host-uds", value -> !value.equals("none"), "runsc passes the host's Unix sockets through.");
        exposeIf("fsgofer-host-uds", value -> !value.equals("false"), "runsc passes the host's Unix sockets through.");
        exposeIf("host-fifo", value -> !value.equals("none"), "runsc passes the host's named pipes through.");
        exposeIf("TESTONLY-unsafe-nonroot", value -> !value.equals("false"), "runsc runs without its own confinement.");
        effectsOnTheWorkload();
        Word gpu = flags.get("nvproxy");
        if (gpu != null && !gpu.text().equals("false")) {
            sandbox.flag(Flag.GPU).state(true, gpu.origin(), "runsc passes calls on to the host's GPU driver.");
        }
        if (flags.containsKey("allow-flag-override")) {
            sandbox.doubt(CONFINEMENT, program.origin(), "A workload's annotations may override these flags.");
        }
    }

    /** Given as defaults, which say nothing until the command is joined to a workload. */
    private void effectsOnTheWorkload() {
        boolean certain =
                sandbox.doubtAbout(Kind.UNCONFINED_MONITOR).isEmpty() && !flags.containsKey("allow-flag-override");
        if (!valueOf("oci-seccomp").equals("true")) {
            sandbox.seccomp()
                    .assume(new Seccomp.Off(), "Without --oci-seccomp, runsc ignores the workload's seccomp profile.");
        }
        if (certain && valueOf("allow-suid").equals("false")) {
            sandbox.flag(Flag.NEW_PRIVILEGES).assume(false, "gVisor ignores the setuid bit.");
        }
        if (certain && valueOf("network").equals("none")) {
            sandbox.network().assume(Network.NONE);
        }
        if (!valueOf("ignore-cgroups").equals("false")) {
            Stream.of(Flag.UNLIMITED_MEMORY, Flag.UNLIMITED_PROCESSES)
                    .forEach(flag -> sandbox.flag(flag).assume(true, "With --ignore-cgroups, runsc sets no limit."));
        }
    }

    private String valueOf(String flag) {
        return flags.containsKey(flag) ? flags.get(flag).text() : "false";
    }

    private void firecracker() {
        sandbox.runtime().state("firecracker", program.origin());
        if (program.program().equals("firecracker") && flags.containsKey("start-time-us")) {
            // The jailer adds this flag, and then becomes Firecracker.
            unconfined.leaveUnknown(
                    program.origin(), "A jailer started this Firecracker, and its flags are not shown.");
        } else if (program.program().equals("firecracker")) {
            unconfined.state(true, program.origin(), "Firecracker is started without its jailer.");
        } else {
            unconfined.state(false, program.origin(), "Firecracker runs in its jailer, with its own seccomp filter.");
            if (!flags.containsKey("uid") || flags.containsKey("seccomp-filter")) {
                unconfined.leaveUnknown(
                        program.origin(), "The jailer's user or its custom seccomp filter is not shown.");
            }
        }
        exposeIf("uid", "0"::equals, "The jailer leaves Firecracker running as root.");
        exposeIf("no-seccomp", _ -> true, "Firecracker's own seccomp filter is off.");
        exposeIf("seccomp-level", "0"::equals, "Firecracker's own seccomp filter is off.");
        if (!flags.containsKey("no-api")) {
            sandbox.add(
                    Kind.VM_CONTROL,
                    "api-socket",
                    "Firecracker serves its API on a socket of the host.",
                    program.origin());
        }
    }

    private void exposeIf(String flag, Predicate<String> exposes, String detail) {
        Word value = flags.get(flag);
        if (value != null && value.text().startsWith("$")) {
            sandbox.doubt(CONFINEMENT, value.origin(), "--" + flag + " comes from a variable.");
        } else if (value != null && exposes.test(value.text())) {
            unconfined.state(true, value.origin(), detail);
        }
    }
}
