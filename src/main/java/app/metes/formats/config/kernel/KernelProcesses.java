package app.metes.formats.config.kernel;

import app.metes.formats.config.kernel.StateFile.Field;
import app.metes.formats.config.kernel.StateFile.Line;
import app.metes.formats.config.sandbox.Flag;
import app.metes.formats.config.sandbox.Given;
import app.metes.formats.config.sandbox.KindSets;
import app.metes.formats.config.sandbox.Origin;
import app.metes.formats.config.sandbox.Sandbox;
import app.metes.formats.config.sandbox.Seccomp;
import app.metes.formats.config.sandbox.SecurityLabels;
import app.metes.model.catalogue.Capabilities;
import app.metes.model.catalogue.Kind;
import app.metes.model.fact.Trait;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** The namespaces, users, capabilities and labels of a sandbox's processes. It has whatever any one of them has. */
final class KernelProcesses {
    private final StateFile state;
    private final Sandbox sandbox;

    KernelProcesses(StateFile state, Sandbox sandbox) {
        this.state = state;
        this.sandbox = sandbox;
    }

    void read(List<Sandbox> described) {
        List.of("pid", "ipc", "uts", "cgroup").forEach(name -> namespace(name, name));
        readNetworkNamespace();
        users();
        Optional<Line> mayRise = state.find(Field.NONEWPRIVS, "0");
        state.all(Field.NONEWPRIVS).stream()
                .findFirst()
                .ifPresent(line -> sandbox.flag(Flag.NEW_PRIVILEGES)
                        .state(mayRise.isPresent(), mayRise.orElse(line).origin()));
        capabilities();
        state.find(Field.SECCOMP, "0").ifPresent(line -> sandbox.seccomp().state(new Seccomp.Off(), line.origin()));
        // With no filter, the host's settings may still bar user namespaces.
        sandbox.flag(Flag.NESTED_NAMESPACES).assumeUnknown("");
        if (described.isEmpty()
                || described.stream().anyMatch(part -> part.kinds().contains(Kind.APPARMOR_UNCONFINED))) {
            apparmor();
            selinux();
        }
    }

    void readNetworkNamespace() {
        namespace("net", "network");
    }

    /** Whether a process is the host's root, holds a capability over that user's files, or can come to either. */
    boolean mayActAsHostRoot() {
        return !sandbox.flag(Flag.HOST_USERS).is(false)
                        && (!sandbox.flag(Flag.NEW_PRIVILEGES).is(false) || mask(Field.CAPPRM) != 0)
                || hostIds().anyMatch(id -> id == 0);
    }

    /** One that a stranger is in too may be the host's, where the runtime itself lies in a container. */
    private void namespace(String name, String ociName) {
        Flag flag = Flag.HOST_NAMESPACES.get(ociName);
        Optional<Line> shared = sharedWithHost(name);
        if (flag != null && shared.isPresent()) {
            sandbox.flag(flag).state(true, shared.get().origin());
        } else if (flag != null && knowsHosts(name)) {
            state.find(Field.ALONE, name).ifPresent(line -> sandbox.flag(flag).state(false, line.origin()));
        }
    }

    private Optional<Line> sharedWithHost(String name) {
        return state.all(Field.NAMESPACE).stream()
                .filter(line -> line.text().startsWith(name + ":") && state.has(Field.HOST_NAMESPACE, line.text()))
                .findFirst();
    }

    private boolean knowsHosts(String name) {
        return state.all(Field.HOST_NAMESPACE).stream()
                .anyMatch(line -> line.text().startsWith(name + ":"));
    }

    /** Read from the host, the ids and the mapping are both in the host's numbers. */
    private void users() {
        Origin origin = state.first(Field.UID).origin();
        List<Line> mapping = state.all(Field.USERS);
        sharedWithHost("user")
                .ifPresentOrElse(
                        line -> sandbox.flag(Flag.HOST_USERS).state(true, line.origin()),
                        () -> mapping.forEach(
                                range -> sandbox.mapsUsers(range.word(1).equals("0"), range.origin())));
        boolean root = mapping.stream()
                .filter(range -> range.word(0).equals("0"))
                .anyMatch(range -> hostIds().anyMatch(id -> id == Long.parseLong(range.word(1))));
        if (root) {
            sandbox.flag(Flag.ROOT_USER).state(true, origin, "A process of it runs as user 0.");
        } else if (!mapping.isEmpty() && hostIds().noneMatch(id -> id == 0)) {
            sandbox.flag(Flag.ROOT_USER)
                    .state(
                            false,
                            origin,
                            "No process of it runs as root. On the host, its user is "
                                    + state.first(Field.UID).word(1) + ".");
            hostIds()
                    .distinct()
                    .forEach(id -> state.file()
                            .reading()
                            .add(new Trait(
                                    state.text(Field.WORKLOAD), Trait.Name.HOST_USER, id.toString(), origin.place())));
        }
    }

    private Stream<Long> hostIds() {
        return state.all(Field.UID).stream()
                .flatMap(line -> Stream.of(line.text().split(" ")))
                .map(Long::parseLong);
    }

    /** Under no_new_privs the bounding set gives nothing to these processes, but the sandbox may give it to another. */
    private void capabilities() {
        Origin origin = state.first(Field.CAPPRM).origin();
        long bounding = mask(Field.CAPBND);
        long held = mask(Field.CAPPRM) | (sandbox.flag(Flag.NEW_PRIVILEGES).is(false) ? 0 : bounding);
        List<String> names = Capabilities.ofMask(held);
        if (Capabilities.isEverything(names)) {
            sandbox.add(Kind.CAPABILITY, Capabilities.ALL, "Its processes hold or can gain every capability.", origin);
        } else {
            names.forEach(name ->
                    sandbox.heldCapabilities().add(new Given(name, "A process of it holds or can gain this.", origin)));
        }
        sandbox.heldCapabilities().listedInFull(origin);
        for (String name : Capabilities.ofMask(bounding & ~held)) {
            sandbox.mayExpose(
                    Set.of(Capabilities.DEFAULT.contains(name) ? Kind.DEFAULT_CAPABILITIES : Kind.CAPABILITY),
                    origin,
                    "The bounding set holds more.");
        }
        if ((held | bounding) >>> Capabilities.NAMES.size() != 0) {
            sandbox.mayExpose(KindSets.CAPABILITIES, origin, "It has a capability that Metes does not know.");
        }
    }

    private long mask(Field set) {
        return state.all(set).stream()
                .mapToLong(line -> Long.parseUnsignedLong(line.text(), 16))
                .reduce(0, (some, more) -> some | more);
    }

    private void apparmor() {
        List<Line> labels = state.all(Field.LABEL);
        Optional<Line> loose = labels.stream()
                .filter(line -> line.text().matches("unconfined|.* \\((complain|unconfined)\\)"))
                .findFirst();
        if (!state.has(Field.HOST_ENFORCES, "Y")) {
            sandbox.flag(Flag.APPARMOR_OFF).state(true, sandbox.origin(), "The host does not run AppArmor.");
        } else if (loose.isPresent()) {
            sandbox.flag(Flag.APPARMOR_OFF).state(true, loose.get().origin(), "No AppArmor profile is enforced on it.");
        } else if (labels.stream().allMatch(line -> line.text().matches(".* \\((enforce|kill)\\)"))) {
            labels.forEach(line -> SecurityLabels.apparmor(line.word(0), sandbox, line.origin()));
        }
    }

    private void selinux() {
        List<Line> labels = state.all(Field.LABEL);
        if (!state.has(Field.HOST_ENFORCES, "1")) {
            sandbox.flag(Flag.SELINUX_OFF).state(true, sandbox.origin(), "The host does not enforce SELinux.");
        } else if (labels.stream().allMatch(line -> line.text().split(":", 4).length > 2)) {
            labels.forEach(line -> SecurityLabels.selinuxLabel(line.text(), sandbox, line.origin()));
        }
    }
}
