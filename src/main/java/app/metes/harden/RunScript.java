package app.metes.harden;

import app.metes.formats.config.command.DockerRunFormat;
import app.metes.formats.config.command.WrittenRun;
import app.metes.formats.config.docker.InspectFormat;
import app.metes.formats.config.sandbox.Engine;
import app.metes.formats.config.sandbox.SourceFile;
import app.metes.formats.spi.Document;
import app.metes.formats.spi.ReadingBuilder;
import app.metes.harden.ContainerCommand.RunFlag;
import app.metes.model.English;
import app.metes.model.catalogue.Kind;
import app.metes.model.fact.Observation;
import app.metes.secret.Masking;
import app.metes.secret.Variables;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A script of run commands. Each flag has a line of its own, so that a reader's place names one flag. */
final class RunScript implements Rewrite {
    /** The engines refuse these, or have no use for them, without a network. */
    private static final String[] OF_A_NETWORK =
            "network network-alias net-alias publish publish-all link ip ip6 link-local-ip mac-address dns dns-opt dns-option dns-search"
                    .split(" ");

    private static final Set<String> REPEATABLE = Set.of("security-opt", "cap-drop");

    private final Map<String, ContainerCommand> commands = new LinkedHashMap<>();
    private final Map<Long, RunFlag> byLine = new HashMap<>();
    private final Set<String> required = new LinkedHashSet<>();
    private final Set<String> notes;

    RunScript(List<Document> sources, Map<String, Goal> goals, Set<String> notes) {
        Set<String> workloads = goals.keySet();
        this.notes = notes;
        for (Document source : sources) {
            String format = source.format().orElseThrow();
            SourceFile file = new SourceFile(source, new ReadingBuilder(format));
            (format.endsWith("-inspect") ? reported(file, format, workloads) : pasted(file, workloads))
                    .forEach(command -> commands.putIfAbsent(command.workload, command));
        }
        for (ContainerCommand command : commands.values()) {
            Goal goal = Objects.requireNonNull(goals.get(command.workload));
            boolean noProxy = command.replaces || (goal.closes(Kind.PROXY.key()) && !goal.needsNetwork());
            if (command.engine == Engine.PODMAN && !command.has("http-proxy") && noProxy) {
                // Podman would pass on the proxies of whoever starts it. Those that a report shows are written out.
                command.add("http-proxy", "false");
            }
            if (command.replaces) {
                notes.add("The command removes the container " + command.workload
                        + " and starts a new one. Save what you need from it first.");
            }
        }
    }

    private Stream<ContainerCommand> reported(SourceFile file, String format, Set<String> workloads) {
        Engine engine = Engine.valueOf(format.replace("-inspect", "").toUpperCase(Locale.ROOT));
        return file.objects().stream()
                .filter(container -> workloads.contains(InspectFormat.nameOf(container)))
                .map(container -> ReportedCommand.of(container, engine, file, notes));
    }

    private Stream<ContainerCommand> pasted(SourceFile file, Set<String> workloads) {
        List<Optional<WrittenRun>> all = DockerRunFormat.commandsIn(file);
        List<WrittenRun> runs = all.stream()
                .flatMap(Optional::stream)
                .filter(run -> workloads.contains(run.workload()))
                .toList();
        if (runs.stream().map(WrittenRun::workload).distinct().count() < all.size()
                || runs.stream()
                        .flatMap(run -> run.before().stream())
                        .anyMatch(word -> !word.text().matches("sudo|exec"))) {
            notes.add(file.document().name() + " does more than start "
                    + English.list(
                            runs.stream().map(WrittenRun::workload).distinct().toList())
                    + ". The rest of it is not carried over.");
        }
        return runs.stream().map(run -> ContainerCommand.of(run.workload(), run));
    }

    @Override
    public String text() {
        List<String> secrets = new ArrayList<>();
        Function<ShellWord, String> written = word -> word.written(() -> {
            secrets.add("SECRET_" + (secrets.size() + 1));
            return secrets.getLast();
        });
        List<String> lines = new ArrayList<>();
        Map<Integer, RunFlag> byIndex = new HashMap<>();
        for (ContainerCommand command : commands.values()) {
            lines.add("");
            if (command.replaces && command.engine != Engine.PODMAN) {
                lines.add(command.program() + " rm --force " + written.apply(ShellWord.literal(command.workload))
                        + " 2>/dev/null || true");
            }
            lines.add(command.start.stream()
                    .map(written)
                    .collect(Collectors.joining(
                            " ", "", command.replaces && command.engine == Engine.PODMAN ? " --replace \\" : " \\")));
            for (RunFlag flag : command.flags) {
                byIndex.put(lines.size(), flag);
                // A shell fills in a tilde only at the start of a word.
                String name = flag.name.isEmpty()
                        ? ""
                        : written.apply(ShellWord.literal("--" + flag.name))
                                + (flag.value == null ? "" : flag.text().startsWith("~") ? " " : "=");
                lines.add("  " + name + (flag.value == null ? "" : written.apply(flag.value)) + " \\");
            }
            lines.add(command.rest.stream().map(written).collect(Collectors.joining(" ", "  ", "")));
        }
        // The old script may have set a variable itself. Were that empty, "$WORK/" would mount the whole host.
        StringBuilder text = new StringBuilder("#!/bin/sh\n" + Hardened.HEADING + "set -eu\n");
        Stream.concat(required.stream(), secrets.stream())
                .forEach(name -> text.append(": \"${").append(name).append(":?}\"\n"));
        long line = text.chars().filter(c -> c == '\n').count() + 1;
        byLine.clear();
        for (int i = 0; i < lines.size(); i++) {
            if (byIndex.containsKey(i)) {
                byLine.put(line, byIndex.get(i));
            }
            text.append(lines.get(i)).append('\n');
            line += (lines.get(i) + "\n").lines().count();
        }
        return text.toString();
    }

    @Override
    public void remove(Observation opened) {
        ContainerCommand command = commandOf(opened);
        blamed(opened)
                .filter(command.flags::remove)
                .filter(flag -> flag.inherited)
                .ifPresent(variable -> {
                    String name = variable.text().split("=", 2)[0];
                    if (command.engine == Engine.PODMAN) {
                        command.add("unsetenv", name);
                    } else {
                        // Docker cannot unset what an image sets, and its report does not say where a variable came
                        // from.
                        command.add("env", name + "=");
                    }
                });
    }

    @Override
    public void replaceWithEmptyFolder(Observation mount) {
        ContainerCommand command = commandOf(mount);
        blamed(mount)
                .filter(command.flags::remove)
                .filter(RunFlag::isMount)
                .ifPresent(flag -> command.flags.add(new RunFlag(
                        "tmpfs",
                        Objects.requireNonNull(flag.value)
                                .with(MountText.emptyFolder(flag.mount().inside())))));
    }

    @Override
    public void makeReadOnly(Observation mount) {
        blamed(mount)
                .filter(RunFlag::isMount)
                .ifPresent(flag -> flag.set(flag.mount().readOnly()));
    }

    @Override
    public void stopPropagation(Observation mount) {
        blamed(mount)
                .filter(RunFlag::isMount)
                .ifPresent(flag -> flag.set(flag.mount().unshared()));
    }

    @Override
    public boolean add(Observation opened, Kind kind) {
        List<String> lines = Mending.addition(kind, Mending.Part.RUN).lines().toList();
        ContainerCommand command = commandOf(opened);
        for (String line : lines) {
            String[] words = line.substring("--".length()).split(" ", 2);
            if (REPEATABLE.contains(words[0]) || !command.has(words[0])) {
                command.add(words[0], words.length > 1 ? words[1] : null);
            }
        }
        return !lines.isEmpty();
    }

    @Override
    public void cutNetwork(Observation opened) {
        commandOf(opened).drop(OF_A_NETWORK);
        add(opened, Kind.OPEN_EGRESS);
    }

    @Override
    public void hideSecrets(Masking masking) {
        for (ContainerCommand command : commands.values()) {
            command.named("env").filter(flag -> isSecret(flag, masking)).forEach(flag -> {
                String name = flag.text().split("=", 2)[0];
                flag.value = ShellWord.literal(name);
                required.add(name);
                notes.add("The value of " + name + " is a secret, and is not written. Export " + name
                        + " before you run the command"
                        + (command.start.getFirst().text().equals("sudo") ? ", and have sudo keep it." : "."));
            });
            hide(command.start, masking);
            hide(command.rest, masking);
            command.flags.stream()
                    .filter(flag -> flag.value != null)
                    .forEach(
                            flag -> flag.value = hidden("--" + flag.name, Objects.requireNonNull(flag.value), masking));
        }
    }

    private static boolean isSecret(RunFlag variable, Masking masking) {
        String[] parts = variable.text().split("=", 2);
        return parts.length == 2
                && parts[0].matches("[A-Za-z_]\\w*")
                && (Variables.isSecret(parts[0], parts[1])
                        || !masking.quote(parts[1]).equals(parts[1]));
    }

    private void hide(List<ShellWord> words, Masking masking) {
        List<String> plain = words.stream().map(ShellWord::text).toList();
        for (int i = 0; i < words.size(); i++) {
            words.set(i, hidden(ShellWord.before(plain, i), words.get(i), masking));
        }
    }

    /** A word is masked before it is quoted, since a mask could swallow a quotation mark. */
    private ShellWord hidden(String before, ShellWord word, Masking masking) {
        ShellWord masked = word.with(masking.quote(before + " ", word.text()));
        if (masked.text().contains(Masking.MASK)) {
            notes.add(
                    "A secret in the command is not written. Set each variable that is named SECRET_ and a number before you run it.");
        }
        if (masked.losesMeaning()) {
            notes.add("The shell filled in " + masked.text() + ", which is now plain text. Write its value there.");
        }
        masked.variables()
                .forEach(name -> notes.add("The command uses " + name + ", as the old one did. Set it first."));
        return masked;
    }

    private Optional<RunFlag> blamed(Observation opened) {
        return Optional.ofNullable(byLine.get(opened.place().line()));
    }

    private ContainerCommand commandOf(Observation opened) {
        return Objects.requireNonNull(commands.get(opened.workload()));
    }
}
