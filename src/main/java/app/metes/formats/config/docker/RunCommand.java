package app.metes.formats.config.docker;

import app.metes.formats.config.sandbox.KnownKeys;
import app.metes.model.catalogue.Kind;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;

/** The words between an engine's name and {@code run} or {@code create}. */
public final class RunCommand {
    private static final int MOST_GLOBAL_WORDS = 40;
    private static final Map<String, DockerOption> OPTIONS =
            Map.of("runtime", DockerOption.RUNTIME, "hooks-dir", DockerOption.HOOKS);
    private static final KnownKeys GLOBAL_FLAGS =
            KnownKeys.of("""
            H host c context config D debug l log-level tls* n namespace address snapshotter data-root
            r remote url connection identity ssh root runroot imagestore storage-driver storage-opt tmpdir volumepath
            cgroup-manager events-backend network-config-dir network-cmd-path conmon syslog noout out transient-store""").unread(Set.of(Kind.UNCONFINED_MONITOR, Kind.NO_RESOURCE_LIMIT), "runtime-flag");

    private RunCommand() {}

    /** Only flags, their values, variables and "container" may stand before it: {@code docker network create} starts nothing. */
    public static int verbIndex(List<Word> command) {
        for (int at = 1; at < Math.min(command.size(), MOST_GLOBAL_WORDS); at++) {
            String word = command.get(at).text();
            String before = command.get(at - 1).text();
            if (word.equals("run") || word.equals("create")) {
                return at;
            }
            if (!word.matches("[-$].*|container") && (!before.startsWith("-") || before.contains("="))) {
                break;
            }
        }
        return -1;
    }

    public static void applyGlobalFlags(List<Word> words, DockerOptions options, Predicate<DockerOption> wanted) {
        for (int at = 0; at < words.size(); at++) {
            Word word = words.get(at);
            DockerOption option = OPTIONS.get(word.flagName());
            if (!word.text().startsWith("-")) {
                if (word.text().startsWith("$")
                        && (at == 0 || !words.get(at - 1).text().matches("-[^=]*"))) {
                    RunFlags.noteVariable(word, options.sandbox());
                }
            } else if (option == null) {
                GLOBAL_FLAGS.check(word.flagName(), options.sandbox(), word.origin());
            } else if (wanted.test(option)) {
                options.apply(
                        option,
                        Interpolated.of(word.attachedValue()
                                .orElse(words.get(Math.min(at + 1, words.size() - 1)))
                                .text()),
                        word.origin());
            }
        }
    }
}
