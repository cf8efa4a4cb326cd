package app.metes.formats.config.sandbox;

import app.metes.model.PosixPaths;
import app.metes.model.catalogue.Kind;
import app.metes.model.catalogue.Platform;
import app.metes.model.catalogue.Role;
import app.metes.model.fact.Observation;
import app.metes.model.fact.Trait;
import app.metes.text.Node;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * One container, pod or microVM, in terms that no runtime owns. A reader fills it; the checks read it. Nothing is closed
 * until the reader has checked every setting, as {@link KnownKeys} does.
 */
public final class Sandbox {
    private static final Set<String> ROOT_NAMES = Set.of("root", "containeradministrator", "nt authority\\system");

    private static final List<Set<Kind>> KINDS =
            Stream.of(Engine.values()).map(Engine::kinds).toList();

    private final Engine engine;
    private final Origin origin;
    private final Set<Kind> kinds = EnumSet.noneOf(Kind.class);
    private final Map<Flag, Setting<Boolean>> flags = new EnumMap<>(Flag.class);
    private final Map<Kind, Inventory<Given>> targets = new EnumMap<>(Kind.class);
    private final Setting<String> runtime;
    private final Setting<Seccomp> seccomp;
    private final Setting<Network> network;
    private final Inventory<Mount> mounts;
    private final Inventory<Mount> undefinedVolumes;
    private final Inventory<Variable> variables;
    private final Inventory<Given> variableFiles;
    private final Inventory<Given> joinedNetworks;
    private final Inventory<Given> droppedCapabilities;
    private final Inventory<Given> heldCapabilities;
    private final Map<Kind, Doubt> doubts = new EnumMap<>(Kind.class);
    private final List<StatedTrait> traits = new ArrayList<>();
    private Platform platform;
    private boolean checked;
    private boolean userNamespace;
    private boolean windows;
    private String group = "";
    private String part = "";

    /** A {@link Trait} that is not yet tied to a workload. */
    public record StatedTrait(Trait.Name name, String value, Origin origin) {}

    private static final Pattern DIGEST = Pattern.compile("(?:^|sha256:)([0-9a-f]{64})$");

    public Sandbox(Engine engine, Origin origin) {
        origin.file().countSandbox();
        this.engine = engine;
        this.origin = origin;
        this.platform = engine.platform();
        if (engine == Engine.NERDCTL) {
            origin.file().reading().unproven();
        }

        kinds.addAll(KINDS.get(engine.ordinal()));
        runtime = new Setting<>(origin);
        seccomp = new Setting<>(origin);
        network = new Setting<>(origin);
        mounts = new Inventory<>(origin);
        undefinedVolumes = new Inventory<>(origin);
        variables = new Inventory<>(origin);
        variableFiles = new Inventory<>(origin);
        joinedNetworks = new Inventory<>(origin);
        droppedCapabilities = new Inventory<>(origin);
        heldCapabilities = new Inventory<>(origin);
    }

    public Engine engine() {
        return engine;
    }

    public Platform platform() {
        return platform;
    }

    /** Where it is not the engine's usual one. */
    public void startedWith(Platform other) {
        platform = other;
    }

    /** Adds a trait, unless the value is empty. The checks add those that follow from its settings. */
    public void trait(Trait.Name name, String value, Origin where) {
        if (!value.isEmpty()) {
            where.file().countItem();
            traits.add(new StatedTrait(name, value, where));
        }
    }

    /** As {@link #trait}, in place of any earlier value. */
    public void replaceTrait(Trait.Name name, String value, Origin where) {
        traits.removeIf(earlier -> earlier.name() == name);
        trait(name, value, where);
    }

    /** @param reported a digest, after any name of a registry, or an image's id. Anything else is left out. */
    public void ranImage(String image, String reported, Origin where) {
        Matcher digest = DIGEST.matcher(reported);
        if (!image.isEmpty() && digest.find()) {
            trait(Trait.Name.IMAGE_DIGEST, image + " sha256:" + digest.group(1), where);
        }
    }

    /** For a report of one instance. A time that is not understood, or that Go writes for "never", is left out. */
    public void existed(Node created, Node ended, SourceFile file) {
        Instant from = file.document().time(created.textOr("")).instant();
        Instant until = file.document().time(ended.textOr("")).instant();
        if (from != null) {
            trait(
                    Trait.Name.LIFETIME,
                    from + (until == null || until.isBefore(from) ? "" : "/" + until),
                    file.at(created));
        }
    }

    /** Whether something is laid over this path, further in than the mount at {@code top}. */
    public boolean masks(String path, String top) {
        String hidden = PosixPaths.normalise(path);
        String mount = PosixPaths.normalise(top);
        return traits.stream()
                .filter(trait -> trait.name() == Trait.Name.MASKED_PATH)
                .map(trait -> PosixPaths.normalise(trait.value()))
                .anyMatch(mask -> PosixPaths.isWithin(hidden, mask) && !PosixPaths.isWithin(mount, mask));
    }

    public List<StatedTrait> traits() {
        return Collections.unmodifiableList(traits);
    }

    public Origin origin() {
        return origin;
    }

    /** Its name within a workload of several, such as "init container setup", or the container that a monitor starts. */
    public String part() {
        return part;
    }

    public void namePart(String name) {
        part = name;
    }

    /** The kinds that can apply to it. */
    public Set<Kind> kinds() {
        return Collections.unmodifiableSet(kinds);
    }

    public void include(Kind kind) {
        kinds.add(kind);
    }

    /** Nothing is then said of it but what it exposes outright. */
    public void onlyExposes() {
        kinds.clear();
    }

    /** Forgets what was meant only as the default of other sandboxes. */
    public void forgetDefaults() {
        flags.clear();
        Stream.of(runtime, seccomp, network)
                .forEach(setting -> setting.put(null, Observation.Basis.DEFAULT, origin, ""));
    }

    public void runsOnWindows() {
        kinds.removeAll(KindSets.LINUX_ONLY);
        windows = true;
        origin.file().reading().unproven();
    }

    /** Its platform can have this door or power elsewhere, but not on Windows. */
    public boolean cannotHave(Kind kind) {
        return windows && kind.role() != Role.DEFENCE && KindSets.LINUX_ONLY.contains(kind);
    }

    public Setting<Boolean> flag(Flag flag) {
        return flags.computeIfAbsent(flag, _ -> new Setting<>(origin));
    }

    /** Devices, ports, added capabilities, sysctls, host names, commands, peers, rights, channels and destinations. */
    public Inventory<Given> targets(Kind kind) {
        return targets.computeIfAbsent(kind, _ -> new Inventory<>(origin));
    }

    public void add(Kind kind, String name, String detail, Origin where) {
        targets(kind).add(new Given(name, detail, where));
    }

    /** Says that the file gives every target of these kinds. */
    public void listsAll(Kind... listed) {
        Arrays.stream(listed).forEach(kind -> targets(kind).whole().assume(true));
    }

    /** The low-level runtime's name, such as {@code runc} or {@code runsc}. */
    public Setting<String> runtime() {
        return runtime;
    }

    public Setting<Seccomp> seccomp() {
        return seccomp;
    }

    public Setting<Network> network() {
        return network;
    }

    /** The engine's names and ids of its networks. One that the file does not give is empty. */
    public Inventory<Given> joinedNetworks() {
        return joinedNetworks;
    }

    public Inventory<Mount> mounts() {
        return mounts;
    }

    /** Those of its named volumes that were made elsewhere, and so may stand for any host path. */
    public Inventory<Mount> undefinedVolumes() {
        return undefinedVolumes;
    }

    public Inventory<Variable> variables() {
        return variables;
    }

    /** Files from which it takes further variables. */
    public Inventory<Given> variableFiles() {
        return variableFiles;
    }

    /** Those taken from the runtime's default set. */
    public Inventory<Given> droppedCapabilities() {
        return droppedCapabilities;
    }

    /** The resulting set, where the file gives it. */
    public Inventory<Given> heldCapabilities() {
        return heldCapabilities;
    }

    /** @param user a name or a number, with or without a group */
    public void runsAs(String user, Origin where) {
        String[] parts = user.strip().split(":", -1);
        String name = parts[0];
        replaceTrait(Trait.Name.USER, name.isEmpty() || name.equals("root") ? "0" : name, where);
        if (parts.length > 1) {
            // Its further groups stay.
            traits.stream()
                    .filter(earlier -> earlier.name() == Trait.Name.GROUP
                            && earlier.value().equals(group))
                    .findFirst()
                    .ifPresent(traits::remove);
            group = parts[1].equals("root") ? "0" : parts[1];
            trait(Trait.Name.GROUP, group, where);
        }
        boolean root = name.matches("[+-]?0*") || ROOT_NAMES.contains(name.toLowerCase(Locale.ROOT));
        if (root || name.matches("\\d+") || name.equalsIgnoreCase("ContainerUser")) {
            flag(Flag.ROOT_USER).state(root, where, "Runs as user " + (name.isEmpty() ? "0" : name) + ".");
        } else {
            String why = "Runs as the user " + name + ", whose id is not shown and may be 0.";
            flag(Flag.ROOT_USER).leaveUnknown(where, why);
            where.warn(why + " Give the user by number.");
        }
    }

    /** The reader has understood or doubted every key and flag, so what it did not find may be closed. */
    public void everySettingIsChecked() {
        checked = true;
    }

    public boolean isChecked() {
        return checked;
    }

    /** Something that could open these kinds was not read. They are unknown whatever another file says, with a warning. */
    public void doubt(Set<Kind> doubted, Origin where, String why) {
        doubt(doubted, where, why, "");
    }

    /** As {@link #doubt}, where the user can do something about it. */
    public void doubt(Set<Kind> doubted, Origin where, String why, String cure) {
        keep(doubted, new Doubt(true, false, where, why));
        where.warn((why + " " + cure).strip());
    }

    /** As {@link #doubt}, where what was not read may also have shut what a default would expose. */
    public void obscure(Set<Kind> hidden, Origin where, String why) {
        obscure(hidden, where, why, "");
    }

    public void obscure(Set<Kind> hidden, Origin where, String why, String cure) {
        keep(hidden, new Doubt(true, true, where, why));
        where.warn((why + " " + cure).strip());
    }

    /** All was understood, but these kinds depend on the host. This file does not close them; other evidence may. */
    public void mayExpose(Set<Kind> possible, Origin where, String why) {
        keep(possible, new Doubt(false, false, where, why));
    }

    /** The file leaves out the setting of these kinds, so no default is assumed. Other evidence may settle them. */
    public void notShown(Set<Kind> hidden, Origin where, String why) {
        keep(hidden, new Doubt(false, true, where, why));
    }

    /** A setting that was not understood leaves its kinds unknown, with a warning. */
    public void notUnderstood(String setting, Set<Kind> governed, Origin where) {
        obscure(governed, where, "The value of " + setting + " was not understood.", "What it sets is unknown.");
    }

    /** A setting that Metes does not know could open anything. */
    public void unknownSetting(String written, Origin where) {
        unknownSetting(written, KindSets.EVERYTHING, where);
    }

    void unknownSetting(String written, Set<Kind> governed, Origin where) {
        // A variable that slipped out of its list still holds its value.
        String setting = written.split("=", 2)[0];
        doubt(governed, where, setting + " is not a setting that Metes knows.", "What it may open stays unknown.");
    }

    /** Some user namespaces map an id to the host's root, and then separate nothing. */
    public void mapsUsers(boolean toHostRoot, Origin where) {
        userNamespace = true;
        if (toHostRoot) {
            flag(Flag.HOST_USERS).state(true, where, "Its user namespace maps one of its users to the host's root.");
        } else if (!flag(Flag.HOST_USERS).is(true)) {
            flag(Flag.HOST_USERS).state(false, where);
        }
    }

    public boolean mapsUsers() {
        return userNamespace;
    }

    public void inheritDoubts(Sandbox other) {
        other.doubts.forEach((kind, doubt) -> doubts.merge(kind, doubt, Doubt::and));
    }

    public Optional<Doubt> doubtAbout(Kind kind) {
        return Optional.ofNullable(doubts.get(kind));
    }

    private void keep(Set<Kind> doubted, Doubt doubt) {
        doubted.forEach(kind -> doubts.merge(kind, doubt, Doubt::and));
    }
}
