package app.metes.formats.config.command;

import app.metes.formats.config.docker.DockerOption;
import app.metes.formats.config.docker.DockerOptions;
import app.metes.formats.config.docker.Interpolated;
import app.metes.formats.config.docker.RunFlags;
import app.metes.formats.config.docker.Word;
import app.metes.formats.config.sandbox.Engine;
import app.metes.formats.config.sandbox.Flag;
import app.metes.formats.config.sandbox.Given;
import app.metes.formats.config.sandbox.KindSets;
import app.metes.formats.config.sandbox.Network;
import app.metes.formats.config.sandbox.Origin;
import app.metes.formats.config.sandbox.Sandbox;
import app.metes.formats.config.sandbox.Seccomp;
import app.metes.formats.config.sandbox.Site;
import app.metes.formats.config.sandbox.Variable;
import app.metes.model.English;
import app.metes.model.PosixPaths;
import app.metes.model.catalogue.Capabilities;
import app.metes.model.catalogue.Kind;
import app.metes.model.fact.Observation.Basis;
import app.metes.model.fact.Trait;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Bubblewrap's flags. It shares every namespace that it is not told to unshare, and mounts only what it is told to. */
final class BubblewrapFlags {
    private static final int MOST_WORDS = 9_000;
    private static final Pattern NO_VALUE =
            Pattern.compile("unshare-(all|pid|net|ipc|uts|(cgroup|user)(-try)?)|share-net|clearenv"
                    + "|(assert-userns-disabled|disable-userns)|new-session|die-with-parent|as-pid-1|level-prefix");
    private static final Pattern ONE_VALUE =
            Pattern.compile("uid|gid|hostname|chdir|unsetenv|lock-file|remount-ro|proc|dev|tmpfs"
                    + "|mqueue|dir|perms|size|seccomp|cap-add|cap-drop|argv0|(exec|file)-label|overlay-src|(tmp|ro)-overlay"
                    + "|(add-seccomp|sync|block|userns-block|info|json-status)-fd");
    private static final Pattern TWO_VALUES =
            Pattern.compile("(ro-|dev-)?bind(-try|-fd|-data)?|setenv|symlink|file|chmod");

    private final Deque<Word> rest;
    private final Sandbox sandbox;
    private final DockerOptions options;
    private final Launcher launcher;
    private final BubblewrapMounts mounts;
    private boolean dropsAll;
    private boolean ownUsers;
    private boolean newSession;

    BubblewrapFlags(List<Word> words) {
        List<Word> command = ShellCommands.from(words, Set.of("bwrap"));
        launcher = Launcher.before(command, words);
        rest = new ArrayDeque<>(command);
        sandbox = new Sandbox(Engine.BUBBLEWRAP, rest.removeFirst().origin());
        if (rest.size() > MOST_WORDS) {
            throw sandbox.origin()
                    .file()
                    .document()
                    .fault(
                            sandbox.origin().place().line(),
                            "the command has more than " + English.count(MOST_WORDS, "word")
                                    + ", which bwrap itself refuses.");
        }
        options = new DockerOptions(sandbox);
        mounts = new BubblewrapMounts(options);
    }

    void describe(Site site) {
        boolean lost = false;
        while (!rest.isEmpty() && !rest.getFirst().text().equals("--")) {
            String text = rest.getFirst().text();
            if (text.startsWith("--")) {
                lost = !flag(rest.removeFirst());
            } else if (lost) {
                rest.removeFirst();
                lost = false;
            } else if (mayHoldFlags(text)) {
                RunFlags.noteVariable(rest.removeFirst(), sandbox);
            } else {
                break;
            }
        }
        List<String> command =
                rest.stream().map(Word::text).filter(word -> !word.equals("--")).toList();
        if (command.isEmpty()) {
            String why = "The command names no program to run, so it may be cut short.";
            sandbox.doubt(KindSets.EVERYTHING, sandbox.origin(), why);
        }
        sandbox.origin().maskArguments(command);
        sandbox.everySettingIsChecked();
        defaults();
        site.add(
                sandbox.origin().file().nameOr(command.isEmpty() ? "bwrap" : PosixPaths.baseName(command.getFirst())),
                List.of(sandbox));
    }

    /** A wrapper's own arguments, at the end, are taken as the program to run. */
    private boolean mayHoldFlags(String word) {
        return word.startsWith("$")
                && (rest.size() > 1 || (RunFlags.isNamedLikeFlags(word) && !word.matches("\\$\\{?[@*]}?")));
    }

    private boolean flag(Word word) {
        String flag = word.flagName();
        Origin origin = word.origin();
        int count = NO_VALUE.matcher(flag).matches()
                ? 0
                : ONE_VALUE.matcher(flag).matches()
                        ? 1
                        : TWO_VALUES.matcher(flag).matches() ? 2 : flag.equals("overlay") ? 3 : -1;
        if (count < 0) {
            sandbox.unknownSetting("--" + flag, origin);
            return false;
        }
        if (rest.size() < count) {
            throw origin.file()
                    .document()
                    .fault(origin.place().line(), "--" + flag + " lacks a value. Copy the whole command.");
        }
        List<Interpolated> values = Stream.generate(
                        () -> Interpolated.of(rest.removeFirst().text()))
                .limit(count)
                .toList();
        if (flag.startsWith("unshare-")) {
            unshare(flag, origin);
        } else if (!mounts.apply(flag, values, origin)) {
            other(flag, values, origin);
        }
        return true;
    }

    private void unshare(String flag, Origin origin) {
        ownUsers |= flag.equals("unshare-user");
        Flag.HOST_NAMESPACES.forEach((name, shared) -> {
            if (shared != Flag.HOST_USERS && (flag.equals("unshare-all") || name.startsWith(flag.split("-", -1)[1]))) {
                sandbox.flag(shared).state(false, origin);
            }
        });
    }

    private void other(String flag, List<Interpolated> values, Origin origin) {
        Interpolated first = values.isEmpty() ? Interpolated.literal("") : values.getFirst();
        switch (flag) {
            case "share-net" -> sandbox.flag(Flag.HOST_NETWORK).state(true, origin);
            case "new-session" -> newSession = true;
            case "clearenv" -> {
                sandbox.variables().removeIf(variable -> forget(variable, true));
                sandbox.variables().listedInFull(origin);
            }
            case "unsetenv" ->
                sandbox.variables()
                        .removeIf(variable -> forget(
                                variable, !first.variable() && variable.name().equals(first.text())));
            case "setenv" ->
                options.apply(
                        DockerOption.ENV,
                        new Interpolated(
                                first.text() + "=" + values.get(1).text(),
                                first.variable() || values.get(1).variable(),
                                first.unresolved(),
                                false),
                        origin);
            case "disable-userns", "assert-userns-disabled" ->
                sandbox.flag(Flag.NESTED_NAMESPACES).state(false, origin);
            case "uid" -> options.apply(DockerOption.USER, first, origin);
            case "gid" -> sandbox.replaceTrait(Trait.Name.GROUP, first.text(), origin);
            case "cap-add" -> options.apply(DockerOption.CAP_ADD, first, origin);
            case "cap-drop" -> {
                if (!first.variable() && Capabilities.normalise(first.text()).equals(Capabilities.ALL)) {
                    dropsAll = true;
                    sandbox.targets(Kind.CAPABILITY).removeIf(_ -> true);
                } else if (launcher.isRoot()) {
                    sandbox.notShown(
                            KindSets.CAPABILITIES,
                            origin,
                            "Started by root, it keeps every capability that is not dropped.");
                }
            }
            case "seccomp", "add-seccomp-fd" ->
                sandbox.seccomp().leaveUnknown(origin, "A filter is passed in, but its rules are not shown.");
            default -> {} // The others change nothing at the boundary.
        }
    }

    /** A value that is taken back is still written in the file. */
    private static boolean forget(Variable variable, boolean unset) {
        if (unset && variable.value() != null) {
            variable.origin().maskSecrets(variable.name(), variable.value());
        }
        return unset;
    }

    /** Its one user id stands for whoever starts it, and only root has capabilities to pass on. */
    private void starter() {
        Origin origin = sandbox.origin();
        if (launcher.isRoot()) {
            sandbox.flag(Flag.HOST_USERS).state(true, origin, "Root starts it, so its user is root on the host.");
        } else if (launcher.isOrdinaryUser() && ownUsers) {
            sandbox.flag(Flag.HOST_USERS).state(false, origin);
        }
        sandbox.flag(Flag.HOST_USERS)
                .assumeUnknown(
                        launcher.isOrdinaryUser()
                                ? "Without --unshare-user, a setuid bwrap may run it with no user namespace."
                                : "The command does not show who starts it. If that is root, its user is root on the host.");
        if (!sandbox.flag(Flag.ROOT_USER).isSet() && !launcher.user().isEmpty()) {
            sandbox.runsAs(launcher.user(), origin);
        }
        sandbox.flag(Flag.ROOT_USER).assumeUnknown("It runs as whoever starts it.");
        if (launcher.isRoot() && !dropsAll) {
            sandbox.targets(Kind.CAPABILITY)
                    .add(new Given(
                            Capabilities.ALL,
                            "Root starts it without --cap-drop ALL, so it keeps every capability.",
                            origin,
                            Basis.DEFAULT));
        } else if (!dropsAll && !launcher.isOrdinaryUser()) {
            sandbox.mayExpose(
                    KindSets.CAPABILITIES,
                    origin,
                    "Started by root, it keeps every capability unless it has --cap-drop ALL.");
        }
    }

    private void defaults() {
        starter();
        mounts.finish(launcher);
        Flag.HOST_NAMESPACES.values().forEach(shared -> sandbox.flag(shared).assume(true));
        if (sandbox.flag(Flag.HOST_NETWORK).is(false)) {
            sandbox.network()
                    .state(Network.NONE, sandbox.flag(Flag.HOST_NETWORK).origin());
        }
        sandbox.flag(Flag.NEW_PRIVILEGES).assume(false);
        sandbox.flag(Flag.GPU).assume(false);
        sandbox.flag(Flag.WRITABLE_ROOT).assume(true, "The root is a writable temporary filesystem.");
        sandbox.flag(Flag.PROC_UNMASKED).assume(false, "Neither /proc nor /sys is mounted.");
        Stream.of(Flag.UNLIMITED_MEMORY, Flag.UNLIMITED_PROCESSES)
                .forEach(flag -> sandbox.flag(flag)
                        .assume(
                                launcher.limits() ? null : true,
                                launcher.limits() ? "The program that starts it may set limits." : ""));
        sandbox.runtime().assume("bwrap");
        sandbox.seccomp().assume(new Seccomp.Off());
        sandbox.variables().whole().assumeUnknown("Without --clearenv it inherits its caller's environment.");
        sandbox.mounts().whole().assume(true);
        sandbox.heldCapabilities().whole().assume(true);
        if (!newSession) {
            sandbox.mayExpose(
                    Set.of(Kind.HOST_COMMAND),
                    sandbox.origin(),
                    "Without --new-session, it may be able to type into the terminal that started it.");
        }
        sandbox.listsAll(
                Kind.CAPABILITY,
                Kind.HOST_COMMAND,
                Kind.HOST_GATEWAY,
                Kind.HOST_DEVICE,
                Kind.HOST_PORT,
                Kind.UNSAFE_SYSCTL,
                Kind.PEER_NETWORK);
    }
}
