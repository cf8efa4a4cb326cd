package app.metes.formats.config.command;

import app.metes.formats.config.ConfigurationFormat;
import app.metes.formats.config.docker.DockerDefaults;
import app.metes.formats.config.docker.DockerOptions;
import app.metes.formats.config.docker.RunCommand;
import app.metes.formats.config.docker.RunFlags;
import app.metes.formats.config.docker.Word;
import app.metes.formats.config.sandbox.Engine;
import app.metes.formats.config.sandbox.Flag;
import app.metes.formats.config.sandbox.KindSets;
import app.metes.formats.config.sandbox.Sandbox;
import app.metes.formats.config.sandbox.Site;
import app.metes.formats.config.sandbox.SourceFile;
import app.metes.formats.spi.FormatDescriptor;
import app.metes.model.PosixPaths;
import app.metes.model.fact.Observation.Basis;
import app.metes.model.fact.Trait;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/** {@code docker run} or {@code create}, and the same for Podman and nerdctl. */
public final class DockerRunFormat extends ConfigurationFormat {
    private static final Map<String, Engine> ENGINES =
            Map.of("docker", Engine.DOCKER, "podman", Engine.PODMAN, "nerdctl", Engine.NERDCTL);
    private static final Pattern COMMAND = Pattern.compile(
            ShellCommands.LEAD_IN
                    + "(?:docker|podman|nerdctl)(?:\\.exe)?(?: ++\"?[-$]\\S++(?: ++(?!run |create |container )[^\\s-]\\S*+)?){0,16}+(?: ++container)? ++(?:run|create)(?: |$)");

    public DockerRunFormat() {
        super(FormatDescriptor.of("docker-run", "A docker run command")
                .about(
                        "A pasted `docker run`, `podman run` or `nerdctl run` command, or a script or service "
                                + "that holds one",
                        "The container's interfaces.")
                .provenInLab()
                .by(sample -> ShellCommands.startsAnyLine(sample, COMMAND))
                .atPrompt(sample -> ShellCommands.typedAtPrompt(sample, COMMAND)));
    }

    @Override
    public void describe(List<SourceFile> files, Site site) {
        for (SourceFile file : files) {
            if (ShellCommands.of(file).stream()
                            .filter(command -> describeCommand(command, "", site))
                            .count()
                    == 0) {
                throw file.document().fault("no run command was found outside comments. Keep only the command.");
            }
        }
    }

    /**
     * Whether the words hold a run command.
     *
     * @param workload its name, or empty to take the container's or the image's
     */
    public static boolean describeCommand(List<Word> words, String workload, Site site) {
        return read(words, workload, site).isPresent();
    }

    /** Each command of a script: empty for one that starts no container. */
    public static List<Optional<WrittenRun>> commandsIn(SourceFile file) {
        return ShellCommands.of(file).stream().map(DockerRunFormat::command).toList();
    }

    public static Optional<WrittenRun> command(List<Word> words) {
        return read(words, "", new Site());
    }

    private static Optional<WrittenRun> read(List<Word> words, String workload, Site site) {
        List<Word> command = words.isEmpty() ? words : ShellCommands.from(words, ENGINES.keySet());
        int verb = RunCommand.verbIndex(command);
        if (verb < 0) {
            UnreadCommands.note(words, site);
            return Optional.empty();
        }
        Word program = command.getFirst();
        Sandbox sandbox = new Sandbox(ENGINES.getOrDefault(program.program(), Engine.DOCKER), program.origin());
        DockerOptions options = new DockerOptions(sandbox);
        RunCommand.applyGlobalFlags(command.subList(1, verb), options, _ -> true);
        words.stream()
                .takeWhile(word -> !word.equals(program))
                .filter(word -> word.text().startsWith("CONTAINERS_CONF"))
                .forEach(word -> sandbox.doubt(
                        KindSets.EVERYTHING,
                        word.origin(),
                        "A containers.conf of its own sets the defaults, and is not read."));
        RunFlags flags = new RunFlags(command.subList(verb + 1, command.size()), options);
        List<String> rest = flags.rest().stream().map(Word::text).toList();
        if (rest.isEmpty()) {
            String why = "The command names no image, so it may be cut short.";
            sandbox.doubt(KindSets.EVERYTHING, program.origin(), why);
        }
        sandbox.trait(Trait.Name.IMAGE, rest.isEmpty() ? "" : rest.getFirst(), program.origin());
        program.origin().maskArguments(rest);
        if (sandbox.engine() == Engine.PODMAN
                && Launcher.before(command, words).isRoot()
                && sandbox.flag(Flag.HOST_USERS).basis() == Basis.DEFAULT) {
            sandbox.flag(Flag.HOST_USERS).put(true, Basis.DEFAULT, program.origin(), "");
        }
        DockerDefaults.apply(options);
        String image = rest.isEmpty()
                ? "container"
                : PosixPaths.baseName(rest.getFirst()).split("[:@]", 2)[0];
        program.origin().file().reading().record();
        String name = !workload.isEmpty()
                ? workload
                : program.origin().file().nameOr(flags.name().isEmpty() ? image : flags.name());
        site.add(name, List.of(sandbox));
        return Optional.of(new WrittenRun(
                name,
                sandbox.engine(),
                words.subList(0, words.size() - command.size()),
                command.subList(1, verb + 1),
                flags.written(),
                flags.rest()));
    }
}
