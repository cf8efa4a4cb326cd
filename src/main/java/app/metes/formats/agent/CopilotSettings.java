package app.metes.formats.agent;

import app.metes.formats.spi.FormatDescriptor;
import app.metes.model.catalogue.Kind;
import app.metes.model.fact.State;
import app.metes.text.Node;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** VS Code's settings for Copilot's agent. The editor also keeps approvals outside this file, so nothing here closes a door. */
public final class CopilotSettings extends LayeredSettings {
    private static final String SHELL = "run_in_terminal";
    private static final Pattern OWN_KEY = Pattern.compile(
            "\"(?:chat\\.(?:tools|agent|permissions)|github\\.copilot\\.chat)\\.[\\w.]{1,80}+(?=\"\\s*+:)");

    public CopilotSettings() {
        super(
                FormatDescriptor.json("copilot-settings", "Copilot settings (VS Code)")
                        .about(
                                "VS Code's `settings.json`, with settings for Copilot's agent",
                                "Approved commands and addresses, the sandbox's paths and domains, and MCP servers. It "
                                        + "closes nothing.")
                        .checkedAgainst("VS Code's reference of 2026-07-15")
                        .by(sample -> OWN_KEY.matcher(sample.text())
                                .results()
                                .anyMatch(key -> sample.has(key.group().substring(1))))
                        .whenNamed(sample -> sample.name().contains("settings")),
                KnownSettings.ANY,
                OF_THE_USER,
                "",
                OF_THE_PROJECT);
    }

    /** A workspace cannot set some of these, and one that is not trusted sets fewer. */
    @Override
    boolean mayBeSkipped(String file, List<String> all) {
        return isNamed(file, OF_THE_PROJECT + "|\\.vscode/");
    }

    @Override
    void readEach(Node root, Grants grants) {
        grants.reading(root).record();
        grants.reading(root).listsConfiguration();
        McpServers.readLists(root, grants);
        Stream.of(
                        "chat.tools.global.autoApprove",
                        "chat.tools.autoApprove",
                        "github.copilot.chat.claudeAgent.allowDangerouslySkipPermissions",
                        "chat.permissions.default")
                .map(root::get)
                .filter(setting -> setting.isTrue() || setting.textOr("").matches("autoApprove|autopilot"))
                .forEach(setting -> grants.expose(Kind.TOOL_DENYLIST.key(), setting, "Approval is bypassed."));
        approved(root.get("chat.tools.terminal.autoApprove")).forEach(rule -> {
            grants.expose(Kind.TOOL.key(SHELL), rule, "Some commands are allowed without asking.");
            AllowedCommands.read(rule.name().matches("/\\^?\\.[*+]\\$?/\\w*") ? "*" : rule.name(), true, rule, grants);
        });
        approved(root.get("chat.tools.urls.autoApprove"))
                .forEach(rule -> grants.destination(rule.name(), rule, "The agent may fetch from it without asking."));
        grants.words(Layers.of(root.get("chat.agent.allowedNetworkDomains")), Kind.OPEN_EGRESS)
                .forEach(host -> grants.destination(host.textOr(""), host, "On the list of allowed domains."));
        grants.paths(Layers.of(root.get("github.copilot.chat.additionalReadAccessFolders")), true);
        for (String system : List.of("linux", "mac")) {
            Layers files = Layers.of(root.any("chat.agent.sandbox.fileSystem." + system));
            grants.paths(files.at("allowRead"), true);
            grants.paths(files.at("allowWrite"), false);
        }
        root.get("github.copilot.chat.customOAIModels")
                .children()
                .forEach(model -> grants.modelAddress(model.get("url")));
    }

    @Override
    void readMerged(Layers settings, Grants grants) {
        Node sandbox = settings.top("chat.agent.sandbox.enabled");
        grants.note(
                Kind.TOOL_DENYLIST.key(),
                State.UNKNOWN,
                settings.top("chat.tools.global.autoApprove"),
                "VS Code approves some commands by default, and keeps the user's own approvals elsewhere.");
        if (!sandbox.isTrue() && !sandbox.textOr("").matches("on|allowNetwork")) {
            grants.noSandbox(SHELL, sandbox, "The settings do not turn the sandbox on.");
            return;
        }
        grants.hostPath(".", false, sandbox, "Commands may write in the workspace.");
        grants.expose(
                Kind.TOOL_DENYLIST.key(), sandbox, "Any command that stays in the sandbox runs without approval.");
        grants.note(
                Kind.UNSANDBOXED_TOOL.key(),
                State.UNKNOWN,
                sandbox,
                "The settings do not show that every command stays in a sandbox.");
        if (sandbox.textOr("").equals("allowNetwork")) {
            grants.expose(Kind.OPEN_EGRESS.key(), sandbox, "The sandbox does not limit connections.");
        }
    }

    /** A rule is a switch, or a table of switches. */
    private static Stream<Node> approved(Node rules) {
        return rules.fields().values().stream()
                .filter(rule ->
                        rule.isTrue() || rule.any("approve", "approveRequest").isTrue());
    }
}
