package app.metes.formats.agent;

import app.metes.formats.config.sandbox.KnownKeys;
import app.metes.formats.spi.FormatDescriptor;
import app.metes.model.catalogue.InterfaceKey;
import app.metes.model.catalogue.Kind;
import app.metes.model.fact.State;
import app.metes.text.Node;
import java.util.Set;
import java.util.stream.Stream;

/** Claude Code's settings: a user's, a project's, a local and a managed file. Lists add up, and of single values the highest wins. */
public final class ClaudeSettings extends LayeredSettings {
    private static final String SHELL = "Bash";
    private static final String OTHER_SHELL = "PowerShell";
    private static final String MANAGED = "managed";
    private static final Set<String> PERMISSIONS = KnownKeys.words(
            "allow ask deny defaultMode additionalDirectories disableBypassPermissionsMode disableAutoMode");
    private static final Set<String> SANDBOX = KnownKeys.words(
            "enabled failIfUnavailable autoAllowBashIfSandboxed excludedCommands allowUnsandboxedCommands");
    private static final String HOST_COMMANDS = """
        apiKeyHelper statusLine subagentStatusLine awsAuthRefresh awsCredentialExport gcpAuthRefresh otelHeadersHelper
        customHeadersHelper proxyAuthHelper fileSuggestion""";

    /** Variables that set the model, a limit or a language. Others can change how Claude Code starts a command. */
    private static final KnownSettings VARIABLES = KnownSettings.of("""
        ANTHROPIC_* DISABLE_TELEMETRY DISABLE_ERROR_REPORTING DISABLE_AUTOUPDATER CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC
        CLAUDE_CODE_MAX_* CLAUDE_CODE_USE_BEDROCK CLAUDE_CODE_USE_VERTEX
        CLAUDE_CODE_USE_FOUNDRY CLAUDE_CODE_SUBAGENT_MODEL MAX_* *_TIMEOUT *_TIMEOUT_MS
        *_TOKEN *_KEY *_SECRET *_PASSWORD *_PROXY *_proxy *_REGION AWS_PROFILE LANG LC_* TZ CI NODE_ENV""");

    private static final KnownSettings KNOWN = KnownSettings.of(HOST_COMMANDS)
            .and("""
                disableAllHooks disableAutoMode disabledMcpjsonServers disableClaudeAiConnectors disableRemoteControl
                disableBundledSkills disableSkillShellExecution disableSideloadFlags disableWorkflows disableArtifact
                $schema hooks allowManaged* enableAllProjectMcpServers enabledMcpjsonServers mcpServers
                allowedMcpServers deniedMcpServers enabledPlugins *Marketplaces strictPluginOnlyCustomization
                allowedHttpHookUrls useAutoModeDuringPlan autoMode skipDangerousModePermissionPrompt skipAutoPermissionPrompt
                model* *Model *Models effortLevel *EffortLevel fastMode alwaysThinkingEnabled forceLoginMethod forceLoginOrgUUID
                *Version autoUpdatesChannel cleanupPeriodDays attribution includeCoAuthoredBy includeGitInstructions
                respectGitignore claudeMd* companyAnnouncements outputStyle language theme tui verbose editorMode viewMode
                spinner* show* feedback* terminal* autoCompact* autoMemoryEnabled promptSuggestionEnabled preferredNotifChannel
                prefersReducedMotion syntaxHighlightingDisabled skipWebFetchPreflight""")
            .under("env", VARIABLES)
            .under(
                    "permissions",
                    KnownSettings.of(String.join(" ", PERMISSIONS))
                            .and(
                                    "blockReadsOutsideWorkingDirectories blockWritesOutsideWorkingDirectories denyInsteadOfPrompting"))
            .under(
                    "sandbox",
                    SandboxRuntime.KNOWN.and(String.join(" ", SANDBOX)).and("allowManagedExcludedCommandsOnly"));

    private static final FormatDescriptor DESCRIPTOR = FormatDescriptor.json("claude-settings", "Claude Code settings")
            .about(
                    "Claude Code's `settings.json`, `settings.local.json` and `managed-settings.json`",
                    "Tools, the mode of approval, the sandbox's paths, domains and sockets, excluded "
                            + "commands, hooks and secrets.")
            .checkedAgainst("Claude Code 2.1.358")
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
        super(DESCRIPTOR, KNOWN, OF_THE_USER, "", OF_THE_PROJECT, "local[^/]*$", MANAGED);
    }

    @Override
    void readEach(Node root, Grants grants) {
        grants.reading(root).record();
        grants.describesCommands(root);
        KnownKeys.words(HOST_COMMANDS).stream().sorted().forEach(name -> grants.hostCommand(name, root.get(name)));
        for (Node server : grants.words(Layers.of(root.get("enabledMcpjsonServers")), Kind.TOOL)) {
            grants.expose(Kind.TOOL.key(server.textOr("")), server, "A project's MCP server, approved.");
            ToolServers.named(server.textOr(""), server, grants);
        }
        grants.environment(root.get("env"));
        McpServers.readLists(root, grants);
    }

    @Override
    void readMerged(Layers settings, Grants grants) {
        Layers permissions = settings.at("permissions");

        PermissionRules rules = new PermissionRules(grants, false);
        Node managedOnly = settings.top("allowManagedPermissionRulesOnly");
        rules.deny((managedOnly.isTrue() ? Layers.of(managedOnly.parent()) : settings).at("permissions", "deny"));
        rules.allow(permissions.at("allow"));
        rules.ask(permissions.at("ask"));
        grants.words(permissions.at("additionalDirectories"), Kind.HOST_PATH)
                .forEach(path -> grants.hostPath(path.textOr(""), false, path, "An additional working directory."));
        Node mode = permissions.top("defaultMode");
        boolean unattended = readMode(mode, mayUseAuto(settings, mode, grants), grants);
        if (unattended && !rules.denies("WebFetch")) {
            grants.expose(
                    Kind.OPEN_EGRESS.key(),
                    mode,
                    "The tool WebFetch runs outside the sandbox, and no person approves its calls.");
        }
        readSandbox(settings.at("sandbox"), rules, grants);
        if (!rules.denies(OTHER_SHELL)
                && permissions.at("allow").texts().stream().anyMatch(rule -> rule.startsWith(OTHER_SHELL))) {
            grants.note(
                    Kind.UNSANDBOXED_TOOL.key(OTHER_SHELL),
                    State.UNKNOWN,
                    permissions.top("allow"),
                    "PowerShell is a second shell, which the sandbox may not hold.");
        }
        if (unattended && !refusesOtherHosts(settings.at("sandbox", "network"), grants)) {
            grants.expose(
                    Kind.OPEN_EGRESS.key(),
                    mode,
                    "In this mode, a host that is not on the list is approved with no person.");
        }
        Node noHooks = settings.top("disableAllHooks");
        settings.at("hooks").all().stream()
                .filter(hooks -> !noHooks.isTrue() || (isManaged(hooks, grants) && !isManaged(noHooks, grants)))
                .forEach(hooks -> grants.hooks(hooks, Set.of("PreToolUse", "PermissionRequest")));
        settings.at("enabledPlugins").fields().stream()
                .filter(plugin -> !plugin.isFalse())
                .forEach(plugin -> grants.plugin(plugin.name(), plugin));
        Node anyServer = settings.top("enableAllProjectMcpServers");
        if (grants.isOn(anyServer, Kind.TOOL_DENYLIST)) {
            grants.expose(Kind.TOOL_DENYLIST.key(), anyServer, "Any MCP server that a project lists is approved.");
            grants.note(
                    Kind.UNSANDBOXED_TOOL.key(),
                    State.UNKNOWN,
                    anyServer,
                    "Any MCP server that a project lists starts outside the sandbox.");
        }
    }

    private static boolean isManaged(Node setting, Grants grants) {
        return isNamed(grants.fileOf(setting), MANAGED);
    }

    /** Newer releases start in auto mode, and use it while they plan. */
    private static boolean mayUseAuto(Layers settings, Node mode, Grants grants) {
        Node inPlan = settings.top("useAutoModeDuringPlan");
        boolean planAsks = inPlan.isFalse() && isNamed(grants.fileOf(inPlan), MANAGED + "|" + OF_THE_USER);
        return (!mode.isPresent() || (mode.textOr("").equals("plan") && !planAsks))
                && Stream.of(settings.top("disableAutoMode"), settings.top("permissions", "disableAutoMode"))
                        .noneMatch(off -> off.textOr("").equals("disable"));
    }

    /** Whether calls are approved with no person. */
    private static boolean readMode(Node mode, boolean mayUseAuto, Grants grants) {
        InterfaceKey denylist = Kind.TOOL_DENYLIST.key();
        if (mayUseAuto) {
            grants.expose(
                    denylist,
                    mode,
                    (mode.isPresent() ? "Plan mode can use" : "With no defaultMode, newer releases start in")
                            + " auto mode, where a model approves calls in place of the user.");
            return true;
        }
        switch (mode.isPresent() ? mode.toString() : "default") {
            case "bypassPermissions" -> grants.expose(denylist, mode, "Approval is bypassed.");
            case "auto" -> grants.expose(denylist, mode, "A model approves calls in place of the user.");
            case "acceptEdits" -> {
                grants.expose(Kind.STANDING_PRIVILEGE.key(), mode, "File edits are approved in advance.");
                grants.note(denylist, State.CLOSED, mode, "A command that no rule allows needs approval.");
            }
            case "default", "manual", "plan", "dontAsk" ->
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
                || (managed.isTrue() && isManaged(managed, grants));
    }

    private static void readSandbox(Layers sandbox, PermissionRules rules, Grants grants) {
        boolean shellDenied = rules.denies(SHELL) && rules.denies(OTHER_SHELL);
        String shell = rules.denies(SHELL) ? OTHER_SHELL : SHELL;
        Node enabled = sandbox.top("enabled");
        if (!grants.isOn(enabled, Kind.UNSANDBOXED_TOOL, Kind.OPEN_EGRESS, Kind.HOST_PATH)) {
            if (!shellDenied && (enabled.isFalse() || !enabled.isPresent())) {
                grants.noSandbox(shell, enabled, "The settings do not turn the sandbox on.");
            }
            return;
        }
        SandboxRuntime.readLimits(sandbox, grants);
        grants.hostPath(".", false, sandbox.top("workingDirectory"), "Commands may write in the working directory.");
        Node unasked = sandbox.top("autoAllowBashIfSandboxed");
        if (!shellDenied && (grants.isOn(unasked, Kind.TOOL_DENYLIST) || !unasked.isPresent())) {
            String detail = "Any command that stays in the sandbox runs without approval, unless a rule denies it.";
            grants.expose(Kind.TOOL.key(shell), unasked, detail);
            grants.expose(Kind.TOOL_DENYLIST.key(), unasked, detail);
        }
        InterfaceKey leaving = Kind.UNSANDBOXED_TOOL.key(SHELL);
        Node retry = sandbox.top("allowUnsandboxedCommands");
        if (grants.isOn(retry, Kind.UNSANDBOXED_TOOL) || !retry.isPresent()) {
            grants.expose(leaving, retry, "The agent may ask to run a command outside the sandbox.");
        } else if (retry.isFalse()) {
            grants.note(leaving, State.CLOSED, retry, "The agent may not ask to leave the sandbox.");
        }
        grants.words(sandbox.at("excludedCommands"), Kind.UNSANDBOXED_TOOL, Kind.OPEN_EGRESS)
                .forEach(command -> AllowedCommands.leavesSandbox(
                        command.textOr("").replaceFirst("[: ]\\*$", ""),
                        SHELL,
                        command,
                        "It always runs outside the sandbox.",
                        grants));
        grants.note(
                Kind.OPEN_EGRESS.key(),
                State.CLOSED,
                enabled,
                "Commands reach only allowed domains, or those that the user approves.");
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
