package app.metes.formats.config.docker;

import app.metes.formats.config.sandbox.Flag;
import app.metes.formats.config.sandbox.Given;
import app.metes.formats.config.sandbox.Inventory;
import app.metes.formats.config.sandbox.KindSets;
import app.metes.formats.config.sandbox.Origin;
import app.metes.formats.config.sandbox.RuntimeAnnotations;
import app.metes.formats.config.sandbox.Sandbox;
import app.metes.formats.config.sandbox.Variable;
import app.metes.model.catalogue.Capabilities;
import app.metes.model.catalogue.Kind;
import app.metes.model.fact.Observation.Basis;
import app.metes.model.fact.Trait;
import app.metes.secret.Variables;
import java.util.Locale;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Applies Docker's options to a sandbox, whether they came from a command line, Compose or inspect. */
public final class DockerOptions {
    /** A path, or a variable's name, still says something when a variable in it is unresolved. */
    private static final Set<DockerOption> KEPT_AS_WRITTEN = Set.of(
            DockerOption.VOLUME,
            DockerOption.MOUNT,
            DockerOption.DEVICE,
            DockerOption.ENV_FILE,
            DockerOption.PUBLISH,
            DockerOption.GPUS,
            DockerOption.SYSCTL,
            DockerOption.ADD_HOST);

    private static final Pattern AMOUNT = Pattern.compile("(?i)(-?\\d+(?:\\.\\d+)?(?:e\\+?\\d+)?) ?[kmgtp]?i?b?");

    private final Sandbox sandbox;
    private final DockerMounts mounts;
    private final DockerNetworks networks;

    public DockerOptions(Sandbox sandbox) {
        this.sandbox = sandbox;
        this.mounts = new DockerMounts(sandbox);
        this.networks = new DockerNetworks(sandbox);
    }

    public Sandbox sandbox() {
        return sandbox;
    }

    public DockerMounts mounts() {
        return mounts;
    }

    public DockerNetworks networks() {
        return networks;
    }

    /** A variable's default may expose an interface, but closes none: the environment can replace it. */
    public void apply(DockerOption option, Interpolated value, Origin origin) {
        if (option == DockerOption.ENV && !value.text().startsWith("$")) {
            variable(value, origin);
            return;
        }
        boolean mount = option == DockerOption.VOLUME || option == DockerOption.MOUNT;
        boolean usable = !value.unresolved() || KEPT_AS_WRITTEN.contains(option);
        if (value.variable() && !mount && !option.governs().isEmpty()) {
            String why = "The value of " + option.flag() + " comes from a variable that the file does not set.";
            sandbox.obscure(option.governs(), origin, why);

        } else if (mount) {
            mounts.noteDefault(value, origin);
        }
        if (usable && !understood(option, value.text().strip(), origin) && !value.unresolved()) {
            sandbox.notUnderstood(option.flag(), option.governs(), origin);
        }
    }

    public void apply(DockerOption option, String value, Origin origin) {
        apply(option, Interpolated.literal(value), origin);
    }

    private boolean understood(DockerOption option, String value, Origin origin) {
        return switch (option) {
            case PRIVILEGED -> onOff(value, on -> sandbox.flag(Flag.PRIVILEGED).state(on, origin));
            case READ_ONLY ->
                onOff(value, on -> sandbox.flag(Flag.WRITABLE_ROOT).state(!on, origin));
            case PID -> networks.namespace(Flag.HOST_PID, value, origin);
            case IPC -> networks.namespace(Flag.HOST_IPC, value, origin);
            case UTS -> networks.namespace(Flag.HOST_UTS, value, origin);
            case CGROUP_NAMESPACE -> value.isEmpty() || networks.namespace(Flag.HOST_CGROUP, value, origin);
            case USER_NAMESPACE -> value.isEmpty() || users(value, origin);
            case USER_MAP -> userMap(value, origin);
            case NETWORK -> networks.mode(value, origin);
            case USER ->
                (value.isEmpty() && !sandbox.flag(Flag.ROOT_USER).isSet()) || done(() -> sandbox.runsAs(value, origin));
            case CAP_ADD -> capabilities(value, sandbox.targets(Kind.CAPABILITY), origin);
            case CAP_DROP -> capabilities(value, sandbox.droppedCapabilities(), origin);
            case SECURITY_OPTION -> SecurityOptions.apply(value, sandbox, origin);
            case VOLUME -> mounts.volume(value, origin);
            case MOUNT -> mounts.mount(value, origin);
            case VOLUMES_FROM -> done(() -> mounts.volumesFrom(value, origin));
            case ROOT_FOLDER -> false;
            case DEVICE -> mounts.device(value, origin);
            case DEVICE_RULE -> mounts.deviceRule(value, origin);
            case GPUS -> done(() -> sandbox.flag(Flag.GPU).state(true, origin));
            case PUBLISH -> networks.publish(value, origin);
            case PUBLISH_ALL -> whenOn(value, () -> networks.publishAll(origin));
            case ADD_HOST -> networks.addHost(value, origin);
            case SYSCTL ->
                done(() -> sandbox.add(Kind.UNSAFE_SYSCTL, value.split("=", 2)[0], "Set for the container.", origin));
            case RUNTIME ->
                value.isEmpty()
                        || value.equals("oci")
                        || done(() -> sandbox.runtime().state(value, origin));
            case ISOLATION ->
                !value.equalsIgnoreCase("hyperv")
                        || done(() -> sandbox.runtime().state("hyperv", origin));
            case MEMORY -> limit(Flag.UNLIMITED_MEMORY, value, origin);
            case PIDS_LIMIT -> limit(Flag.UNLIMITED_PROCESSES, value, origin);
            case ENV -> done(() -> variable(Interpolated.literal(value), origin));
            case ENV_FILE -> done(() -> sandbox.variableFiles().add(new Given(value, "", origin)));
            case TEMPORARY_FOLDER -> done(() -> sandbox.trait(Trait.Name.MASKED_PATH, value.split(":", 2)[0], origin));
            case GROUP -> done(() -> sandbox.trait(Trait.Name.GROUP, value, origin));
            case ANNOTATION -> done(() -> RuntimeAnnotations.check(value, sandbox, origin));
            case CGROUPS ->
                !value.equals("disabled")
                        || done(() -> sandbox.doubt(
                                option.governs(), origin, "It runs without cgroups, so a limit may have no effect."));
            case VOLUME_DRIVER -> done(() -> mounts.driver(value, origin));
            case LINK -> done(() -> networks.link(value, origin));
            case API_SOCKET -> whenOn(value, () -> mounts.engineSocket(origin));
            case SECRET -> done(() -> mounts.secret(value, origin));
            case POD ->
                value.isEmpty()
                        || done(() -> {
                            networks.pod(value, origin);
                            sandbox.doubt(
                                    KindSets.union(
                                            KindSets.MOUNTS,
                                            KindSets.union(KindSets.CONFINEMENT, Set.of(Kind.UNSAFE_SYSCTL))),
                                    origin,
                                    "The pod " + value + " may pass on its own mounts, devices and security options.",
                                    "Import the output of podman inspect in place of this file.");
                        });
            case HOOKS ->
                done(() -> {
                    sandbox.add(Kind.HOST_COMMAND, value, "The host runs the hooks in this folder.", origin);
                    sandbox.doubt(
                            option.governs(),
                            origin,
                            "The hooks in " + value + " are not shown, and may add mounts or devices.");
                });
        };
    }

    private boolean users(String mode, Origin origin) {
        if (mode.matches("keep-id(:.*)?|auto:.*uidmapping.*")) {
            sandbox.flag(Flag.HOST_USERS).assumeUnknown("With these options, it depends on who starts the container.");
            return true;
        }
        return sandbox.flag(Flag.HOST_USERS).is(true) || networks.namespace(Flag.HOST_USERS, mode, origin);
    }

    /** {@code inside:outside:count}, or a name in /etc/subuid. Under rootless Podman, id 0 outside is the user's own. */
    private boolean userMap(String map, Origin origin) {
        String[] parts = map.split(":", -1);
        boolean toStarter = (parts.length > 1 && parts[1].matches("@?0+"))
                || (sandbox.mapsUsers() && !sandbox.flag(Flag.HOST_USERS).is(false));
        sandbox.mapsUsers(false, origin);
        if (toStarter) {
            sandbox.flag(Flag.HOST_USERS)
                    .put(
                            null,
                            Basis.DEFAULT,
                            origin,
                            "A user is mapped to whoever starts the container, who may be root.");
        }
        return true;
    }

    private void variable(Interpolated assignment, Origin origin) {
        Variable variable = Variable.parse(assignment.text(), origin);
        boolean hidden = assignment.variable() && "".equals(variable.value());
        sandbox.variables().add(hidden ? new Variable(variable.name(), null, false, origin) : variable);
        boolean proxy = Variables.isProxy(variable.name());
        if (assignment.variable() && (proxy || Variables.namesRuntimeEndpoint(variable.name()))) {
            sandbox.doubt(
                    Set.of(proxy ? Kind.PROXY : Kind.RUNTIME_API),
                    origin,
                    "The environment can replace the value of " + variable.name() + ".");
        }
        if (variable.name().endsWith("*")) {
            sandbox.doubt(
                    KindSets.VARIABLES, origin, "Every variable that matches " + variable.name() + " is passed in.");
        }
    }

    private static boolean capabilities(String list, Inventory<Given> into, Origin origin) {
        boolean known = true;
        for (String written : list.split(",", -1)) {
            String name = Capabilities.normalise(written);
            known &= name.equals(Capabilities.ALL) || Capabilities.NAMES.contains(name);
            if (!name.isEmpty()) {
                into.add(new Given(name, "Added to the container.", origin));
            }
        }
        return known;
    }

    private boolean limit(Flag flag, String value, Origin origin) {
        Matcher amount = AMOUNT.matcher(value);
        if (value.length() > 40 || !amount.matches()) {
            return false;
        }
        sandbox.flag(flag).state(Double.parseDouble(amount.group(1)) <= 0, origin);
        return true;
    }

    static boolean onOff(String value, Consumer<Boolean> action) {
        String word = value.toLowerCase(Locale.ROOT);
        boolean on = Set.of("true", "t", "1", "yes", "y", "on").contains(word);
        if (!on && !Set.of("false", "f", "0", "no", "n", "off").contains(word)) {
            return false;
        }
        action.accept(on);
        return true;
    }

    private static boolean whenOn(String value, Runnable action) {
        return onOff(value, on -> {
            if (on) {
                action.run();
            }
        });
    }

    private static boolean done(Runnable action) {
        action.run();
        return true;
    }
}
