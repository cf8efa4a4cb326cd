package app.metes.formats.config.docker;

import app.metes.formats.config.ConfigurationFormat;
import app.metes.formats.config.sandbox.Engine;
import app.metes.formats.config.sandbox.Given;
import app.metes.formats.config.sandbox.Network;
import app.metes.formats.config.sandbox.Origin;
import app.metes.formats.config.sandbox.Sandbox;
import app.metes.formats.config.sandbox.Site;
import app.metes.formats.config.sandbox.SourceFile;
import app.metes.formats.spi.FormatDescriptor;
import app.metes.text.Node;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** {@code network inspect} of Docker or Podman, which alone shows whether a container's networks are internal. */
public final class NetworkInspectFormat extends ConfigurationFormat {
    private static final Pattern HARMLESS_OPTION = Pattern.compile(
            "encrypted|com\\.docker\\.network\\.(enable_ipv[46]|container_iface_prefix"
                    + "|driver\\.(mtu|overlay\\.vxlanid_list)"
                    + "|bridge\\.(name|enable_icc|enable_ip_masquerade|host_binding_ipv4|inhibit_ipv4|gateway_mode_ipv[46]))");

    /** @param reach null where its driver or an option may lead further than it says */
    private record Definition(Engine engine, @Nullable Network reach, Origin origin) {}

    public NetworkInspectFormat() {
        super(FormatDescriptor.json("network-inspect", "Output of network inspect")
                .about(
                        "`docker network inspect NETWORK`, or Podman's",
                        "Whether a network is internal. Podman's closes nothing, since it may only lack a default"
                                + " route.")
                .checkedAgainst("Docker 20.10.24 and Podman 4.3.1")
                .byAllKeys("Name", "Driver", "IPAM")
                .byAllKeys("name", "driver", "ipv6_enabled", "internal"));
    }

    @Override
    public void describe(List<SourceFile> files, Site site) {
        Map<String, List<Definition>> networks = new HashMap<>();
        for (SourceFile file : files) {
            for (Node network : file.objects()) {
                file.reading().record();
                Stream.of("Name", "Id")
                        .flatMap(key -> network.any(key).texts().stream())
                        .filter(name -> !name.isEmpty())
                        .forEach(name -> networks.computeIfAbsent(name, _ -> new ArrayList<>())
                                .add(definition(network, file)));
            }
        }
        site.workloads().stream()
                .flatMap(workload -> workload.parts().stream())
                .forEach(sandbox -> join(sandbox, networks));
    }

    private static Definition definition(Node network, SourceFile file) {
        Engine engine = network.has("ipv6_enabled") ? Engine.PODMAN : Engine.DOCKER;
        Node internal = network.any("Internal");
        String driver = network.any("Driver").textOr("");
        if (internal.isFalse() && !driver.equals("null")) {
            return new Definition(engine, Network.CONNECTED, file.at(internal));
        }
        // With CNI, Podman's internal network only lacks a default route, and the report does not name its backend.
        boolean understood = engine == Engine.DOCKER
                && internal.isTrue()
                && driver.matches("bridge|overlay")
                && areHarmless(network.get("Options"));
        return new Definition(engine, understood ? Network.INTERNAL : null, file.at(internal));
    }

    /** Whether a driver's options leave an internal network closed. */
    public static boolean areHarmless(Node options) {
        return options.fields().keySet().stream().allMatch(HARMLESS_OPTION.asMatchPredicate());
    }

    /** One network that leads out is enough. To be internal, each must be among the files. */
    private static void join(Sandbox sandbox, Map<String, List<Definition>> networks) {
        List<Given> joined = sandbox.joinedNetworks().items();
        Function<Given, Stream<Definition>> own = network -> networks.getOrDefault(network.name(), List.of()).stream()
                .filter(one -> one.engine() == sandbox.engine());
        List<Definition> found = joined.stream().flatMap(own).toList();
        Optional<Definition> open =
                found.stream().filter(one -> one.reach() == Network.CONNECTED).findFirst();
        Optional<Definition> unsure =
                found.stream().filter(one -> one.reach() == null).findFirst();
        if (open.isPresent()) {
            sandbox.network().state(Network.CONNECTED, open.get().origin());
        } else if (!found.isEmpty()
                && joined.stream()
                        .allMatch(network -> own.apply(network).findAny().isPresent())) {
            unsure.ifPresentOrElse(
                    network -> sandbox.network()
                            .leaveUnknown(
                                    network.origin(),
                                    "The engine, the driver or an option of this network may let traffic out."),
                    () -> sandbox.network()
                            .state(Network.INTERNAL, found.getFirst().origin()));
        }
    }
}
