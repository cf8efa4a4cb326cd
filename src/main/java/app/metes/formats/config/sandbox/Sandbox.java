package app.metes.formats.config.sandbox;

import app.metes.model.catalogue.Kind;
import app.metes.model.fact.Observation;
import java.util.Arrays;
import java.util.Collections;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** One container, pod or microVM, in terms that no runtime owns. A reader fills it; the checks read it. */
public final class Sandbox {
    private static final Set<String> ROOT_NAMES = Set.of("root", "containeradministrator", "nt authority\\system");

    private final Engine engine;
    private final Origin origin;
    private final Set<Kind> kinds = EnumSet.noneOf(Kind.class);
    private final Map<Flag, Setting<Boolean>> flags = new EnumMap<>(Flag.class);
    private final Map<Kind, Inventory<Target>> targets = new EnumMap<>(Kind.class);
    private final Setting<String> runtime;
    private final Setting<Seccomp> seccomp;
    private final Setting<Network> network;
    private final Inventory<Mount> mounts;
    private final Inventory<Mount> undefinedVolumes;
    private final Inventory<Variable> variables;
    private final Inventory<Target> droppedCapabilities;
    private final Inventory<Target> heldCapabilities;
    private final Map<Kind, Doubt> doubts = new EnumMap<>(Kind.class);
    private String part = "";

    public Sandbox(Engine engine, Origin origin) {
        origin.file().countSandbox();
        this.engine = engine;
        this.origin = origin;
        kinds.addAll(engine.kinds());
        runtime = new Setting<>(origin);
        seccomp = new Setting<>(origin);
        network = new Setting<>(origin);
        mounts = new Inventory<>(origin);
        undefinedVolumes = new Inventory<>(origin);
        variables = new Inventory<>(origin);
        droppedCapabilities = new Inventory<>(origin);
        heldCapabilities = new Inventory<>(origin);
    }

    public Engine engine() {
        return engine;
    }

    public Origin origin() {
        return origin;
    }

    /** Its name within a workload of several containers, such as "init container setup"; otherwise empty. */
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
        runtime.put(null, Observation.Basis.DEFAULT, origin, "");
    }

    public void runsOnWindows() {
        kinds.removeAll(KindSets.LINUX_ONLY);
    }

    public Setting<Boolean> flag(Flag flag) {
        return flags.computeIfAbsent(flag, _ -> new Setting<>(origin));
    }

    /** Devices, ports, added capabilities, sysctls, host names, commands, peers, rights, channels and destinations. */
    public Inventory<Target> targets(Kind kind) {
        return targets.computeIfAbsent(kind, _ -> new Inventory<>(origin));
    }

    public void add(Kind kind, String name, String detail, Origin where) {
        targets(kind).add(new Target(name, detail, where));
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

    /** Those taken from the runtime's default set. */
    public Inventory<Target> droppedCapabilities() {
        return droppedCapabilities;
    }

    /** The resulting set, where the file gives it. */
    public Inventory<Target> heldCapabilities() {
        return heldCapabilities;
    }

    /** @param user a name or a number, with or without a group */
    public void runsAs(String user, Origin where) {
        String name = user.strip().split(":", -1)[0];
        boolean root = name.matches("[+-]?0*") || ROOT_NAMES.contains(name.toLowerCase(Locale.ROOT));
        if (root || name.matches("\\d+") || name.equalsIgnoreCase("ContainerUser")) {
            flag(Flag.ROOT_USER).state(root, where, "Runs as user " + (name.isEmpty() ? "0" : name) + ".");
        } else {
            String why = "Runs as the user " + name + ", whose id the image sets and may be 0.";
            flag(Flag.ROOT_USER).leaveUnknown(where, why);
            where.warn(why + " Give the user by number.");
        }
    }

    /** These kinds may be exposed by something that the file does not show. */
    public void doubt(Set<Kind> doubted, Origin where, String why) {
        doubted.forEach(kind -> keep(kind, new Doubt(false, where, why)));
    }

    /** As {@link #doubt}, where the user can do something about it. */
    public void doubt(Set<Kind> doubted, Origin where, String why, String cure) {
        doubt(doubted, where, why);
        where.warn(why + " " + cure);
    }

    /** These kinds have a setting that cannot be seen, so not even their defaults can be assumed. */
    public void obscure(Set<Kind> hidden, Origin where, String why) {
        hidden.forEach(kind -> keep(kind, new Doubt(true, where, why)));
    }

    /** A setting that was not understood leaves its kinds unknown, with a warning. */
    public void notUnderstood(String setting, Set<Kind> governed, Origin where) {
        String why = "The value of " + setting + " was not understood.";
        obscure(governed, where, why);
        where.warn(why + " What it governs is unknown.");
    }

    /** A setting that Metes does not know could open anything. */
    public void unknownSetting(String written, Origin where) {
        // A variable that slipped out of its list still holds its value.
        String setting = written.split("=", 2)[0];
        String why = setting + " is not a setting that Metes knows, and may change this.";
        doubt(Set.of(Kind.values()), where, why);
        where.warn(setting + " is not a setting that Metes knows, so nothing here is taken as closed.");
    }

    public void inheritDoubts(Sandbox pod) {
        pod.doubts.forEach(this::keep);
    }

    public Optional<Doubt> doubtAbout(Kind kind) {
        return Optional.ofNullable(doubts.get(kind));
    }

    private void keep(Kind kind, Doubt doubt) {
        doubts.merge(kind, doubt, (first, next) -> next.coversDefaults() && !first.coversDefaults() ? next : first);
    }
}
