package app.metes.formats.config.check;

import app.metes.formats.config.classify.Runtimes;
import app.metes.formats.config.sandbox.Engine;
import app.metes.formats.config.sandbox.Flag;
import app.metes.formats.config.sandbox.Given;
import app.metes.formats.config.sandbox.Network;
import app.metes.formats.config.sandbox.Origin;
import app.metes.formats.config.sandbox.Sandbox;
import app.metes.formats.config.sandbox.Seccomp;
import app.metes.formats.config.sandbox.Setting;
import app.metes.model.catalogue.Capabilities;
import app.metes.model.catalogue.Kind;
import app.metes.model.fact.Observation.Basis;
import app.metes.model.net.Endpoint;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What one setting brings with it: privileged mode, a network, an isolation layer. */
final class Implications {
    private Implications() {}

    static void apply(Sandbox sandbox) {
        privilege(sandbox);
        network(sandbox);
        processes(sandbox);
        sandbox.runtime().value().ifPresent(runtime -> runtime(sandbox, runtime));
    }

    private static void privilege(Sandbox sandbox) {
        Setting<Boolean> privileged = sandbox.flag(Flag.PRIVILEGED);
        if (!privileged.is(true)) {
            return;
        }
        Origin origin = privileged.origin();
        sandbox.add(Kind.CAPABILITY, Capabilities.ALL, "Privileged mode grants every capability.", origin);
        sandbox.add(Kind.HOST_DEVICE, "/dev", "Privileged mode passes in every device of the host.", origin);
        Seccomp asked = sandbox.seccomp().value().orElse(null);
        // Podman alone keeps a profile that it is given by name.
        if (sandbox.engine() != Engine.PODMAN
                || !(asked instanceof Seccomp.Named || asked instanceof Seccomp.Profile)
                || sandbox.seccomp().basis() == Basis.DEFAULT) {
            sandbox.seccomp().state(new Seccomp.Off(), origin, "Privileged mode removes the seccomp filter.");
        }
        sandbox.flag(Flag.APPARMOR_OFF).state(true, origin, "Privileged mode switches AppArmor off.");
        sandbox.flag(Flag.SELINUX_OFF).state(true, origin, "Privileged mode switches SELinux separation off.");
        sandbox.flag(Flag.PROC_UNMASKED).state(true, origin, "Privileged mode removes the masks over /proc and /sys.");
        if (sandbox.flag(Flag.GPU).is(false)) {
            sandbox.flag(Flag.GPU).leaveUnknown(origin, "Privileged mode passes in any GPU that the host has.");
        }
    }

    /** A pod's variables are all listed as its own. Those of a container that it joins are not. */
    private static void processes(Sandbox sandbox) {
        sandbox.targets(Kind.SHARED_PROCESSES)
                .items()
                .forEach(other -> sandbox.mayExpose(
                        Set.of(Kind.SECRET_ENV, Kind.SECRET_MOUNT),
                        other.origin(),
                        "It can read the variables and files of any process of its own user in " + other.name() + "."));
    }

    private static void network(Sandbox sandbox) {
        Setting<Boolean> host = sandbox.flag(Flag.HOST_NETWORK);
        Setting<Network> network = sandbox.network();
        if (host.is(true)) {
            network.state(Network.CONNECTED, host.origin());
            if (sandbox.kinds().contains(Kind.KUBELET_API)) {
                follow(sandbox, Flag.KUBELET, true, "It shares the node's network, where the kubelet listens.");
            }
            sandbox.targets(Kind.PEER_NETWORK)
                    .add(new Given("host", "Shares the host's network with all that runs there.", host.origin()));
            sandbox.mayExpose(
                    Set.of(Kind.HOST_PORT), host.origin(), "On the host's network, any port it opens is the host's.");
            sandbox.mayExpose(
                    Set.of(Kind.HOST_SERVICE_SOCKET),
                    host.origin(),
                    "On the host's network, it can reach the host's abstract sockets.");
        }
        if (network.is(Network.CONNECTED)) {
            follow(sandbox, Flag.OPEN_EGRESS, true, "");
            follow(sandbox, Flag.DNS, true, "");
        } else if (network.is(Network.NONE)) {
            Stream.of(Flag.OPEN_EGRESS, Flag.DNS, Flag.METADATA, Flag.KUBELET)
                    .forEach(flag -> follow(sandbox, flag, false, "It has no network."));
        } else if (network.is(Network.INTERNAL)) {
            Stream.of(Flag.OPEN_EGRESS, Flag.METADATA)
                    .forEach(flag -> follow(sandbox, flag, false, "Its networks are all internal."));
            follow(sandbox, Flag.DNS, null, "Some Docker releases forward queries even from an internal network.");
        } else {
            Stream.of(Flag.OPEN_EGRESS, Flag.DNS).forEach(flag -> follow(sandbox, flag, null, network.noteOr("")));
        }
        if (network.is(Network.NONE)) {
            sandbox.targets(Kind.HOST_GATEWAY)
                    .removeIf(_ -> sandbox.doubtAbout(Kind.OPEN_EGRESS).isEmpty());
            sandbox.listsAll(Kind.HOST_GATEWAY);
        } else if (sandbox.kinds().contains(Kind.HOST_GATEWAY)
                && sandbox.targets(Kind.HOST_GATEWAY).items().stream().noneMatch(Implications::isAddress)) {
            gateway(sandbox, network);
        }
        if (network.value().isPresent()) {
            sandbox.listsAll(Kind.ALLOWED_DESTINATION);
        }
    }

    /** Even an internal network has the host on it. */
    private static void gateway(Sandbox sandbox, Setting<Network> network) {
        if (network.value().isPresent()) {
            sandbox.targets(Kind.HOST_GATEWAY)
                    .add(new Given(
                            "",
                            "Its network has a route to the host. The file does not give the address.",
                            network.origin(),
                            network.basis()));
        } else {
            sandbox.mayExpose(
                    Set.of(Kind.HOST_GATEWAY), network.origin(), "If it has a network, that has a route to the host.");
        }
    }

    private static boolean isAddress(Given gateway) {
        return Endpoint.parse(gateway.name()).isAddress();
    }

    private static void follow(Sandbox sandbox, Flag flag, @Nullable Boolean value, String detail) {
        if (!sandbox.flag(flag).isSet()) {
            sandbox.flag(flag)
                    .put(value, sandbox.network().basis(), sandbox.network().origin(), detail);
        }
    }

    private static void runtime(Sandbox sandbox, String runtime) {
        Origin origin = sandbox.runtime().origin();
        if (Runtimes.attachesGpu(runtime) && !sandbox.flag(Flag.GPU).is(true)) {
            sandbox.flag(Flag.GPU).state(true, origin, "The NVIDIA runtime attaches GPUs through the host's hooks.");
        }
        String layer = Runtimes.isolationLayer(runtime).orElse("");
        if (layer.isEmpty() || !sandbox.kinds().contains(Kind.ISOLATION_LAYER)) {
            return;
        }
        sandbox.include(Kind.UNCONFINED_MONITOR);
        if (!layer.equals("gvisor")) {
            sandbox.include(Kind.VM_CONTROL);
        }
        if (layer.equals("kata")) {
            String detail = "Kata's runtime drives the guest through an agent, over vsock.";
            sandbox.targets(Kind.VM_CONTROL).add(new Given("guest-agent", detail, origin, Basis.DEFAULT));
        }
        Setting<Boolean> host = sandbox.flag(Flag.HOST_NETWORK);
        if (host.is(true)) {
            sandbox.flag(Flag.UNCONFINED_MONITOR).state(true, host.origin(), "The layer runs on the host's network.");
        }
    }
}
