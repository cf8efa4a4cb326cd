package app.metes.formats.config.microvm;

import app.metes.formats.config.ConfigurationFormat;
import app.metes.formats.config.sandbox.Engine;
import app.metes.formats.config.sandbox.Flag;
import app.metes.formats.config.sandbox.KindSets;
import app.metes.formats.config.sandbox.KnownKeys;
import app.metes.formats.config.sandbox.Mount;
import app.metes.formats.config.sandbox.Network;
import app.metes.formats.config.sandbox.Sandbox;
import app.metes.formats.config.sandbox.Site;
import app.metes.formats.config.sandbox.SourceFile;
import app.metes.formats.config.sandbox.Variable;
import app.metes.formats.spi.FormatDescriptor;
import app.metes.model.catalogue.Kind;
import app.metes.text.Node;
import java.util.List;
import java.util.stream.Stream;

/** The JSON that Firecracker takes with {@code --config-file}, and returns from {@code /vm/config}. */
public final class FirecrackerFormat extends ConfigurationFormat {
    private static final KnownKeys SECTIONS = KnownKeys.of("""
        boot-source drives machine-config cpu-config balloon network-interfaces vsock logger metrics mmds-config entropy
        pmem memory-hotplug serial""");

    public FirecrackerFormat() {
        super(FormatDescriptor.of("firecracker", "Firecracker configuration")
                .about("Firecracker's `--config-file`", "Drives, network and control channels.")
                .checkedAgainst("Firecracker 1.17.0-dev of 2026-08-21")
                .byPath("boot-source")
                .byPath("drives", "drive_id")
                .byPath("machine-config", "vcpu_count"));
    }

    @Override
    public void describe(List<SourceFile> files, Site site) {
        for (SourceFile file : files) {
            for (Node machine : file.objects()) {
                Sandbox sandbox = new Sandbox(Engine.FIRECRACKER, file.at(machine));
                sandbox.runtime()
                        .state(
                                "firecracker",
                                sandbox.origin(),
                                "It runs in a Firecracker microVM, with its own kernel.");
                SECTIONS.check(machine, sandbox, file);
                machine.children().stream()
                        .filter(section -> section.isScalar() && !section.name().equals("cpu-config"))
                        .forEach(section ->
                                sandbox.notUnderstood(section.name(), KindSets.EVERYTHING, file.at(section)));
                drives(machine, sandbox, file);
                network(machine.get("network-interfaces"), sandbox, file);
                channels(machine, sandbox, file);
                Stream.of(Flag.UNLIMITED_MEMORY, Flag.UNLIMITED_PROCESSES, Flag.HOST_NETWORK)
                        .forEach(flag -> sandbox.flag(flag).assume(false));
                variables(machine.at("boot-source", "boot_args"), sandbox, file);
                file.reading().record();
                site.add("microvm", List.of(sandbox));
            }
        }
    }

    /** The guest's kernel hands its first process each NAME=value that it does not know. Nothing else of the host's comes in. */
    private static void variables(Node bootArguments, Sandbox sandbox, SourceFile file) {
        List<String> arguments = List.of(bootArguments.textOr("").split("\\s+"));
        file.at(bootArguments).maskArguments(arguments);
        arguments.stream()
                .filter(argument -> argument.indexOf('=') > 0)
                .forEach(argument -> sandbox.variables().add(Variable.parse(argument, file.at(bootArguments))));
        sandbox.variables().listedInFull(file.at(bootArguments));
    }

    private static void drives(Node machine, Sandbox sandbox, SourceFile file) {
        for (Node drive : Stream.of("drives", "pmem")
                .flatMap(list -> machine.get(list).itemsOrSelf().stream())
                .toList()) {
            boolean readOnly = drive.any("is_read_only", "read_only").isTrue();
            Node path = drive.get("path_on_host");
            if (path.isScalar()) {
                sandbox.mounts()
                        .add(Mount.of(Mount.Type.HOST_PATH, path.textOr(""), null, readOnly, file.at(path))
                                .remarking("Attached to the guest as a " + (readOnly ? "read-only" : "writable")
                                        + " disk."));
            } else if (drive.get("socket").isScalar()) {
                sandbox.add(
                        Kind.VM_CONTROL,
                        "vhost-user",
                        "A process of the host serves a disk, and shares the guest's memory.",
                        file.at(drive));
            } else {
                sandbox.notUnderstood("a drive", KindSets.HOST_MOUNTS, file.at(drive));
            }
            if (drive.any("is_root_device", "root_device").isTrue()) {
                sandbox.flag(Flag.WRITABLE_ROOT).state(!readOnly, file.at(drive));
            }
        }
        sandbox.mounts().listedInFull(file.at(machine.get("drives")));
        sandbox.listsAll(Kind.HOST_DEVICE);
    }

    private static void network(Node interfaces, Sandbox sandbox, SourceFile file) {
        if (interfaces.itemsOrSelf().isEmpty()) {
            sandbox.network().state(Network.NONE, file.at(interfaces));
            sandbox.listsAll(Kind.PEER_NETWORK);
        } else {
            sandbox.network().state(Network.CONNECTED, file.at(interfaces));
            sandbox.targets(Kind.PEER_NETWORK)
                    .whole()
                    .assumeUnknown("It depends on what the host connects its tap device to.");
        }
    }

    private static void channels(Node machine, Sandbox sandbox, SourceFile file) {
        Node vsock = machine.get("vsock");
        if (vsock.isPresent()) {
            String socket = vsock.get("uds_path").textOr("a socket");
            sandbox.add(
                    Kind.VM_CONTROL,
                    "vsock",
                    "The guest reaches listeners on the host through " + socket + ".",
                    file.at(vsock));
        }
        Node metadata = machine.get("mmds-config");
        if (metadata.isPresent()) {
            String detail = "The metadata service answers at "
                    + metadata.get("ipv4_address").textOr("169.254.169.254")
                    + (metadata.get("version").textOr("").equalsIgnoreCase("V2") ? ", with" : ", without")
                    + " session tokens.";
            sandbox.add(Kind.VM_CONTROL, "mmds", detail, file.at(metadata));
        }
        for (Node network : machine.get("network-interfaces").items()) {
            if (network.get("allow_mmds_requests").isTrue()) {
                sandbox.add(
                        Kind.VM_CONTROL, "mmds", "The metadata service answers on this interface.", file.at(network));
            }
        }
        sandbox.targets(Kind.VM_CONTROL).whole().assume(true, "Neither vsock nor a metadata service is configured.");
    }
}
