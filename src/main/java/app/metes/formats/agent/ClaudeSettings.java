package app.metes.formats.agent;

import app.metes.formats.spi.Document;
import app.metes.formats.spi.Format;
import app.metes.formats.spi.ReadingBuilder;
import app.metes.formats.spi.Sample;
import app.metes.model.catalogue.Kind;
import app.metes.model.fact.State;
import app.metes.text.Node;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Claude Code's settings.json, whether a user's, a project's or a managed one. */
public final class ClaudeSettings implements Format {
    private static final String SHELL = "Bash";
    private static final Set<String> SANDBOX = Set.of(
            "enabled", "failIfUnavailable", "autoAllowBashIfSandboxed", "excludedCommands", "allowUnsandboxedCommands");
    private static final List<String> HOST_COMMANDS = List.of(
            "apiKeyHelper",
            "statusLine",
            "awsAuthRefresh",
            "awsCredentialExport",
            "otelHeadersHelper",
            "fileSuggestion");

    @Override
    public String name() {
        return "claude-settings";
    }

    @Override
    public String title() {
        return "Claude Code settings";
    }

    @Override
    public boolean recognises(Sample sample) {
        return sample.syntax() == Sample.Syntax.JSON
                && (ClaudePermissions.SETTINGS.stream().anyMatch(name -> sample.has("permissions", name))
                        || SANDBOX.stream().anyMatch(name -> sample.has("sandbox", name))
                        || sample.has("sandbox", "network", "allowedDomains")
                        || sample.has("hooks", "*", "hooks")
                        || Stream.of(
                                        "apiKeyHelper",
                                        "enableAllProjectMcpServers",
                                        "enabledMcpjsonServers",
                                        "enabledPlugins")
                                .anyMatch(sample::has)
                        || (sample.name().contains("settings")
                                && sample.has("env")
                                && (sample.contains("\"ANTHROPIC_") || sample.contains("\"CLAUDE_CODE_")))
                        || sample.values("$schema").stream().anyMatch(url -> url.contains("claude-code-settings")));
    }

    @Override
    public boolean accepts(Sample sample) {
        return recognises(sample)
                || Stream.of("permissions", "sandbox", "hooks", "env").anyMatch(sample::has);
    }

    @Override
    public void read(Document document, ReadingBuilder reading) {
        Grants.read(document.json(), reading, (root, grants) -> {
            reading.record();
            ClaudePermissions.read(root.get("permissions"), grants);
            readSandbox(
                    root.get("sandbox"), root.at("permissions", "deny").texts().contains(SHELL), grants);
            readExtensions(root, grants);
            grants.environment(root.get("env"));
            McpServers.readLists(root, grants);
        });
    }

    private static void readSandbox(Node sandbox, boolean shellDenied, Grants grants) {
        Node enabled = sandbox.get("enabled");
        if (!grants.isOn(enabled, Kind.UNSANDBOXED_TOOL, Kind.OPEN_EGRESS, Kind.HOST_PATH)) {
            if (!shellDenied && (enabled.isFalse() || !enabled.isPresent())) {
                grants.noSandbox(SHELL, enabled, "This file does not turn the sandbox on.");
            }
            return;
        }
        SandboxRuntime.readLimits(sandbox, SANDBOX, grants);
        grants.hostPath(".", false, Node.MISSING, "Commands may write in the working directory.");
        Node unasked = sandbox.get("autoAllowBashIfSandboxed");
        if (!shellDenied && (grants.isOn(unasked, Kind.TOOL_DENYLIST) || !unasked.isPresent())) {
            String detail = "Any command that stays in the sandbox runs without approval, unless a rule denies it.";
            grants.expose(Kind.TOOL.key(SHELL), unasked, detail);
            grants.expose(Kind.TOOL_DENYLIST.key(), unasked, detail);
        }
        Node retry = sandbox.get("allowUnsandboxedCommands");
        if (grants.isOn(retry, Kind.UNSANDBOXED_TOOL) || !retry.isPresent()) {
            grants.expose(
                    Kind.UNSANDBOXED_TOOL.key(SHELL), retry, "The agent may ask to run a command outside the sandbox.");
        } else if (retry.isFalse()) {
            grants.note(
                    Kind.UNSANDBOXED_TOOL.key(SHELL),
                    State.CLOSED,
                    retry,
                    "The agent may not ask to leave the sandbox.");
        }
        List<Node> excluded = grants.words(sandbox.get("excludedCommands"), Kind.UNSANDBOXED_TOOL);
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
        if (!sandbox.get("failIfUnavailable").isTrue()) {
            grants.reading()
                    .warn(
                            enabled.place(),
                            "failIfUnavailable is not set, so commands run unsandboxed where the sandbox cannot start.");
        }
    }

    private static void readExtensions(Node root, Grants grants) {
        if (!root.get("disableAllHooks").isTrue()) {
            root.get("hooks").children().stream()
                    .filter(event -> !event.children().isEmpty())
                    .forEach(event -> grants.expose(
                            Kind.HOST_COMMAND.key("hook " + event.name()),
                            event,
                            "The hook runs outside the sandbox."));
        }
        HOST_COMMANDS.stream()
                .map(root::get)
                .filter(Node::isPresent)
                .forEach(command -> grants.expose(
                        Kind.HOST_COMMAND.key(command.name()), command, "The command runs outside the sandbox."));
        root.get("enabledPlugins").children().stream()
                .filter(Node::isTrue)
                .forEach(plugin -> grants.expose(
                        Kind.TOOL.key(plugin.name()), plugin, "A plugin, which can bring tools and hooks."));
        root.get("enabledMcpjsonServers")
                .items()
                .forEach(server ->
                        grants.expose(Kind.TOOL.key(server.textOr("")), server, "A project's MCP server, approved."));
        if (root.get("enableAllProjectMcpServers").isTrue()) {
            grants.expose(
                    Kind.TOOL_DENYLIST.key(),
                    root.get("enableAllProjectMcpServers"),
                    "Any MCP server that a project lists is approved.");
        }
    }
}
