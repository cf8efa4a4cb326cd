package app.metes.formats.agent;

import app.metes.formats.spi.Document;
import app.metes.formats.spi.Format;
import app.metes.formats.spi.FormatDescriptor;
import app.metes.formats.spi.ReadingBuilder;
import app.metes.model.English;
import app.metes.model.catalogue.Kind;
import app.metes.model.fact.State;
import app.metes.text.Node;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The settings of Anthropic's sandbox runtime (srt), which Claude Code also keeps under "sandbox". */
public final class SandboxRuntime extends Format {
    private static final Set<String> SETTINGS = Set.of(
            "network",
            "filesystem",
            "ignoreViolations",
            "enableWeakerNestedSandbox",
            "enableWeakerNetworkIsolation",
            "ripgrep",
            "mandatoryDenySearchDepth",
            "allowPty",
            "$schema");
    private static final Set<String> NETWORK = Set.of(
            "allowedDomains",
            "deniedDomains",
            "allowManagedDomainsOnly",
            "strictAllowlist",
            "allowMachLookup",
            "allowUnixSockets",
            "allowAllUnixSockets",
            "allowLocalBinding",
            "httpProxyPort",
            "socksProxyPort");
    private static final Set<String> FILESYSTEM =
            Set.of("allowWrite", "denyWrite", "allowRead", "denyRead", "allowManagedReadPathsOnly", "allowGitConfig");

    public SandboxRuntime() {
        super(FormatDescriptor.json("sandbox-runtime", "Sandbox runtime (srt) settings")
                .byPath("network", "allowedDomains")
                .byPath("filesystem", "allowWrite")
                .byPath("filesystem", "denyRead"));
    }

    @Override
    public void read(Document document, ReadingBuilder reading) {
        Grants.read(document, document.json(), reading, (root, grants) -> {
            reading.record();
            readLimits(Layers.of(root), Set.of(), grants);
            Node domains = root.at("network", "allowedDomains");
            if (domains.isArray()) {
                grants.note(Kind.OPEN_EGRESS.key(), State.CLOSED, domains, "Only the listed domains are allowed.");
            } else {
                grants.note(Kind.OPEN_EGRESS.key(), State.UNKNOWN, domains, "There is no list of allowed domains.");
            }
        });
    }

    /** @param others the settings beside these that the caller understands */
    static void readLimits(Layers sandbox, Set<String> others, Grants grants) {
        sandbox.all().forEach(one -> grants.reading(one).listsConfiguration());
        Set<String> known = Stream.concat(SETTINGS.stream(), others.stream()).collect(Collectors.toSet());
        grants.knowsOnly(sandbox, known, Kind.UNSANDBOXED_TOOL, Kind.OPEN_EGRESS);
        grants.expose(Kind.SHARED_KERNEL.key(), sandbox.top(), "The sandbox is made by the host's own kernel.");
        readNetwork(sandbox.at("network"), grants);
        readFilesystem(sandbox.at("filesystem"), grants);
        Node nested = sandbox.top("enableWeakerNestedSandbox");
        if (grants.isOn(nested, Kind.PROC_UNMASKED)) {
            grants.expose(Kind.PROC_UNMASKED.key(), nested, "The weaker nested sandbox keeps the outer /proc.");
        }
        Node trust = sandbox.top("enableWeakerNetworkIsolation");
        if (grants.isOn(trust, Kind.HOST_SERVICE_SOCKET)) {
            grants.expose(
                    Kind.HOST_SERVICE_SOCKET.key("trustd"),
                    trust,
                    "Commands may call macOS's trust service, which can reach the network.");
            grants.note(
                    Kind.OPEN_EGRESS.key(),
                    State.UNKNOWN,
                    trust,
                    "macOS's trust service can reach any host for a command.");
        }
    }

    private static void readNetwork(Layers network, Grants grants) {
        grants.knowsOnly(network, NETWORK, Kind.OPEN_EGRESS);
        Set<String> denied = Set.copyOf(network.at("deniedDomains").texts());
        grants.words(network.at("allowedDomains"), Kind.OPEN_EGRESS).stream()
                .filter(domain -> !denied.contains(domain.textOr("")))
                .forEach(domain -> grants.destination(domain.textOr(""), domain, "On the list of allowed domains."));
        grants.words(network.at("allowUnixSockets"), Kind.HOST_SERVICE_SOCKET)
                .forEach(socket -> grants.socket(socket.textOr(""), socket));
        if (grants.isOn(network.top("allowAllUnixSockets"), Kind.HOST_SERVICE_SOCKET, Kind.RUNTIME_SOCKET)) {
            grants.everySocket(network.top("allowAllUnixSockets"));
        }
        if (grants.isOn(network.top("allowLocalBinding"), Kind.HOST_PORT)) {
            grants.expose(
                    Kind.HOST_PORT.key("localhost"),
                    network.top("allowLocalBinding"),
                    "Commands may listen on local ports.");
        }
        grants.words(network.at("allowMachLookup"), Kind.HOST_SERVICE_SOCKET)
                .forEach(service -> grants.expose(
                        Kind.HOST_SERVICE_SOCKET.key(service.textOr("")),
                        service,
                        "Commands may call this service of macOS."));
        for (Node port : List.of(network.top("httpProxyPort"), network.top("socksProxyPort"))) {
            if (port.isScalar()) {
                grants.expose(Kind.PROXY.key("localhost:" + port), port, "Traffic goes to the owner's own proxy.");
                grants.note(
                        Kind.OPEN_EGRESS.key(), State.UNKNOWN, port, "The owner's own proxy decides what is allowed.");
            }
        }
    }

    private static void readFilesystem(Layers filesystem, Grants grants) {
        grants.knowsOnly(filesystem, FILESYSTEM, Kind.HOST_PATH);
        List<String> hidden = filesystem.at("denyRead").texts();
        if (!hidden.contains("/")) {
            String except = hidden.isEmpty() ? "" : ", except " + English.list(hidden);
            grants.hostPath(
                    "/", true, filesystem.top("denyRead"), "Commands may read all that the user can" + except + ".");
        }
        grants.words(filesystem.at("allowRead"), Kind.HOST_PATH)
                .forEach(path -> grants.hostPath(path.textOr(""), true, path, "Commands may read here."));
        grants.words(filesystem.at("allowWrite"), Kind.HOST_PATH)
                .forEach(path -> grants.hostPath(path.textOr(""), false, path, "Commands may write here."));
    }
}
