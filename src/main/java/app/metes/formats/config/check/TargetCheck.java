package app.metes.formats.config.check;

import app.metes.formats.config.classify.Sysctls;
import app.metes.formats.config.sandbox.Given;
import app.metes.formats.config.sandbox.Sandbox;
import app.metes.model.catalogue.HostPaths;
import app.metes.model.catalogue.Kind;
import java.util.Map;
import java.util.Set;

/** The interfaces that a configuration lists by name: devices, ports, rights and the like. */
final class TargetCheck {
    private static final Map<Kind, String> NONE = Map.of(
            Kind.SHARED_PROCESSES,
            "It shares its processes with no other container.",
            Kind.CLUSTER_RIGHT,
            "Its service account has no sensitive right.",
            Kind.VM_CONTROL,
            "No control channel is configured.",
            Kind.HOST_COMMAND,
            "Nothing here makes the host act for it.",
            Kind.HOST_GATEWAY,
            "It has no route to the host.",
            Kind.HOST_DEVICE,
            "No host device is passed in.",
            Kind.HOST_PORT,
            "No port is published on the host.",
            Kind.UNSAFE_SYSCTL,
            "No sysctl outside the safe set is set.",
            Kind.ALLOWED_DESTINATION,
            "No egress policy here names a destination.",
            Kind.PEER_NETWORK,
            "It shares no network or namespace with other workloads.");

    private TargetCheck() {}

    static void run(Sandbox sandbox, Statements statements) {
        NONE.forEach((kind, none) -> {
            for (Given target : sandbox.targets(kind).items()) {
                if (kind != Kind.UNSAFE_SYSCTL || !Sysctls.isSafe(target.name())) {
                    statements.exposed(kind, target);
                }
            }
            statements.otherwise(kind, sandbox.targets(kind), none);
        });

        for (Given device : sandbox.targets(Kind.HOST_DEVICE).items()) {
            if (HostPaths.isGpu(device.name())) {
                statements.exposed(
                        Kind.GPU.key(), device.basis(), device.origin(), device.name() + " is a GPU device.");
            } else if (device.name().equals("/dev") || device.name().startsWith("/dev/char/")) {
                sandbox.mayExpose(Set.of(Kind.GPU), device.origin(), "The devices that it may use can include a GPU.");
            }
        }
    }
}
