package app.metes.formats.agent;

import app.metes.formats.config.sandbox.KnownKeys;
import app.metes.formats.spi.FormatDescriptor;
import app.metes.model.catalogue.InterfaceKey;
import app.metes.model.catalogue.Kind;
import app.metes.model.fact.State;
import app.metes.text.Node;
import java.util.List;
import java.util.Set;

/** Claude Code's settings: a user's, a project's, a local and a managed file. Lists add up, and of single values the highest wins. */
public final class ClaudeSettings extends LayeredSettings {
    private static final String SHELL = "Bash";
    private static final String MANAGED = "managed";
    private static final Set<String> PERMISSIONS = KnownKeys.words(
            "allow ask deny defaultMode additionalDirectories disableBypassPermissionsMode disableAutoMode");
    private static final Set<String> SANDBOX = KnownKeys.words(
            "enabled failIfUnavailable autoAllowBashIfSandboxed excludedCommands allowUnsandboxedCommands");
    private static final List<String> HOST_COMMANDS = List.of(
            "apiKeyHelper",
            "statusLine",
            "awsAuthRefresh",
            "awsCredentialExport",
            "otelHeadersHelper",
            "fileSuggestion");

    private static final FormatDescriptor DESCRIPTOR = FormatDescriptor.json("claude-settings", "Claude Code settings")
            .by(sample -> PERMISSIONS.stream().anyMatch(name -> sample.has("permissions", name)))
            .by(sample -> SANDBOX.stream().anyMatch(name -> sample.has("sandbox", name)))
            .byPath("sandbox", "network", "allowedDomains")
            .byPath("hooks", "*", "hooks")
            .by(sample -> sample.hasAny(
                    "apiKeyHelper", "enableAllProjectMcpServers", "enabledMcpjsonServers", "enabledPlugins"))
            .by(sample -> sample.name().contains("settings")
                    && sample.has("env")
                    && (sample.contains("\"ANTHROPIC_") || sample.contains("\"CLAUDE_CODE_")))
            .by(sample -> sample.namesSchema("claude-code-settings"))
            .whenNamed(sample -> sample.hasAny("permissions", "sandbox", "hooks", "env"));

    public ClaudeSettings() {
        super(DESCRIPTOR, OF_THE_USER, "", OF_THE_PROJECT, "local[^/]*$", MANAGED);
    }

    @Override
    void readEach(Node root, Grants grants) {
        grants.reading(root).record();
        HOST_COMMANDS.forEach(name -> grants.hostCommand(name, root.get(name)));
        root.get("enabledMcpjsonServers")
                .items()
                .forEach(server ->
                        grants.expose(Kind.TOOL.key(server.textOr("")), server, "A project's MCP server, approved."));
        grants.environment(root.get("env"));
        McpServers.readLists(root, grants);
    }

    @Override
    void readMerged(Layers settings, Grants grants) {
        Layers permissions = settings.at("permissions");
        grants.knowsOnly(permissions, PERMISSIONS, Kind.TOOL_DENYLIST);
        PermissionRules rules = new PermissionRules(grants, false);
        Node managedOnly = settings.top("allowManagedPermissionRulesOnly");
        rules.deny((managedOnly.isTrue() ? Layers.of(managedOnly.parent()) : settings).at("permissions", "deny"));
        rules.allow(permissions.at("allow"));
        rules.ask(permissions.at("ask"));
        grants.words(permissions.at("additionalDirectories"), Kind.HOST_PATH)
                .forEach(path -> grants.hostPath(path.textOr(""), false, path, "An additional working directory."));
        Node mode = permissions.top("defaultMode");
        boolean unattended = readMode(mode, grants);
        if (unattended && !rules.denies("WebFetch")) {
            grants.expose(
                    Kind.OPEN_EGRESS.key(),
                    mode,
                    "The tool WebFetch runs outside the sandbox, and no person approves its calls.");
        }
        readSandbox(settings.at("sandbox"), rules.denies(SHELL), grants);
        if (unattended && !refusesOtherHosts(settings.at("sandbox", "network"), grants)) {
            grants.expose(
                    Kind.OPEN_EGRESS.key(),
                    mode,
                    "In this mode, a host that is not on the list is approved with no person.");
        }
        if (!settings.top("disableAllHooks").isTrue()) {
            settings.at("hooks").all().forEach(hooks -> grants.hooks(hooks, Set.of("PreToolUse", "PermissionRequest")));
        }
        settings.at("enabledPlugins").fields().stream()
                .filter(Node::isTrue)
                .forEach(plugin -> grants.expose(
                        Kind.TOOL.key(plugin.name()), plugin, "A plugin, which can bring tools and hooks."));
        Node anyServer = settings.top("enableAllProjectMcpServers");
        if (anyServer.isTrue()) {
            grants.expose(Kind.TOOL_DENYLIST.key(), anyServer, "Any MCP server that a project lists is approved.");
        }
    }

    /** Whether calls are approved with no person. */
    private static boolean readMode(Node mode, Grants grants) {
        InterfaceKey denylist = Kind.TOOL_DENYLIST.key();
        switch (mode.isPresent() ? mode.toString() : "default") {
            case "bypassPermissions" -> grants.expose(denylist, mode, "Approval is bypassed.");
            case "auto" -> grants.expose(denylist, mode, "A model approves calls in place of the user.");
            case "acceptEdits" -> {
                grants.expose(Kind.STANDING_PRIVILEGE.key(), mode, "File edits are approved in advance.");
                grants.note(denylist, State.CLOSED, mode, "A command that no rule allows needs approval.");
            }
            case "default", "plan", "dontAsk" ->
                grants.note(denylist, State.CLOSED, mode, "A call that no rule allows is put to the user, or refused.");
            default -> grants.notUnderstood(mode, Kind.TOOL_DENYLIST, Kind.OPEN_EGRESS);
        }
        return mode.textOr("").matches("bypassPermissions|auto");
    }

    /** Claude Code takes these two switches only from files that a project cannot change. */
    private static boolean refusesOtherHosts(Layers network, Grants grants) {
        Node strict = network.top("strictAllowlist");
        Node managed = network.top("allowManagedDomainsOnly");
        return (strict.isTrue() && isNamed(grants.fileOf(strict), MANAGED + "|" + OF_THE_USER))
                || (managed.isTrue() && isNamed(grants.fileOf(managed), MANAGED));
    }

    private static void readSandbox(Layers sandbox, boolean shellDenied, Grants grants) {
        Node enabled = sandbox.top("enabled");
        if (!grants.isOn(enabled, Kind.UNSANDBOXED_TOOL, Kind.OPEN_EGRESS, Kind.HOST_PATH)) {
            if (!shellDenied && (enabled.isFalse() || !enabled.isPresent())) {
                grants.noSandbox(SHELL, enabled, "The settings do not turn the sandbox on.");
            }
            return;
        }
        SandboxRuntime.readLimits(sandbox, SANDBOX, grants);
        grants.hostPath(".", false, sandbox.top("workingDirectory"), "Commands may write in the working directory.");
        Node unasked = sandbox.top("autoAllowBashIfSandboxed");
        if (!shellDenied && (grants.isOn(unasked, Kind.TOOL_DENYLIST) || !unasked.isPresent())) {
            String detail = "Any command that stays in the sandbox runs without approval, unless a rule denies it.";
            grants.expose(Kind.TOOL.key(SHELL), unasked, detail);
            grants.expose(Kind.TOOL_DENYLIST.key(), unasked, detail);
        }
        InterfaceKey leaving = Kind.UNSANDBOXED_TOOL.key(SHELL);
        Node retry = sandbox.top("allowUnsandboxedCommands");
        if (grants.isOn(retry, Kind.UNSANDBOXED_TOOL) || !retry.isPresent()) {
            grants.expose(leaving, retry, "The agent may ask to run a command outside the sandbox.");
        } else if (retry.isFalse()) {
            grants.note(leaving, State.CLOSED, retry, "The agent may not ask to leave the sandbox.");
        }
        List<Node> excluded = grants.words(sandbox.at("excludedCommands"), Kind.UNSANDBOXED_TOOL, Kind.OPEN_EGRESS);
        excluded.forEach(command -> grants.expose(
                Kind.UNSANDBOXED_TOOL.key(command.textOr("").replaceFirst("[: ]\\*$", "")),
                command,
                "It always runs outside the sandbox."));
        if (retry.isFalse() && excluded.isEmpty()) {
            grants.note(
                    Kind.OPEN_EGRESS.key(),
                    State.CLOSED,
                    enabled,
                    "Commands reach only allowed domains, or those that the user approves.");
        } else {
            grants.note(
                    Kind.OPEN_EGRESS.key(),
                    State.UNKNOWN,
                    enabled,
                    "The sandbox limits connections, but some commands can leave it.");
        }
        if (!sandbox.top("failIfUnavailable").isTrue()) {
            grants.unread(
                    enabled,
                    "failIfUnavailable is not set, so commands run with no sandbox where it cannot start.",
                    leaving,
                    Kind.OPEN_EGRESS.key(),
                    Kind.HOST_PATH.key());
        }
    }
}
