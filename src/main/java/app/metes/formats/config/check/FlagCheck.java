package app.metes.formats.config.check;

import app.metes.formats.config.classify.Runtimes;
import app.metes.formats.config.sandbox.Flag;
import app.metes.formats.config.sandbox.KindSets;
import app.metes.formats.config.sandbox.Sandbox;
import app.metes.formats.config.sandbox.Setting;
import app.metes.model.catalogue.Kind;
import app.metes.model.fact.State;
import java.util.Optional;

/** The interfaces that one setting opens or closes. */
final class FlagCheck {
    private FlagCheck() {}

    static void run(Sandbox sandbox, Statements statements) {
        for (Flag flag : Flag.values()) {
            if (flag.kind() != Kind.NO_RESOURCE_LIMIT
                    && (flag != Flag.NESTED_NAMESPACES || sandbox.flag(flag).isSet())) {
                report(flag, sandbox.flag(flag), statements);
            }
        }
        limits(sandbox, statements);
        kernel(sandbox.runtime(), statements);
    }

    private static void report(Flag flag, Setting<Boolean> setting, Statements statements) {
        setting.value()
                .ifPresentOrElse(
                        on -> statements.say(
                                flag.kind(),
                                on ? State.EXPOSED : State.CLOSED,
                                setting,
                                setting.noteOr(flag.describe(on))),
                        () -> statements.unknown(flag.kind(), setting));
    }

    private static void limits(Sandbox sandbox, Statements statements) {
        Setting<Boolean> memory = sandbox.flag(Flag.UNLIMITED_MEMORY);
        Setting<Boolean> processes = sandbox.flag(Flag.UNLIMITED_PROCESSES);
        if (memory.is(true) && processes.is(true)) {
            statements.say(Kind.NO_RESOURCE_LIMIT, State.EXPOSED, memory, "Neither memory nor processes are limited.");
        } else if (memory.is(false) && processes.is(false)) {
            statements.say(Kind.NO_RESOURCE_LIMIT, State.CLOSED, memory, "Memory and processes are both limited.");
        } else {
            report(Flag.UNLIMITED_MEMORY, memory, statements);
            report(Flag.UNLIMITED_PROCESSES, processes, statements);
        }
    }

    private static void kernel(Setting<String> runtime, Statements statements) {
        String name = runtime.value().orElse("");
        Optional<String> layer = Runtimes.isolationLayer(name);
        if (layer.isPresent()) {
            String detail = runtime.noteOr("The runtime " + name + " stands between it and the host's kernel.");
            statements.exposed(Kind.ISOLATION_LAYER.key(layer.get()), runtime.basis(), runtime.origin(), detail);
            statements.say(Kind.ISOLATION_LAYER, State.CLOSED, runtime, detail);
            statements.say(Kind.SHARED_KERNEL, State.CLOSED, runtime, detail);
        } else if (Runtimes.sharesKernel(name)) {
            statements.say(
                    Kind.SHARED_KERNEL,
                    State.EXPOSED,
                    runtime,
                    runtime.noteOr("Under " + name + " it calls the host's kernel directly."));
            statements.say(Kind.ISOLATION_LAYER, State.CLOSED, runtime, "No microVM or user-space kernel is used.");
        } else if (name.isEmpty()) {
            KindSets.KERNEL.forEach(kind -> statements.unknown(kind, runtime));
        } else {
            String why = "Metes does not know whether the runtime " + name + " shares the host's kernel.";
            runtime.origin().warn(why);
            KindSets.KERNEL.forEach(kind -> statements.say(kind, State.UNKNOWN, runtime, why));
        }
    }
}
