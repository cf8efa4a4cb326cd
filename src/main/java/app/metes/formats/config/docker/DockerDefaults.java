package app.metes.formats.config.docker;

import app.metes.formats.config.sandbox.Engine;
import app.metes.formats.config.sandbox.Flag;
import app.metes.formats.config.sandbox.Given;
import app.metes.formats.config.sandbox.Network;
import app.metes.formats.config.sandbox.Sandbox;
import app.metes.formats.config.sandbox.Seccomp;
import app.metes.model.catalogue.Kind;
import app.metes.model.fact.Observation.Basis;
import java.util.stream.Stream;

/** What Docker, Podman and nerdctl do about each option that is left out. */
public final class DockerDefaults {
    private DockerDefaults() {}

    public static void apply(DockerOptions options) {
        Sandbox sandbox = options.sandbox();
        boolean podman = sandbox.engine() == Engine.PODMAN;
        if (podman) {
            sandbox.flag(Flag.HOST_USERS).assumeUnknown("Podman uses a user namespace when it is not run by root.");
            sandbox.flag(Flag.UNLIMITED_PROCESSES).assume(false);
        }
        Stream.of(
                        Flag.PRIVILEGED,
                        Flag.HOST_PID,
                        Flag.HOST_NETWORK,
                        Flag.HOST_IPC,
                        Flag.HOST_UTS,
                        Flag.PROC_UNMASKED,
                        Flag.GPU,
                        Flag.APPARMOR_OFF,
                        Flag.SELINUX_OFF)
                .forEach(flag -> sandbox.flag(flag).assume(false));
        Stream.of(
                        Flag.HOST_USERS,
                        Flag.ROOT_USER,
                        Flag.NEW_PRIVILEGES,
                        Flag.WRITABLE_ROOT,
                        Flag.UNLIMITED_MEMORY,
                        Flag.UNLIMITED_PROCESSES)
                .forEach(flag -> sandbox.flag(flag).assume(true));
        sandbox.flag(Flag.HOST_CGROUP)
                .assumeUnknown("The default is private on cgroup v2 and the host's on cgroup v1.");
        sandbox.runtime().assume(podman ? "crun" : "runc", "The default runtime calls the host's kernel directly.");
        sandbox.seccomp().assume(new Seccomp.RuntimeDefault());
        if (!sandbox.network().isSet() && !sandbox.flag(Flag.HOST_NETWORK).is(true)) {
            sandbox.network().assume(Network.CONNECTED);
            String detail = "Other containers on the default network can reach it.";
            sandbox.targets(Kind.PEER_NETWORK)
                    .add(new Given(options.networks().defaultNetwork(), detail, sandbox.origin(), Basis.DEFAULT));
        }
        if ((sandbox.network().is(Network.NONE)
                        || sandbox.flag(Flag.HOST_NETWORK).is(true))
                && sandbox.doubtAbout(Kind.HOST_NETWORK).isEmpty()) {
            // The engines publish nothing on these two networks.
            sandbox.targets(Kind.HOST_PORT).removeIf(_ -> true);
        }
        Stream.of(sandbox.mounts(), sandbox.variables(), sandbox.droppedCapabilities())
                .forEach(inventory -> inventory.whole().assume(true));
        sandbox.listsAll(
                Kind.CAPABILITY,
                Kind.HOST_COMMAND,
                Kind.HOST_GATEWAY,
                Kind.HOST_DEVICE,
                Kind.HOST_PORT,
                Kind.SHARED_PROCESSES,
                Kind.UNSAFE_SYSCTL,
                Kind.PEER_NETWORK);
    }
}
