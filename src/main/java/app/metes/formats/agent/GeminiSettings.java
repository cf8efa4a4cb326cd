package app.metes.formats.agent;

import app.metes.formats.spi.FormatDescriptor;
import app.metes.formats.spi.Sample;
import app.metes.model.catalogue.InterfaceKey;
import app.metes.model.catalogue.Kind;
import app.metes.model.fact.State;
import app.metes.text.Node;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Gemini CLI's settings, with nested keys or with the flat ones of its early releases. */
public final class GeminiSettings extends LayeredSettings {
    static final String SHELL = "run_shell_command";
    private static final List<String> BUILT_IN =
            List.of(SHELL, "read_file", "write_file", "replace", "web_fetch", "google_web_search");
    private static final KnownSettings KNOWN = KnownSettings.of("""
                $schema general output ui ide privacy telemetry billing model modelConfigs context contextManagement advanced
                useWriteTodos skills hooks hooksConfig admin mcpServers policyPaths adminPolicyPaths
                sandbox coreTools allowedTools excludeTools toolDiscoveryCommand toolCallCommand includeDirectories autoAccept
                theme hide* contextFileName selectedAuthType preferredEditor checkpointing fileFiltering bugCommand
                usageStatisticsEnabled""")
            .under("mcp", "serverCommand allowed excluded")
            .under("security", """
                toolSandboxing disableYoloMode disableAlwaysAllow blockGitExtensions allowedExtensions folderTrust
                environmentVariableRedaction auth""")
            .under("tools", """
                sandbox sandboxAllowedPaths sandboxNetworkAccess shell core allowed confirmationRequired exclude discoveryCommand
                callCommand useRipgrep truncateToolOutputThreshold truncateToolOutputLines enableToolOutputTruncation
                disableLLMCorrection autoAccept enableHooks enableMessageBusIntegration usePty""");
    private static final List<String> OWN_KEYS = List.of(
            "coreTools",
            "excludeTools",
            "contextFileName",
            "selectedAuthType",
            "toolDiscoveryCommand",
            "policyPaths",
            "general.defaultApprovalMode",
            "general.previewFeatures",
            "security.auth.selectedType",
            "security.folderTrust",
            "security.toolSandboxing",
            "security.disableYoloMode",
            "context.includeDirectories",
            "tools.sandbox",
            "tools.core",
            "tools.allowed",
            "tools.exclude",
            "tools.autoAccept",
            "hooks.BeforeTool",
            "hooks.AfterTool",
            "hooks.BeforeAgent",
            "hooks.AfterAgent",
            "hooks.BeforeModel");

    private static final FormatDescriptor DESCRIPTOR = FormatDescriptor.json("gemini-settings", "Gemini CLI settings")
            .about(
                    "Gemini CLI's `settings.json`",
                    "Tools, the mode of approval, whether a sandbox is on, MCP servers and hooks.")
            .checkedAgainst("Gemini CLI 0.56")
            .by(sample -> OWN_KEYS.stream().anyMatch(path -> sample.has(path.split("\\."))))
            .by(sample -> sample.namesSchema("gemini-cli"))
            .whenNamed(Sample::isJson);

    public GeminiSettings() {
        super(
                DESCRIPTOR,
                KNOWN,
                "defaults[^/]*$",
                OF_THE_USER,
                "",
                OF_THE_PROJECT,
                "(etc/gemini-cli|geminicli|programdata/gemini-cli)/settings|system(?![._-]defaults)");
    }

    /** It skips the file of a project that is not trusted. Beside a user's file, one with no word may be a project's. */
    @Override
    boolean mayBeSkipped(String file, List<String> all) {
        return !isNamed(file, "system|defaults|gemini-?cli/")
                && (isNamed(file, OF_THE_PROJECT)
                        || (!isNamed(file, OF_THE_USER)
                                && all.stream().anyMatch(other -> isNamed(other, OF_THE_USER))));
    }

    @Override
    void readEach(Node root, Grants grants) {
        grants.reading(root).record();
        grants.describesCommands(root);
        grants.words(Layers.of(root.at("mcp", "allowed")), Kind.TOOL)
                .forEach(server -> ToolServers.approved(server.textOr(""), server, grants));
        Stream.of(root.at("context", "includeDirectories"), root.get("includeDirectories"))
                .flatMap(list -> grants.words(Layers.of(list), Kind.HOST_PATH).stream())
                .forEach(path -> grants.hostPath(path.textOr(""), false, path, "An additional working directory."));
        Stream.of("policyPaths", "adminPolicyPaths")
                .flatMap(list -> root.get(list).items().stream().limit(1))
                .forEach(path -> grants.unread(
                        path, "Any policy file in this place may allow any call.", Kind.TOOL_DENYLIST.key()));
        Node collector = root.at("telemetry", "otlpEndpoint");
        if (!collector.textOr("").isBlank() && !root.at("telemetry", "enabled").isFalse()) {
            grants.destination(collector.textOr(""), collector, "Telemetry goes here, and can hold the prompts.");
        }
        McpServers.readLists(root, grants);
    }

    @Override
    void readMerged(Layers settings, Grants grants) {
        PermissionRules rules = new PermissionRules(grants, true);
        // Only early releases read the flat keys, so those can open and never close. A name must be whole.
        rules.deny(
                settings.at("tools", "exclude"),
                rule -> rule.tool().equals(rule.node().textOr("")));
        // The docs call the list of core tools a limit. The policy engine also takes each entry as approved.
        Node core = settings.top("tools", "core");
        rules.allow(new Layers(List.of(
                settings.top("tools", "allowed"), settings.top("allowedTools"), core, settings.top("coreTools"))));
        boolean limited = !core.items().isEmpty();
        BUILT_IN.stream()
                .filter(tool -> !limited && !rules.denies(tool))
                .forEach(tool -> grants.expose(Kind.TOOL.key(tool), core, "No list limits the built-in tools."));
        Node mode = settings.top("general", "defaultApprovalMode");
        readMode(mode, settings.top("general", "plan", "enabled"), grants);
        if (mode.textOr("").matches("auto_edit|yolo") && !rules.denies("web_fetch") && !limited) {
            grants.destination("*", mode, "In this mode, web_fetch reaches any address without approval.");
        }
        boolean hasShell = !rules.denies(SHELL)
                && (!limited || core.texts().stream().anyMatch(tool -> tool.matches("(?i).*shell.*|\\*")));
        readSandbox(settings, hasShell, grants);
        Stream.of(
                        either(settings, "discoveryCommand", "toolDiscoveryCommand")
                                .top(),
                        either(settings, "callCommand", "toolCallCommand").top(),
                        settings.top("mcp", "serverCommand"))
                .forEach(command -> grants.hostCommand(command.name(), command));
        if (!settings.top("hooksConfig", "enabled").isFalse()) {
            settings.at("hooks").all().forEach(hooks -> grants.hooks(hooks, Set.of("BeforeTool")));
        }
    }

    /** A setting under "tools", or under its flat name. */
    private static Layers either(Layers settings, String nested, String flat) {
        return new Layers(settings.nodes().stream()
                .flatMap(root -> Stream.of(root.at("tools", nested), root.get(flat)))
                .toList());
    }

    private static void readMode(Node mode, Node planning, Grants grants) {
        InterfaceKey denylist = Kind.TOOL_DENYLIST.key();
        switch (mode.isPresent() ? mode.toString() : "default") {
            case "yolo" -> grants.expose(denylist, mode, "Approval is bypassed.");
            case "plan" ->
                grants.note(
                        denylist, State.UNKNOWN, mode, "With no person at hand, plan mode ends by bypassing approval.");
            case "default", "auto_edit" -> {
                if (planning.isFalse()) {
                    grants.note(denylist, State.CLOSED, mode, "A command that no rule allows is put to the user.");
                } else {
                    grants.note(
                            denylist,
                            State.UNKNOWN,
                            planning,
                            "With no person at hand, the agent can enter plan mode and leave it with approval bypassed."
                                    + " Set general.plan.enabled to false.");
                }
            }
            default -> grants.notUnderstood(mode, Kind.TOOL_DENYLIST);
        }
        if (mode.textOr("").equals("auto_edit")) {
            grants.expose(Kind.STANDING_PRIVILEGE.key(), mode, "File edits are approved in advance.");
        }
    }

    /** Variables of the environment choose the sandbox's profile and flags, so the settings close none of its kinds. */
    private static void readSandbox(Layers settings, boolean hasShell, Grants grants) {
        Node sandbox = settings.top("tools", "sandbox");
        Node perTool = settings.top("security", "toolSandboxing");
        boolean whole = sandbox.isObject()
                ? sandbox.get("enabled").isTrue()
                : !sandbox.isFalse() && !sandbox.textOr("").matches("0?");
        if (!whole && !perTool.isTrue()) {
            if (hasShell) {
                grants.noSandbox(SHELL, sandbox, "The settings do not turn the sandbox on.");
            }
            return;
        }
        Node network = settings.top("tools", "sandboxNetworkAccess");
        Node on = whole ? sandbox : perTool;
        grants.hostPath(".", false, on, "Commands may write in the working directory.");
        grants.words(
                        Layers.of(settings.top("tools", "sandboxAllowedPaths"))
                                .over(Layers.of(sandbox.get("allowedPaths"))),
                        Kind.HOST_PATH)
                .forEach(path -> grants.hostPath(path.textOr(""), false, path, "The sandbox may use this path."));
        if (network.isTrue() || (whole && !sandbox.get("networkAccess").isFalse())) {
            grants.expose(
                    Kind.OPEN_EGRESS.key(),
                    network.isTrue() ? network : on,
                    "The sandbox has a network, and nothing here limits it.");
        }
        for (Kind kind : List.of(Kind.OPEN_EGRESS, Kind.UNSANDBOXED_TOOL, Kind.RUNTIME_SOCKET, Kind.PRIVILEGED)) {
            grants.note(
                    kind.key(), State.UNKNOWN, on, "The sandbox's own flags and profile are not in these settings.");
        }
    }
}
