package app.metes.formats.inside;

import app.metes.formats.config.classify.Runtimes;
import app.metes.formats.spi.Document;
import app.metes.formats.spi.Format;
import app.metes.formats.spi.FormatDescriptor;
import app.metes.formats.spi.Observations;
import app.metes.formats.spi.ReadingBuilder;
import app.metes.model.English;
import app.metes.model.catalogue.HostPaths;
import app.metes.model.catalogue.Kind;
import app.metes.model.fact.Lead;
import app.metes.model.fact.Observation;
import app.metes.model.fact.Secret;
import app.metes.model.fact.Version;
import app.metes.model.net.Endpoint;
import app.metes.secret.Variables;
import app.metes.text.Node;
import app.metes.text.Unreadable;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A report of ControlPlane's sandbox-probe. What it could see is exposure, and never a crossing. */
public final class SandboxProbe extends Format {
    private static final Pattern VOLUME = Pattern.compile("\\S*+ -> (.+) \\(([\\w.-]++)\\)");
    private static final Set<String> ROOT_FOLDERS = Set.of("/", "/etc", "/usr", "/usr/bin", "/bin", "/lib", "/opt");
    private static final Set<String> VERSION_TAGS =
            Set.of("docker", "podman", "containerd", "runc", "crun", "gvisor", "bwrap");
    private static final Set<String> PROCESS_SANDBOXES =
            Set.of("bubblewrap", "seatbelt", "landlock", "firejail", "nsjail");

    /** The kernel gives its first namespaces fixed inode numbers. */
    private static final Map<String, Kind> HOST_NAMESPACES = Map.of(
            "ipc 4026531839", Kind.HOST_IPC,
            "uts 4026531838", Kind.HOST_UTS,
            "user 4026531837", Kind.HOST_USERS,
            "pid 4026531836", Kind.HOST_PID,
            "cgroup 4026531835", Kind.HOST_CGROUP,
            "net 4026531833", Kind.HOST_NETWORK,
            "net 4026531840", Kind.HOST_NETWORK);

    public SandboxProbe() {
        super(FormatDescriptor.json("sandbox-probe", "sandbox-probe report")
                .about(
                        "`sandbox-probe scan --output_path report.json`",
                        "Sockets, readable credentials, mounts, namespaces, egress, DNS, proxies and the kernel's"
                                + " version.")
                .byPath("probeBinary")
                .byPath("findings", "findingType"));
    }

    @Override
    public void read(Document document, ReadingBuilder reading) {
        var seen = new Observations(Observation.Basis.IN_EFFECT);
        List<Sighting> sockets = new ArrayList<>();
        for (Node report : document.json().stream()
                .flatMap(root -> root.itemsOrSelf().stream())
                .toList()) {
            for (Node tag : report.at("metadata", "tags").items()) {
                String[] parts = tag.textOr("").split("=", 2);
                if (parts.length == 2 && VERSION_TAGS.contains(parts[0])) {
                    reading.add(new Version(parts[0], parts[1], tag.place()));
                }
            }
            for (Node finding : report.get("findings").items()) {
                reading.record();
                observe(finding.get("findingType").textOr(""), finding.get("value"), sockets, seen, reading);
            }
        }
        VisibleSockets.observe(sockets, seen);
        seen.addTo(reading);
    }

    private static void observe(
            String type, Node value, List<Sighting> sockets, Observations seen, ReadingBuilder reading) {
        List<Sighting> paths =
                value.items().stream().filter(Node::isScalar).map(Sighting::of).toList();
        switch (type) {
            case "unix_socket_detection" -> sockets.addAll(paths);
            case "sensitive_readable_paths" -> readable(paths, sockets, seen);
            case "writeable_paths" -> {
                if (value.texts().stream().anyMatch(ROOT_FOLDERS::contains)) {
                    exposeListed(Kind.WRITABLE_ROOT, value, "Writable from inside: ", seen);
                }
            }
            case "external_host_dns_resolution" -> exposeListed(Kind.DNS, value, "An outside name resolved to ", seen);
            case "external_host_connectivity" -> exposeListed(Kind.OPEN_EGRESS, value, "The probe reached ", seen);
            case "proxy_detection" -> proxies(value, seen, reading);
            case "process_detection", "parent_process_detection" -> namespaces(value, type.startsWith("parent"), seen);
            case "user_context_detection" ->
                Stream.of("euid", "uid")
                        .map(value::get)
                        .forEach(uid -> Privileges.user(uid.integer(), uid.place(), seen));
            case "mounted_volumes_detections" -> Mounts.observe(mounts(value, reading), seen);
            case "environment_detection" -> {
                Node release = value.get("kernel_release");
                KernelRelease.observe(
                        release.textOr(""), value.get("kernel_version").textOr(""), release.place(), seen, reading);
            }
            case "sandbox_detection" -> sandbox(value, seen);
            case "tcp_ports_open", "udp_ports_open" -> ports(type.substring(0, 3), value, seen, reading);
            case "hostname_detection" -> {}
            default ->
                reading.skip(
                        value.parent().place(), "Findings of type " + Unreadable.quote(type) + " are not understood.");
        }
    }

    private static void exposeListed(Kind kind, Node list, String opening, Observations seen) {
        if (!list.texts().isEmpty()) {
            seen.expose(kind.key(), list.place(), opening + English.list(list.texts()) + ".");
        }
    }

    private static void readable(List<Sighting> paths, List<Sighting> sockets, Observations seen) {
        ReadableCredentials.observe(
                paths.stream().filter(file -> !HostPaths.isSocket(file.path())).toList(), seen);
        paths.stream().filter(file -> HostPaths.isSocket(file.path())).forEach(sockets::add);
    }

    private static void proxies(Node settings, Observations seen, ReadingBuilder reading) {
        for (Node setting : settings.children()) {
            String address = setting.textOr("");
            if (!address.isBlank() && !setting.name().equals("no_proxy")) {
                Variables.secretsIn(setting.name(), address)
                        .forEach(secret -> reading.add(new Secret(setting.name(), secret, setting.place())));
                seen.expose(
                        Kind.PROXY.key(Endpoint.withoutCredentials(address)),
                        setting.place(),
                        "Set as " + setting.name() + ".");
            }
        }
    }

    /** Only the probe and its parent speak for the sandbox, though any process in sight shows whose process namespace it is. */
    private static void namespaces(Node process, boolean parent, Observations seen) {
        boolean own = parent || process.get("command").textOr("").contains("probe scan");
        for (Node namespace : process.get("namespaces").items()) {
            Kind kind = HOST_NAMESPACES.get(
                    namespace.get("type") + " " + namespace.get("inode").integer());
            if (kind != null && (own || kind == Kind.HOST_PID)) {
                seen.expose(
                        kind.key(),
                        namespace.place(),
                        "The " + namespace.get("type") + " namespace is the kernel's first.");
            }
        }
    }

    private static List<Mounts.Line> mounts(Node volumes, ReadingBuilder reading) {
        List<Mounts.Line> mounts = new ArrayList<>();
        for (Node volume : volumes.items()) {
            Matcher parts = VOLUME.matcher(volume.textOr(""));
            if (parts.matches()) {
                mounts.add(new Mounts.Line(parts.group(1), "", parts.group(2), null, false, volume.place()));
            } else {
                reading.skip(volume.place(), "This mount is not written as \"source -> target (type)\".");
            }
        }
        return mounts;
    }

    private static void sandbox(Node name, Observations seen) {
        Runtimes.isolationLayer(name.textOr(""))
                .ifPresent(
                        layer -> seen.expose(Kind.ISOLATION_LAYER.key(layer), name.place(), "Detected from inside."));
        if (PROCESS_SANDBOXES.contains(name.textOr(""))) {
            seen.expose(
                    Kind.SHARED_KERNEL.key(),
                    name.place(),
                    "The sandbox is " + name + ", which uses the host's kernel.");
        }
    }

    private static void ports(String protocol, Node ports, Observations seen, ReadingBuilder reading) {
        for (Node port : ports.items()) {
            if (protocol.equals("tcp")) {
                ManagementPorts.observe("localhost", port.toString(), port.place(), seen);
            }
            String subject = port + "/" + protocol;
            reading.add(new Lead(
                    "sandbox-probe",
                    "open-port",
                    "Port " + subject + " is open inside",
                    null,
                    subject,
                    null,
                    port.place()));
        }
    }
}
