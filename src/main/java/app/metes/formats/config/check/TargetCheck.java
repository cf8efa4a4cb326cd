package app.metes.formats.config.check;

import app.metes.formats.config.classify.HostPaths;
import app.metes.formats.config.classify.Sysctls;
import app.metes.formats.config.sandbox.Sandbox;
import app.metes.formats.config.sandbox.Target;
import app.metes.model.catalogue.Kind;
import java.util.Map;
import java.util.Set;

/** The interfaces that a configuration lists by name: devices, ports, rights and the like. */
final class TargetCheck {
    private static final Map<Kind, String> NONE = Map.of(
            Kind.CLUSTER_RIGHT, "Its service account has no sensitive right.",
            Kind.VM_CONTROL, "No control channel is configured.",
            Kind.HOST_COMMAND, "Nothing here makes the host act for it.",
            Kind.HOST_GATEWAY, "No name is mapped to the host's address.",
            Kind.HOST_DEVICE, "No host device is passed in.",
            Kind.HOST_PORT, "No port is published on the host.",
            Kind.UNSAFE_SYSCTL, "No sysctl outside the safe set is set.",
            Kind.ALLOWED_DESTINATION, "No egress policy here names a destination.",
            Kind.PEER_NETWORK, "It shares no network or namespace with other workloads.");

    private TargetCheck() {}

    static void run(Sandbox sandbox, Statements statements) {
        NONE.forEach((kind, none) -> {
            for (Target target : sandbox.targets(kind).items()) {
                if (kind != Kind.UNSAFE_SYSCTL || !Sysctls.isSafe(target.name())) {
                    statements.exposed(kind, target);
                }
                if (standsForMany(kind, target.name())) {
                    statements.withholdListing(kind);
                }
            }
            statements.otherwise(kind, sandbox.targets(kind), none);
        });
        // With no policy, a destination that nobody names is as reachable as any other.
        statements.withholdListing(Kind.ALLOWED_DESTINATION);
        // A monitor's own socket is set by its command line, and not by the machine's configuration.
        statements.withholdListing(Kind.VM_CONTROL);
        for (Target device : sandbox.targets(Kind.HOST_DEVICE).items()) {
            if (HostPaths.isGpu(device.name())) {
                statements.exposed(
                        Kind.GPU.key(), device.basis(), device.origin(), device.name() + " is a GPU device.");
            } else if (device.name().equals("/dev") || device.name().startsWith("/dev/char/")) {
                sandbox.mayExpose(Set.of(Kind.GPU), device.origin(), "The devices that it may use can include a GPU.");
            }
        }
    }

    private static boolean standsForMany(Kind kind, String name) {
        return name.contains("*")
                || (kind == Kind.HOST_DEVICE && (name.equals("/dev") || !name.startsWith("/")))
                || (kind == Kind.HOST_PORT && (name.contains("-") || name.equals("ephemeral")));
    }
}
