package app.metes.formats.agent;

import app.metes.formats.spi.FormatDescriptor;
import app.metes.model.English;
import app.metes.model.catalogue.Kind;
import app.metes.model.fact.State;
import app.metes.text.Node;
import java.util.List;
import java.util.Set;

/** The settings of Anthropic's sandbox runtime (srt), which Claude Code also keeps under "sandbox". */
public final class SandboxRuntime extends AgentFormat {
    static final KnownSettings KNOWN = KnownSettings.of("""
                $schema credentials ignoreViolations enableWeakerNestedSandbox enableWeakerNetworkIsolation allowAppleEvents
                ripgrep mandatoryDenySearchDepth allowPty git""")
            .under("network", """
                allowedDomains deniedDomains deniedDomainReasons deniedResolvedAddresses allowManagedDomainsOnly strictAllowlist
                allowMachLookup allowUnixSockets allowAllUnixSockets allowLocalBinding httpProxyPort socksProxyPort tlsTerminate""")
            .under(
                    "filesystem",
                    "allowWrite denyWrite allowRead denyRead allowManagedReadPathsOnly allowGitConfig disabled");

    public SandboxRuntime() {
        super(
                FormatDescriptor.json("sandbox-runtime", "Sandbox runtime (srt) settings")
                        .about(
                                "The sandbox runtime's `.srt-settings.json`",
                                "Readable and writable paths, allowed domains and sockets, and proxies.")
                        .checkedAgainst("the sandbox runtime 0.0.84")
                        .byPath("network", "allowedDomains")
                        .byPath("filesystem", "allowWrite")
                        .byPath("filesystem", "denyRead"),
                KNOWN);
    }

    @Override
    void readEach(Node root, Grants grants) {
        grants.reading(root).record();
        grants.describesCommands(root);
        readLimits(Layers.of(root), grants);
        List.of("/tmp/claude", "~/.npm/_logs", "~/.claude/debug")
                .forEach(
                        path -> grants.hostPath(path, false, root.get(""), "Commands may write here with no setting."));
        Node domains = root.at("network", "allowedDomains");
        if (domains.isArray()) {
            grants.note(Kind.OPEN_EGRESS.key(), State.CLOSED, domains, "Only the listed domains are allowed.");
        } else {
            grants.note(Kind.OPEN_EGRESS.key(), State.UNKNOWN, domains, "There is no list of allowed domains.");
        }
    }

    static void readLimits(Layers sandbox, Grants grants) {
        grants.expose(Kind.SHARED_KERNEL.key(), sandbox.top(), "The sandbox is made by the host's own kernel.");
        readNetwork(sandbox.at("network"), grants);
        readFilesystem(sandbox.at("filesystem"), grants);
        Node nested = sandbox.top("enableWeakerNestedSandbox");
        if (grants.isOn(nested, Kind.PROC_UNMASKED)) {
            grants.expose(Kind.PROC_UNMASKED.key(), nested, "The weaker nested sandbox keeps the outer /proc.");
        }
        Node trust = sandbox.top("enableWeakerNetworkIsolation");
        if (grants.isOn(trust, Kind.HOST_SERVICE_SOCKET)) {
            grants.service("trustd", trust);
        }
        Node events = sandbox.top("allowAppleEvents");
        if (grants.isOn(events, Kind.UNSANDBOXED_TOOL)) {
            grants.expose(Kind.UNSANDBOXED_TOOL.key("appleevent-send"), events, SeatbeltProfile.STARTS_OUTSIDE);
        }
    }

    private static void readNetwork(Layers network, Grants grants) {

        Set<String> denied = Set.copyOf(network.at("deniedDomains").texts());
        grants.words(network.at("allowedDomains"), Kind.OPEN_EGRESS).stream()
                .filter(domain -> !denied.contains(domain.textOr("")))
                .forEach(domain -> grants.destination(domain.textOr(""), domain, "On the list of allowed domains."));
        grants.words(network.at("allowUnixSockets"), Kind.HOST_SERVICE_SOCKET)
                .forEach(socket -> grants.socket(socket.textOr(""), socket));
        if (grants.isOn(network.top("allowAllUnixSockets"), Kind.HOST_SERVICE_SOCKET, Kind.RUNTIME_SOCKET)) {
            grants.everySocket(network.top("allowAllUnixSockets"));
        }
        grants.localPorts(network.top("allowLocalBinding"));
        grants.words(network.at("allowMachLookup"), Kind.HOST_SERVICE_SOCKET)
                .forEach(service -> grants.service(service.textOr(""), service));
        for (Node port : List.of(network.top("httpProxyPort"), network.top("socksProxyPort"))) {
            if (port.isScalar()) {
                grants.expose(Kind.PROXY.key("localhost:" + port), port, "Traffic goes to the owner's own proxy.");
                grants.note(
                        Kind.OPEN_EGRESS.key(), State.UNKNOWN, port, "The owner's own proxy decides what is allowed.");
            }
        }
    }

    private static void readFilesystem(Layers filesystem, Grants grants) {
        if (grants.isOn(filesystem.top("disabled"), Kind.HOST_PATH)) {
            grants.hostPath("/", false, filesystem.top("disabled"), "The sandbox does not limit files.");
        }
        List<String> hidden = filesystem.at("denyRead").texts();
        if (!hidden.contains("/")) {
            String except = hidden.isEmpty() ? "" : ", except " + English.list(hidden);
            grants.hostPath(
                    "/", true, filesystem.top("denyRead"), "Commands may read all that the user can" + except + ".");
        }
        grants.paths(filesystem.at("allowRead"), true);
        grants.paths(filesystem.at("allowWrite"), false);
    }
}
