package app.metes.harden;

import app.metes.formats.config.command.WrittenRun;
import app.metes.formats.config.docker.RunFlags;
import app.metes.formats.config.sandbox.Engine;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The command that starts one container. */
final class ContainerCommand {
    /**
     * One flag. Two are equal only when they are the same object, since a command may repeat one.
     */
    static final class RunFlag {
        /** Empty for a word that only stands among the flags. */
        final String name;
        /** Null for a switch. */
        @Nullable
        ShellWord value;
        /** Whether the engine's report shows it and no flag gave it, so that it may be the image's. */
        boolean inherited;

        RunFlag(String name, @Nullable ShellWord value) {
            this.name = name;
            this.value = value;
        }

        String text() {
            return value == null ? "" : value.text();
        }

        boolean isMount() {
            return name.equals("volume") || name.equals("mount");
        }

        MountText mount() {
            return new MountText(text(), name.equals("mount"));
        }

        void set(String text) {
            value = value == null ? ShellWord.literal(text) : value.with(text);
        }
    }

    final String workload;
    final Engine engine;
    /** Up to {@code run} or {@code create}. */
    final List<ShellWord> start = new ArrayList<>();

    final List<RunFlag> flags = new ArrayList<>();
    /** The image, then its command. */
    final List<ShellWord> rest = new ArrayList<>();
    /** Whether a container of its name is known to exist. */
    boolean replaces;

    ContainerCommand(String workload, Engine engine) {
        this.workload = workload;
        this.engine = engine;
    }

    static ContainerCommand of(String workload, WrittenRun run) {
        ContainerCommand command = new ContainerCommand(workload, run.engine());
        if (run.before().stream().anyMatch(word -> word.program().equals("sudo"))) {
            command.start.add(ShellWord.literal("sudo"));
        }
        command.start.add(ShellWord.literal(command.program()));
        run.verb().forEach(word -> command.start.add(ShellWord.of(word)));
        for (RunFlags.Written flag : run.flags()) {
            ShellWord value = flag.value() == null ? null : ShellWord.of(flag.value());
            if (value != null && flag.name().equals("cap-add")) {
                Stream.of(value.text().split(","))
                        .forEach(one -> command.flags.add(new RunFlag(flag.name(), value.with(one))));
            } else {
                command.flags.add(new RunFlag(flag.name(), value));
            }
        }
        run.rest().forEach(word -> command.rest.add(ShellWord.of(word)));
        return command;
    }

    String program() {
        return engine.name().toLowerCase(Locale.ROOT);
    }

    Stream<RunFlag> named(String... names) {
        return flags.stream().filter(flag -> List.of(names).contains(flag.name));
    }

    boolean has(String... names) {
        return named(names).findAny().isPresent();
    }

    /** @param value null for a switch */
    RunFlag add(String name, @Nullable String value) {
        RunFlag flag = new RunFlag(name, value == null ? null : ShellWord.literal(value));
        return named(name)
                .filter(known -> known.text().equals(flag.text()))
                .findFirst()
                .orElseGet(() -> {
                    flags.add(flag);
                    return flag;
                });
    }

    void drop(String... names) {
        flags.removeAll(named(names).toList());
    }
}
