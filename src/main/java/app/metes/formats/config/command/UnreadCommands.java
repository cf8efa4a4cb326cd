package app.metes.formats.config.command;

import app.metes.formats.config.docker.Word;
import app.metes.formats.config.sandbox.Engine;
import app.metes.formats.config.sandbox.KindSets;
import app.metes.formats.config.sandbox.Site;
import app.metes.model.English;
import app.metes.model.catalogue.Kind;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** The other commands of a script, which may start a further sandbox or widen the one that was read. */
final class UnreadCommands {
    private static final int LONGEST = 4_000;
    private static final String ENGINE = "(?:\\b(?:docker|podman|nerdctl)|^(?:sudo |exec )?\\$\\S++) (?:container )?";

    private record Effect(Pattern words, String sentence, Set<Kind> opens) {
        Effect(String words, String sentence, Set<Kind> opens) {
            this(Pattern.compile(words), sentence, opens);
        }
    }

    private static final List<Effect> EFFECTS = List.of(
            new Effect(ENGINE + "network connect ", "adds a network", KindSets.NETWORK),
            new Effect(ENGINE + "update -", "changes limits", Set.of(Kind.NO_RESOURCE_LIMIT)),
            new Effect(ENGINE + "exec .*--privileged", "starts a privileged process", KindSets.PRIVILEGED),
            new Effect(
                    ENGINE + "exec (?:.* )?(?:-[dit]*u|--user)",
                    "starts a process as another user",
                    Set.of(Kind.ROOT_USER)),
            new Effect(ENGINE + "exec (?:.* )?(?:-[dit]*e|--env)", "passes in variables", KindSets.VARIABLES),
            new Effect(
                    ENGINE
                            + "(?:run |create |service create|compose (?:.* )?(?:up|run)\\b|kube play|play kube)|\\bbwrap --(?!version|help)",
                    "starts another sandbox",
                    Engine.DOCKER.kinds()));

    private UnreadCommands() {}

    static void note(List<Word> command, Site site) {
        String written = English.clip(command.stream().map(Word::text).collect(Collectors.joining(" ")), LONGEST);
        if (written.startsWith("echo ") || written.startsWith("printf ")) {
            return;
        }
        for (Effect effect : EFFECTS) {
            if (effect.words().matcher(written).find()) {
                site.doubt(
                        effect.opens(),
                        command.getFirst().origin(),
                        "This command " + effect.sentence() + ", and is not read.",
                        "Import a report of what is running in place of this file.");
            }
        }
    }
}
