package app.metes.formats.config.command;

import app.metes.formats.config.classify.Capabilities;
import app.metes.formats.config.docker.DockerOption;
import app.metes.formats.config.docker.DockerOptions;
import app.metes.formats.config.docker.Interpolated;
import app.metes.formats.config.sandbox.Engine;
import app.metes.formats.config.sandbox.Flag;
import app.metes.formats.config.sandbox.KindSets;
import app.metes.formats.config.sandbox.Network;
import app.metes.formats.config.sandbox.Origin;
import app.metes.formats.config.sandbox.Sandbox;
import app.metes.formats.config.sandbox.Seccomp;
import app.metes.formats.config.sandbox.Site;
import app.metes.formats.config.sandbox.Variable;
import app.metes.model.PosixPaths;
import app.metes.model.catalogue.Kind;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Bubblewrap's flags. It shares every namespace that it is not told to unshare, and mounts only what it is told to. */
final class BubblewrapFlags {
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
    private boolean dropsAll;

    BubblewrapFlags(List<Word> command) {
        rest = new ArrayDeque<>(command);
        sandbox = new Sandbox(Engine.BUBBLEWRAP, rest.removeFirst().origin());
    }

    void describe(Site site) {
        boolean lost = false;
        while (!rest.isEmpty() && !rest.getFirst().text().equals("--")) {
            String text = rest.getFirst().text();
            if (text.startsWith("--")) {
                lost = !flag(rest.removeFirst());
            } else if (lost || (text.startsWith("$") && rest.size() > 1)) {
                sandbox.unknownSetting(
                        "A word among the flags", rest.removeFirst().origin());
                lost = false;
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
        site.add(command.isEmpty() ? "bwrap" : PosixPaths.baseName(command.getFirst()), List.of(sandbox));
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
        List<String> values = Stream.generate(
                        () -> Interpolated.of(rest.removeFirst().text()).text())
                .limit(count)
                .toList();
        if (flag.startsWith("unshare-")) {
            unshare(flag, origin);
        } else if (flag.matches("(ro-|dev-)?bind(-try)?")) {
            bind(values.get(0), values.get(1), flag.startsWith("ro-"), origin);
            if (flag.startsWith("dev-")) {
                devices(PosixPaths.normalise(values.get(0)), origin);
            }
        } else {
            other(flag, values, origin);
        }
        return true;
    }

    private void unshare(String flag, Origin origin) {
        Flag.HOST_NAMESPACES.forEach((name, shared) -> {
            if (flag.equals("unshare-all") || name.startsWith(flag.split("-", -1)[1])) {
                boolean onlyTried = shared == Flag.HOST_USERS && !flag.equals("unshare-user");
                if (!onlyTried) {
                    sandbox.flag(shared).state(false, origin);
                } else if (!sandbox.flag(shared).is(false)) {
                    sandbox.flag(shared)
                            .leaveUnknown(
                                    origin,
                                    "--" + flag + " goes on without a user namespace where it cannot make one.");
                }
            }
        });
    }

    private void bind(String source, String inside, boolean readOnly, Origin origin) {
        new DockerOptions(sandbox).mounts().add("bind", source, inside, readOnly, "", origin);
        if (inside.equals("/")) {
            sandbox.flag(Flag.WRITABLE_ROOT).state(!readOnly, origin);
        }
        if (Set.of("/", "/proc", "/sys").contains(PosixPaths.normalise(source))) {
            sandbox.flag(Flag.PROC_UNMASKED).state(true, origin, "The host's " + source + " is mounted with no masks.");
        }
    }

    private void devices(String source, Origin origin) {
        if (source.equals("/")) {
            sandbox.add(Kind.HOST_DEVICE, "/dev", "The host's root is mounted with its devices.", origin);
        }
        if (source.equals("/") || source.equals("/dev")) {
            sandbox.mayExpose(Set.of(Kind.GPU), origin, "It is given any GPU that the host has.");
        }
    }

    private void other(String flag, List<String> values, Origin origin) {
        String first = values.isEmpty() ? "" : values.getFirst();
        switch (flag) {
            case "share-net" -> sandbox.flag(Flag.HOST_NETWORK).state(true, origin);
            case "clearenv" -> sandbox.variables().listedInFull(origin);
            case "setenv" -> sandbox.variables().add(new Variable(first, values.get(1), false, origin));
            case "disable-userns", "assert-userns-disabled" ->
                sandbox.flag(Flag.NESTED_NAMESPACES).state(false, origin);
            case "uid" -> new DockerOptions(sandbox).apply(DockerOption.USER, Interpolated.of(first), origin);
            case "cap-add" -> new DockerOptions(sandbox).apply(DockerOption.CAP_ADD, Interpolated.of(first), origin);
            case "cap-drop" -> dropsAll |= Capabilities.normalise(first).equals(Capabilities.ALL);
            case "seccomp", "add-seccomp-fd" ->
                sandbox.seccomp().leaveUnknown(origin, "A filter is passed in, but its rules are not shown.");
            case "overlay-src", "overlay" -> bind(first, "", flag.equals("overlay-src"), origin);
            case "bind-fd", "ro-bind-fd" ->
                sandbox.doubt(KindSets.HOST_MOUNTS, origin, "A mount is given as an open file, not by its path.");
            case "remount-ro" -> {
                if (first.equals("/")) {
                    sandbox.flag(Flag.WRITABLE_ROOT).state(false, origin);
                }
            }
            default -> {} // The others change nothing at the boundary.
        }
    }

    private void defaults() {
        sandbox.flag(Flag.HOST_USERS)
                .assumeUnknown("It gets a user namespace unless bwrap is setuid or is run by root.");
        Flag.HOST_NAMESPACES.values().forEach(shared -> sandbox.flag(shared).assume(true));
        if (sandbox.flag(Flag.HOST_NETWORK).is(false)) {
            sandbox.network()
                    .state(Network.NONE, sandbox.flag(Flag.HOST_NETWORK).origin());
        }
        sandbox.flag(Flag.ROOT_USER).assumeUnknown("It runs as whoever starts it.");
        sandbox.flag(Flag.NEW_PRIVILEGES).assume(false);
        sandbox.flag(Flag.GPU).assume(false);
        sandbox.flag(Flag.WRITABLE_ROOT).assume(true, "The root is a writable temporary filesystem.");
        sandbox.flag(Flag.PROC_UNMASKED).assumeUnknown("Bubblewrap has no standard set of masks over /proc.");
        sandbox.flag(Flag.UNLIMITED_MEMORY).assume(true);
        sandbox.flag(Flag.UNLIMITED_PROCESSES).assume(true);
        sandbox.runtime().assume("bwrap");
        sandbox.seccomp().assume(new Seccomp.Off());
        sandbox.variables().whole().assumeUnknown("Without --clearenv it inherits its caller's environment.");
        sandbox.mounts().whole().assume(true);
        sandbox.heldCapabilities().whole().assume(true);
        if (!dropsAll) {
            sandbox.mayExpose(
                    KindSets.CAPABILITIES,
                    sandbox.origin(),
                    "Started by root, it keeps every capability unless it has --cap-drop ALL.");
        }
        sandbox.listsAll(
                Kind.HOST_COMMAND,
                Kind.HOST_GATEWAY,
                Kind.HOST_DEVICE,
                Kind.HOST_PORT,
                Kind.UNSAFE_SYSCTL,
                Kind.PEER_NETWORK);
    }
}
