package app.metes.formats.config.docker;

import app.metes.formats.config.sandbox.Engine;
import app.metes.formats.config.sandbox.KindSets;
import app.metes.formats.config.sandbox.KnownKeys;
import app.metes.formats.config.sandbox.Origin;
import app.metes.formats.config.sandbox.Sandbox;
import app.metes.model.catalogue.Kind;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The flags of {@code docker run}, {@code podman run} and {@code nerdctl run}. */
public final class RunFlags {
    private static final Map<String, String> OTHER_NAMES = Map.ofEntries(
            Map.entry("v", "volume"),
            Map.entry("e", "env"),
            Map.entry("p", "publish"),
            Map.entry("P", "publish-all"),
            Map.entry("u", "user"),
            Map.entry("m", "memory"),
            Map.entry("net", "network"),
            Map.entry("w", "workdir"),
            Map.entry("h", "hostname"),
            Map.entry("l", "label"),
            Map.entry("a", "attach"),
            Map.entry("c", "cpu-shares"),
            Map.entry("d", "detach"),
            Map.entry("i", "interactive"),
            Map.entry("t", "tty"),
            Map.entry("q", "quiet"),
            Map.entry("subuidname", "uidmap"),
            Map.entry("pod-id-file", "pod"));
    private static final Map<String, DockerOption> OPTIONS = Arrays.stream(DockerOption.values())
            .collect(Collectors.toUnmodifiableMap(DockerOption::flag, option -> option));
    private static final Set<String> OTHER_SWITCHES = KnownKeys.words("""
        detach disable-content-trust env-host help http-proxy init interactive no-healthcheck no-hostname no-hosts
        oom-kill-disable passwd quiet read-only-tmpfs replace rm rmi sig-proxy tls-verify tty unsetenv-all""");
    private static final KnownKeys OTHER_FLAGS = KnownKeys.of("""
        arch attach authfile blkio-weight blkio-weight-device cgroup-parent chrootdirs cidfile conmon-pidfile
        cpu-count cpu-percent cpu-period cpu-quota cpu-rt-period cpu-rt-runtime cpu-shares cpus cpuset-cpus
        cpuset-mems detach-keys device-read-bps device-read-iops device-write-bps device-write-iops dns dns-opt
        dns-option dns-search domainname entrypoint expose gidmap group-entry health-* hostname hostuser
        image-volume io-maxbandwidth io-maxiops ip ip6 kernel-memory label label-file link-local-ip log-driver
        log-opt mac-address memory-reservation memory-swap memory-swappiness name net-alias network-alias
        oom-score-adj os passwd-entry personality pidfile platform pull requires restart retry retry-delay sdnotify
        shm-size stop-signal stop-timeout storage-opt subgidname systemd timeout tz ulimit umask unsetenv variant
        workdir""")
            .unread(Set.of(Kind.NO_RESOURCE_LIMIT), "cgroup-conf")
            .unread(KindSets.SECCOMP, "seccomp-policy")
            .unread(KindSets.VARIABLES, "env-merge")
            .unread(KindSets.HOST_MOUNTS, "init-path preserve-fd preserve-fds");

    private static final Pattern LIKE_FLAGS =
            Pattern.compile("^\\$\\{?[@*]|\\[[@*]]|^\\$\\(cat |(?:arg|flag|opt|option|param|mount|volume)s?[})%]*+$");

    /**
     * One flag, under its long name where it is known.
     *
     * @param value null for a switch that stands alone
     */
    public record Written(String name, @Nullable Word value) {}

    private final DockerOptions options;
    private final List<Written> written = new ArrayList<>();
    private final Sandbox sandbox;
    private final Deque<Word> rest;
    private final List<Runnable> settings = new ArrayList<>();
    private final Predicate<DockerOption> wanted;
    private String name = "";
    private boolean passesProxies = true;

    /** Applies the flags at the start of these words. */
    public RunFlags(List<Word> words, DockerOptions options) {
        this(words, options, _ -> true);
        if (passesProxies && sandbox.engine() == Engine.PODMAN) {
            sandbox.mayExpose(Set.of(Kind.PROXY), sandbox.origin(), "Podman passes on its caller's proxy variables.");
        }
    }

    /** Applies only some options. The other flags are still checked. */
    RunFlags(List<Word> words, DockerOptions options, Predicate<DockerOption> wanted) {
        this.wanted = wanted;
        this.options = options;
        this.sandbox = options.sandbox();
        this.rest = new ArrayDeque<>(words);
        while (!rest.isEmpty() && (rest.getFirst().text().startsWith("-") || mayHoldFlags())) {
            Word word = rest.removeFirst();
            if (word.text().startsWith("--")) {
                flag(word.flagName(), word.attachedValue(), word.origin());
            } else if (word.text().startsWith("-")) {
                letters(word);
            } else if (!word.text().isEmpty()) {
                written.add(new Written("", word));
                noteVariable(word, sandbox);
            }
        }
        // --rm changes what a volume means, wherever it stands.
        settings.forEach(Runnable::run);
        sandbox.everySettingIsChecked();
    }

    public static void noteVariable(Word word, Sandbox sandbox) {
        sandbox.doubt(
                KindSets.EVERYTHING,
                word.origin(),
                "A variable stands among the flags, and may hold any of them.",
                "Write out its value.");
    }

    /** Whether a variable's name suggests that it holds flags. */
    public static boolean isNamedLikeFlags(String word) {
        return LIKE_FLAGS.matcher(word.toLowerCase(Locale.ROOT)).find();
    }

    /** As given with {@code --name}, or empty. */
    public String name() {
        return name;
    }

    /** In their order. A variable that stands among them has no name. */
    public List<Written> written() {
        return List.copyOf(written);
    }

    /** The image, then the command. */
    public List<Word> rest() {
        return List.copyOf(rest);
    }

    /** A variable stands for the image only where it is named like one, or is the last word and not named like flags. */
    private boolean mayHoldFlags() {
        String word = rest.getFirst().text().toLowerCase(Locale.ROOT);
        if (!word.startsWith("$") && !word.startsWith("%") && !word.startsWith("{{")) {
            return word.isEmpty();
        }
        return isNamedLikeFlags(word)
                || (rest.size() > 1 && Stream.of("image", "img", "/", "tag").noneMatch(word::contains));
    }

    private void letters(Word word) {
        String text = word.text();
        for (int at = 1; at < text.length(); at++) {
            String flag = OTHER_NAMES.get(text.substring(at, at + 1));
            if (flag == null) {
                sandbox.unknownSetting("-" + text.charAt(at), word.origin());
                written.add(new Written("", new Word("-" + text.substring(at), word.origin())));
                return;
            }
            if (!isSwitch(flag) || text.startsWith("=", at + 1)) {
                Word value = word.from(text.startsWith("=", at + 1) ? at + 2 : at + 1);
                flag(flag, Optional.of(value).filter(_ -> !value.text().isEmpty()), word.origin());
                return;
            }
            flag(flag, Optional.empty(), word.origin());
        }
    }

    private void flag(String spelling, Optional<Word> attached, Origin origin) {
        String flag = OTHER_NAMES.getOrDefault(spelling, spelling);
        DockerOption option = OPTIONS.get(flag);
        if (option == null && !OTHER_SWITCHES.contains(flag) && !OTHER_FLAGS.knows(flag)) {
            if (!flag.isEmpty()) {
                sandbox.unknownSetting("--" + flag, origin);
                written.add(new Written(flag, attached.or(this::possibleValue).orElse(null)));
            }
            return;
        }
        if (attached.isEmpty() && !isSwitch(flag) && rest.isEmpty()) {
            throw origin.file()
                    .document()
                    .fault(origin.place().line(), "--" + flag + " has no value. Copy the whole command.");
        }
        Word given = attached.isPresent() || isSwitch(flag) ? attached.orElse(null) : rest.removeFirst();
        written.add(new Written(flag, given));
        String value = given == null ? "true" : given.text();
        if (option != null) {
            if (wanted.test(option)) {
                settings.add(() -> options.apply(option, Interpolated.of(value), origin));
            }
        } else if (flag.equals("name")) {
            name = value;
        } else if (flag.equals("rm") && value.equals("true")) {
            options.mounts().removedAfterUse();
        } else if (flag.equals("env-host") && !value.equals("false")) {
            sandbox.doubt(KindSets.VARIABLES, origin, "It is given the whole environment of the host.");
        } else if (flag.equals("http-proxy")) {
            passesProxies = !value.equals("false");
        } else if (!isSwitch(flag)) {
            OTHER_FLAGS.check(flag, sandbox, origin);
        }
    }

    /** A word between an unknown flag and a further flag is taken as its value, so that no later flag is missed. */
    private Optional<Word> possibleValue() {
        List<String> next = rest.stream().limit(2).map(Word::text).toList();
        return next.size() == 2 && !next.get(0).startsWith("-") && next.get(1).startsWith("-")
                ? Optional.of(rest.removeFirst())
                : Optional.empty();
    }

    private static boolean isSwitch(String flag) {
        DockerOption option = OPTIONS.get(flag);
        return option == null ? OTHER_SWITCHES.contains(flag) : option.isSwitch();
    }
}
