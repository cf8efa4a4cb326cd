package app.metes.formats.agent;

import app.metes.formats.spi.Document;
import app.metes.formats.spi.Format;
import app.metes.formats.spi.Observations;
import app.metes.formats.spi.ReadingBuilder;
import app.metes.formats.spi.Sample;
import app.metes.model.catalogue.Kind;
import app.metes.model.fact.State;
import app.metes.text.Node;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The settings of Anthropic's sandbox runtime (srt), which Claude Code also keeps under "sandbox". */
public final class SandboxRuntime implements Format {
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
            "allowUnixSockets",
            "allowAllUnixSockets",
            "allowLocalBinding",
            "httpProxyPort",
            "socksProxyPort");
    private static final Set<String> FILESYSTEM =
            Set.of("allowWrite", "denyWrite", "allowRead", "denyRead", "allowManagedReadPathsOnly", "allowGitConfig");

    @Override
    public String name() {
        return "sandbox-runtime";
    }

    @Override
    public String title() {
        return "Sandbox runtime (srt) settings";
    }

    @Override
    public boolean recognises(Sample sample) {
        return sample.syntax() == Sample.Syntax.JSON
                && (sample.has("network", "allowedDomains")
                        || sample.has("filesystem", "allowWrite")
                        || sample.has("filesystem", "denyRead"));
    }

    @Override
    public void read(Document document, ReadingBuilder reading) {
        Grants.read(document.json(), reading, (root, grants) -> {
            reading.record();
            readLimits(root, Set.of(), grants);
            Node domains = root.at("network", "allowedDomains");
            if (domains.isArray()) {
                grants.note(Kind.OPEN_EGRESS.key(), State.CLOSED, domains, "Only the listed domains are allowed.");
            } else {
                grants.note(Kind.OPEN_EGRESS.key(), State.UNKNOWN, domains, "There is no list of allowed domains.");
            }
        });
    }

    /** @param others the settings beside these that the caller understands */
    static void readLimits(Node sandbox, Set<String> others, Grants grants) {
        grants.reading().listsConfiguration();
        Set<String> known = Stream.concat(SETTINGS.stream(), others.stream()).collect(Collectors.toSet());
        grants.knowsOnly(sandbox, known, Kind.UNSANDBOXED_TOOL);
        grants.expose(Kind.SHARED_KERNEL.key(), sandbox, "The sandbox is made by the host's own kernel.");
        readNetwork(sandbox.get("network"), grants);
        readFilesystem(sandbox.get("filesystem"), grants);
        Node nested = sandbox.get("enableWeakerNestedSandbox");
        if (grants.isOn(nested, Kind.PROC_UNMASKED)) {
            grants.expose(Kind.PROC_UNMASKED.key(), nested, "The weaker nested sandbox keeps the outer /proc.");
        }
        Node trust = sandbox.get("enableWeakerNetworkIsolation");
        if (grants.isOn(trust, Kind.HOST_SERVICE_SOCKET)) {
            grants.expose(
                    Kind.HOST_SERVICE_SOCKET.key("trustd"),
                    trust,
                    "Commands may call macOS's trust service, which can reach the network.");
        }
    }

    private static void readNetwork(Node network, Grants grants) {
        grants.knowsOnly(network, NETWORK, Kind.OPEN_EGRESS);
        Set<String> denied = Set.copyOf(network.get("deniedDomains").texts());
        grants.words(network.get("allowedDomains"), Kind.OPEN_EGRESS).stream()
                .filter(domain -> !denied.contains(domain.textOr("")))
                .forEach(domain -> grants.destination(domain.textOr(""), domain, "On the list of allowed domains."));
        grants.words(network.get("allowUnixSockets"), Kind.HOST_SERVICE_SOCKET)
                .forEach(socket -> grants.socket(socket.textOr(""), socket));
        if (grants.isOn(network.get("allowAllUnixSockets"), Kind.HOST_SERVICE_SOCKET, Kind.RUNTIME_SOCKET)) {
            grants.everySocket(network.get("allowAllUnixSockets"));
        }
        if (grants.isOn(network.get("allowLocalBinding"), Kind.HOST_PORT)) {
            grants.expose(
                    Kind.HOST_PORT.key("localhost"),
                    network.get("allowLocalBinding"),
                    "Commands may listen on local ports.");
        }
        for (Node port : List.of(network.get("httpProxyPort"), network.get("socksProxyPort"))) {
            if (port.isScalar()) {
                grants.expose(Kind.PROXY.key("localhost:" + port), port, "Traffic goes to the owner's own proxy.");
                grants.note(
                        Kind.OPEN_EGRESS.key(), State.UNKNOWN, port, "The owner's own proxy decides what is allowed.");
            }
        }
    }

    private static void readFilesystem(Node filesystem, Grants grants) {
        grants.knowsOnly(filesystem, FILESYSTEM, Kind.HOST_PATH);
        List<String> hidden = filesystem.get("denyRead").texts();
        if (!hidden.contains("/")) {
            String except = hidden.isEmpty() ? "" : ", except " + Observations.some(hidden);
            grants.hostPath(
                    "/", true, filesystem.get("denyRead"), "Commands may read all that the user can" + except + ".");
        }
        grants.words(filesystem.get("allowRead"), Kind.HOST_PATH)
                .forEach(path -> grants.hostPath(path.textOr(""), true, path, "Commands may read here."));
        grants.words(filesystem.get("allowWrite"), Kind.HOST_PATH)
                .forEach(path -> grants.hostPath(path.textOr(""), false, path, "Commands may write here."));
    }
}
