package app.metes.formats.config.command;

import app.metes.formats.config.sandbox.Engine;
import app.metes.formats.config.sandbox.Flag;
import app.metes.formats.config.sandbox.Sandbox;
import app.metes.formats.config.sandbox.Setting;
import app.metes.model.catalogue.Kind;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;

/** Whether an isolation layer's own process is confined. */
final class MonitorFlags {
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
                    at + 1 < command.size() && !command.get(at + 1).text().startsWith("-");
            if (word.text().startsWith("-")) {
                flags.put(
                        word.flagName(),
                        word.attachedValue()
                                .orElse(new Word(followed ? command.get(at + 1).text() : "true", word.origin())));
            } else if (word.text().startsWith("$")
                    && (at == 1 || !command.get(at - 1).text().matches("-[^=]*"))) {
                sandbox.unknownSetting("A variable among the flags", word.origin());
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
        Word gpu = flags.get("nvproxy");
        if (gpu != null && !gpu.text().equals("false")) {
            sandbox.flag(Flag.GPU).state(true, gpu.origin(), "runsc passes calls on to the host's GPU driver.");
        }
        if (flags.containsKey("allow-flag-override")) {
            sandbox.doubt(
                    Set.of(Kind.UNCONFINED_MONITOR),
                    program.origin(),
                    "A workload's annotations may override these flags.");
        }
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
            sandbox.doubt(Set.of(Kind.UNCONFINED_MONITOR), value.origin(), "--" + flag + " comes from a variable.");
        } else if (value != null && exposes.test(value.text())) {
            unconfined.state(true, value.origin(), detail);
        }
    }
}
