package app.metes.formats.config.command;

import app.metes.formats.config.docker.DockerOption;
import app.metes.formats.config.docker.DockerOptions;
import app.metes.formats.config.docker.Interpolated;
import app.metes.formats.config.sandbox.KindSets;
import app.metes.formats.config.sandbox.Origin;
import app.metes.formats.config.sandbox.Sandbox;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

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
    private static final Set<String> OTHER_SWITCHES = words("""
        detach disable-content-trust env-host help http-proxy init interactive no-healthcheck no-hostname no-hosts
        oom-kill-disable passwd quiet read-only-tmpfs replace rm rmi sig-proxy tls-verify tty unsetenv-all""");
    private static final Set<String> OTHER_FLAGS = words("""
        annotation arch attach authfile blkio-weight blkio-weight-device cgroup-conf cgroup-parent cgroups cidfile
        conmon-pidfile cpu-count cpu-percent cpu-period cpu-quota cpu-rt-period cpu-rt-runtime cpu-shares cpus
        cpuset-cpus cpuset-mems detach-keys device-read-bps device-read-iops device-write-bps device-write-iops dns
        dns-opt dns-option dns-search domainname entrypoint expose gidmap group-add health-cmd health-interval
        health-retries health-start-interval health-start-period health-timeout hostname image-volume init-path
        io-maxbandwidth io-maxiops ip ip6 kernel-memory label label-file link-local-ip log-driver log-opt mac-address
        memory-reservation memory-swap memory-swappiness name net-alias network-alias oom-score-adj os pidfile platform
        pull requires restart sdnotify shm-size stop-signal stop-timeout storage-opt subgidname systemd timeout tmpfs tz
        ulimit umask unsetenv variant volume-driver workdir""");

    private static final Pattern LIKE_FLAGS =
            Pattern.compile("^\\$\\{?[@*]|\\[[@*]]|^\\$\\(cat |(?:arg|flag|opt|option|param|mount|volume)s?[})%]*+$");

    private final DockerOptions options;
    private final Sandbox sandbox;
    private final Deque<Word> rest;
    private final List<Runnable> settings = new ArrayList<>();
    private String name = "";

    /** Applies the flags at the start of these words. */
    public RunFlags(List<Word> words, DockerOptions options) {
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
                sandbox.unknownSetting("A variable among the flags", word.origin());
            }
        }
        // --rm changes what a volume means, wherever it stands.
        settings.forEach(Runnable::run);
        sandbox.everySettingIsChecked();
    }

    /** As given with {@code --name}, or empty. */
    public String name() {
        return name;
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
        return LIKE_FLAGS.matcher(word).find()
                || (rest.size() > 1 && Stream.of("image", "img", "/", "tag").noneMatch(word::contains));
    }

    private void letters(Word word) {
        String text = word.text();
        for (int at = 1; at < text.length(); at++) {
            String flag = OTHER_NAMES.get(text.substring(at, at + 1));
            if (flag == null) {
                sandbox.unknownSetting("-" + text.charAt(at), word.origin());
                return;
            }
            if (!isSwitch(flag) || text.startsWith("=", at + 1)) {
                String value = text.substring(at + 1).replaceFirst("^=", "");
                flag(flag, Optional.of(new Word(value, word.origin())).filter(_ -> !value.isEmpty()), word.origin());
                return;
            }
            flag(flag, Optional.empty(), word.origin());
        }
    }

    private void flag(String written, Optional<Word> attached, Origin origin) {
        String flag = OTHER_NAMES.getOrDefault(written, written);
        DockerOption option = OPTIONS.get(flag);
        if (option == null && !OTHER_SWITCHES.contains(flag) && !OTHER_FLAGS.contains(flag)) {
            if (!flag.isEmpty()) {
                sandbox.unknownSetting("--" + flag, origin);
                skipPossibleValue(attached);
            }
            return;
        }
        if (attached.isEmpty() && !isSwitch(flag) && rest.isEmpty()) {
            throw origin.file()
                    .document()
                    .fault(origin.place().line(), "--" + flag + " has no value. Copy the whole command.");
        }
        String value = attached.map(Word::text)
                .orElseGet(() -> isSwitch(flag) ? "true" : rest.removeFirst().text());
        if (option != null) {
            settings.add(() -> options.apply(option, Interpolated.of(value), origin));
        } else if (flag.equals("name")) {
            name = value;
        } else if (flag.equals("rm") && value.equals("true")) {
            options.mounts().removedAfterUse();
        } else if (flag.equals("env-host")) {
            sandbox.doubt(KindSets.VARIABLES, origin, "It is given the whole environment of the host.");
        }
    }

    /** A word between an unknown flag and a further flag is taken as its value, so that no later flag is missed. */
    private void skipPossibleValue(Optional<Word> attached) {
        List<String> next = rest.stream().limit(2).map(Word::text).toList();
        if (attached.isEmpty()
                && next.size() == 2
                && !next.get(0).startsWith("-")
                && next.get(1).startsWith("-")) {
            rest.removeFirst();
        }
    }

    private static boolean isSwitch(String flag) {
        DockerOption option = OPTIONS.get(flag);
        return option == null ? OTHER_SWITCHES.contains(flag) : option.isSwitch();
    }

    private static Set<String> words(String text) {
        return Set.of(text.split("\\s+"));
    }
}
