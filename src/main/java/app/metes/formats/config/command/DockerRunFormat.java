package app.metes.formats.config.command;

import app.metes.formats.config.ConfigurationFormat;
import app.metes.formats.config.docker.DockerDefaults;
import app.metes.formats.config.docker.DockerOption;
import app.metes.formats.config.docker.DockerOptions;
import app.metes.formats.config.sandbox.Engine;
import app.metes.formats.config.sandbox.Flag;
import app.metes.formats.config.sandbox.KindSets;
import app.metes.formats.config.sandbox.Sandbox;
import app.metes.formats.config.sandbox.Site;
import app.metes.formats.config.sandbox.SourceFile;
import app.metes.formats.spi.Sample;
import app.metes.model.PosixPaths;
import app.metes.model.fact.Trait;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;

/** {@code docker run} or {@code create}, and the same for Podman and nerdctl. */
public final class DockerRunFormat implements ConfigurationFormat {
    private static final Map<String, Engine> ENGINES =
            Map.of("docker", Engine.DOCKER, "podman", Engine.PODMAN, "nerdctl", Engine.NERDCTL);
    private static final Pattern COMMAND = Pattern.compile(
            ShellCommands.LEAD_IN
                    + "(?:docker|podman|nerdctl)(?:\\.exe)?(?: ++-\\S++(?: ++(?!run |create |container )[^\\s-]\\S*+)?){0,6}+(?: ++container)? ++(?:run|create)(?: |$)");
    private static final int MOST_GLOBAL_WORDS = 14;

    @Override
    public String name() {
        return "docker-run";
    }

    @Override
    public String title() {
        return "A docker run command";
    }

    @Override
    public boolean recognisesPrompt(Sample sample) {
        return ShellCommands.typedAtPrompt(sample, COMMAND);
    }

    @Override
    public boolean recognises(Sample sample) {
        return ShellCommands.startsAnyLine(sample, COMMAND);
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
        List<Word> command = words.isEmpty() ? words : ShellCommands.from(words, ENGINES.keySet());
        int verb = verbIndex(command);
        if (verb < 0) {
            return false;
        }
        Word program = command.getFirst();
        Sandbox sandbox = new Sandbox(ENGINES.getOrDefault(program.program(), Engine.DOCKER), program.origin());
        DockerOptions options = new DockerOptions(sandbox);
        for (int at = 1; at < verb; at++) {
            Word flag = command.get(at);
            if (flag.text().startsWith("--") && Set.of("runtime", "hooks-dir").contains(flag.flagName())) {
                DockerOption option = flag.flagName().equals("runtime") ? DockerOption.RUNTIME : DockerOption.HOOKS;
                options.apply(
                        option, flag.attachedValue().orElse(command.get(at + 1)).text(), flag.origin());
            }
        }
        RunFlags flags = new RunFlags(command.subList(verb + 1, command.size()), options);
        List<String> rest = flags.rest().stream().map(Word::text).toList();
        if (rest.isEmpty()) {
            String why = "The command names no image, so it may be cut short.";
            sandbox.doubt(KindSets.EVERYTHING, program.origin(), why);
        }
        sandbox.trait(Trait.Name.IMAGE, rest.isEmpty() ? "" : rest.getFirst(), program.origin());
        program.origin().maskArguments(rest);
        if (sandbox.engine() == Engine.PODMAN && words.getFirst().text().equals("sudo")) {
            sandbox.flag(Flag.HOST_USERS).assume(true);
        }
        DockerDefaults.apply(options);
        String image = rest.isEmpty()
                ? "container"
                : PosixPaths.baseName(rest.getFirst()).split("[:@]", 2)[0];
        program.origin().file().reading().record();
        site.add(!workload.isEmpty() ? workload : flags.name().isEmpty() ? image : flags.name(), List.of(sandbox));
        return true;
    }

    /** Only flags, their values and "container" may stand before it: {@code docker network create} starts nothing. */
    private static int verbIndex(List<Word> command) {
        for (int at = 1; at < Math.min(command.size(), MOST_GLOBAL_WORDS); at++) {
            String word = command.get(at).text();
            String before = command.get(at - 1).text();
            if (word.equals("run") || word.equals("create")) {
                return at;
            }
            if (!word.startsWith("-")
                    && !word.equals("container")
                    && (!before.startsWith("-") || before.contains("="))) {
                break;
            }
        }
        return -1;
    }
}
