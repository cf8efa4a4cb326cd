package app.metes.formats.agent;

import static org.assertj.core.api.Assertions.assertThat;

import app.metes.formats.Configurations;
import app.metes.formats.Readings;
import app.metes.formats.spi.Document;
import app.metes.model.fact.Observation;
import app.metes.model.fact.Reading;
import app.metes.model.fact.State;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AgentLayersTest {
    private static final String TIGHT = """
        {"disableAutoMode": "disable",
         "sandbox": {"enabled": true, "failIfUnavailable": true, "allowUnsandboxedCommands": false, "network": {"allowedDomains": ["a.test"]}}}""";
    private static final String LOCKED = "approval_policy = \"never\"\nsandbox_mode = \"read-only\"\n"
            + "features = {apps = false, browser_use = false, browser_use_external = false, computer_use = false}\n";
    private static final String OFF = "{\"sandbox\": {\"enabled\": false}}";

    /** Names and texts in turn. */
    private static List<Reading> read(String... files) {
        return Configurations.readTogether(IntStream.range(0, files.length / 2)
                .mapToObj(i -> Document.of(files[2 * i], files[2 * i + 1]))
                .toList());
    }

    private static State egress(String... files) {
        return state("open-egress", read(files));
    }

    private static State state(String key, List<Reading> readings) {
        return readings.stream()
                .flatMap(reading -> reading.observations().stream())
                .filter(seen -> seen.key().toString().equals(key))
                .map(Observation::state)
                .reduce((_, _) -> {
                    throw new AssertionError("said twice");
                })
                .orElse(null);
    }

    @ParameterizedTest
    @CsvSource({
        "managed-settings.json, settings.local.json",
        "settings.local.json, settings.json",
        "settings.json, home/dev/.claude/settings.json",
        "project-settings.json, user-settings.json"
    })
    void theHigherFileWins(String higher, String lower) {
        assertThat(egress(higher, TIGHT, lower, OFF)).isEqualTo(State.CLOSED);
        assertThat(egress(higher, OFF, lower, TIGHT)).isEqualTo(State.EXPOSED);
    }

    @Test
    void ofTwoFilesInOnePlaceTheMoreOpenCounts() {
        assertThat(egress("a/settings.json", TIGHT, "b/settings.json", OFF)).isEqualTo(State.EXPOSED);
        assertThat(egress("a/settings.json", OFF, "b/settings.json", TIGHT)).isEqualTo(State.EXPOSED);
    }

    @Test
    void listsAddUpAndEachEntryStaysWithItsFile() {
        List<Reading> readings = read(
                "managed-settings.json", TIGHT, "settings.json", "{\"sandbox\": {\"excludedCommands\": [\"docker\"]}}");
        assertThat(Readings.exposed(readings.getLast())).containsExactly("unsandboxed-tool:docker");
        assertThat(state("open-egress", readings)).isEqualTo(State.UNKNOWN);
    }

    @Test
    void onlyAFileThatAProjectCannotChangeMakesTheListStrict() {
        String strict = TIGHT.replace("\"allowedDomains\"", "\"strictAllowlist\": true, \"allowedDomains\"");
        String bypass = "{\"permissions\": {\"defaultMode\": \"bypassPermissions\", \"deny\": [\"WebFetch\"]}}";
        assertThat(egress("managed-settings.json", strict, "user-settings.json", bypass))
                .isEqualTo(State.CLOSED);
        assertThat(egress("settings.json", strict, "user-settings.json", bypass))
                .isEqualTo(State.EXPOSED);
        assertThat(egress("managed-settings.json", strict, "user-settings.json", bypass.replace("WebFetch", "Task")))
                .isEqualTo(State.EXPOSED);
    }

    @Test
    void codexAndGeminiHaveOrdersOfTheirOwn() {

        assertThat(egress("managed_config.toml", LOCKED, "config.toml", "sandbox_mode = \"danger-full-access\"\n"))
                .isEqualTo(State.CLOSED);
        assertThat(egress("etc/codex/config.toml", LOCKED, "config.toml", "sandbox_mode = \"danger-full-access\"\n"))
                .isEqualTo(State.EXPOSED);
        String off = "{\"tools\": {\"sandbox\": false}}";
        String docker = "{\"tools\": {\"sandbox\": \"docker\"}}";
        assertThat(state("host-path:/", read("system-settings.json", docker, "settings.json", off)))
                .isNull();
        assertThat(state("host-path:/", read("system-defaults.json", docker, "settings.json", off)))
                .isEqualTo(State.EXPOSED);
    }

    @ParameterizedTest
    @CsvSource({
        "project-config.toml, config.toml",
        "review.config.toml, user-config.toml",
        "app/.codex/config.toml, home/dev/.codex/config.toml"
    })
    void aFileThatCodexMaySkipOpensAndDoesNotClose(String skippable, String lower) {

        String open = "sandbox_mode = \"danger-full-access\"\n";
        assertThat(egress(skippable, LOCKED, lower, open)).isEqualTo(State.EXPOSED);
        assertThat(egress(skippable, open, lower, LOCKED)).isEqualTo(State.EXPOSED);
        assertThat(egress(skippable, LOCKED, lower, LOCKED)).isEqualTo(State.CLOSED);
    }

    @Test
    void aProjectsFileAloneClosesNothingWhereItMayBeSkipped() {
        assertThat(egress("config.toml", LOCKED)).isEqualTo(State.CLOSED);
        assertThat(egress("project-config.toml", LOCKED)).isEqualTo(State.UNKNOWN);
    }

    @Test
    void aListOfServersOpensWhatTheSettingsClose() {
        String approving = TIGHT.replaceFirst("\\{", "{\"enabledMcpjsonServers\": [\"a\"],");
        String remote = "{\"mcpServers\": {\"a\": {\"url\": \"https://a.test/mcp\"}}}";
        assertThat(egress("settings.json", TIGHT, ".mcp.json", "{\"mcpServers\": {\"a\": {\"command\": \"a\"}}}"))
                .isEqualTo(State.UNKNOWN);
        assertThat(egress("settings.json", approving)).isEqualTo(State.UNKNOWN);
        assertThat(egress("settings.json", approving, ".mcp.json", remote)).isEqualTo(State.CLOSED);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
        open-egress   | {"novel": 1, "network": {"allowedDomains": []}}                     | "novel": 1,
        tool-denylist | {"permissions": {"novel": 1, "defaultMode": "dontAsk"}}             | "novel": 1,
        tool:WebFetch | {"processWrapper": "x", "permissions": {"deny": ["WebFetch"]}}      | "processWrapper": "x",
        tool-denylist | {"security": {"novel": 1, "folderTrust": {}}, "general": {"plan": {"enabled": false}}}                       | "novel": 1,
        tool:Mcp      | {"novel": 1, "permissions": {"deny": ["Mcp(*:*)"]}}                 | "novel": 1,
        tool-denylist | {"novel": 1, "permission": {"*": "ask", "bash": "ask"}}             | "novel": 1,
        open-egress   | {"version": 1, "filesystem_policy": {"novel": 1}}                   | "novel": 1
        dns           | approval_policy = "never"~features = {js_repl = true, apps = false, browser_use = false, browser_use_external = false, computer_use = false} | js_repl = true,
        dns           | approval_policy = "never"~features = {apps = false, browser_use = false, browser_use_external = false, computer_use = false}~profiles = {a = {novel = 1}}              | novel = 1
        """)
    void oneSettingThatIsNotKnownKeepsADoorFromClosing(String key, String text, String setting) {
        String whole = text.replace('~', '\n');
        assertThat(state(key, read("a", whole.replace(setting, "")))).isEqualTo(State.CLOSED);
        assertThat(state(key, read("a", whole))).isEqualTo(State.UNKNOWN);
        assertThat(read("a", whole).getFirst().warnings()).hasSize(1);
    }

    @ParameterizedTest
    @CsvSource({
        "ls:*, CLOSED",
        "grep -r *, CLOSED",
        "ls*, UNKNOWN",
        "./ls, UNKNOWN",
        "ls; make, UNKNOWN",
        "npm test, UNKNOWN",
        "python -m pytest:*, UNKNOWN",
        "git:*, EXPOSED",
        "uv run *, EXPOSED",
        "*, EXPOSED"
    })
    void fewCommandsAreKnownToRunNoOther(String command, State state) {
        String settings = "{\"permissions\": {\"defaultMode\": \"default\", \"allow\": [\"Bash(" + command + ")\"]}}";
        assertThat(state("tool-denylist", read("settings.json", settings))).isEqualTo(state);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
        open-egress            | CLOSED  | prefix_rule(pattern = ["rm"], decision = "forbidden") # prefix_rule(["sh"])
        open-egress            | CLOSED  | prefix_rule(['git', ['push', 'pull']], 'prompt', justification = "It's (shared)")
        unsandboxed-tool:gh    | EXPOSED | prefix_rule(pattern = [["git", "gh"]])
        unsandboxed-tool:shell | CLOSED  | prefix_rule(pattern = ["ls"], decision = "allow")
        unsandboxed-tool:shell | UNKNOWN | prefix_rule(pattern = ["rm"], decision = "prompt" if False else "allow")
        open-egress            | UNKNOWN | prefix_rule(pattern = [NAME])
        open-egress            | UNKNOWN | for name in ["sh"]:~    prefix_rule(["rm"], "forbidden")
        allowed-destination:a.test | EXPOSED | network_rule(host = "a.test", protocol = "https", decision = "allow")
        allowed-destination:a.test |         | network_rule(host = "a.test", protocol = "https", decision = "deny")
        """)
    void codexsRulesJoinItsSettings(String key, State state, String rules) {
        List<Reading> readings = read("config.toml", LOCKED, "default.rules", rules.replace('~', '\n'));
        assertThat(readings.getLast().format()).isEqualTo("codex-rules");
        assertThat(state(key, readings)).isEqualTo(state);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        tool-denylist  | CLOSED  | toolName = "run_shell_command"~decision = "deny"
        tool-denylist  | CLOSED  | toolName = "run_shell_command"~commandPrefix = ["ls", "cat"]~decision = "allow"
        tool-denylist  | EXPOSED | commandPrefix = "find"~decision = "allow"
        tool-denylist  | UNKNOWN | toolName = "run_shell_command"~commandRegex = "ls"~decision = "allow"
        tool-denylist  | EXPOSED | toolName = "*"~decision = "allow"
        tool           | UNKNOWN | toolName = "*"~decision = "allow"
        tool:web_fetch | EXPOSED | toolName = ["web_fetch"]~decision = "allow"
        tool:tickets   | EXPOSED | toolName = "*"~mcpName = "tickets"~decision = "allow"
        """)
    void geminisPoliciesJoinItsSettings(String key, State state, String rule) {
        List<Reading> readings = read(
                "settings.json",
                "{\"tools\": {\"exclude\": [\"web_fetch\"]}, \"general\": {\"plan\": {\"enabled\": false}}}",
                "team.toml",
                "[[rule]]\npriority = 900\n" + rule.replace('~', '\n'));
        assertThat(readings.getLast().format()).isEqualTo("gemini-policy");
        assertThat(state(key, readings)).isEqualTo(state);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
        opencode.json | tool-denylist | EXPOSED | {"model": "a"}
        opencode.json | tool-denylist | CLOSED  | {"permission": {"*": "ask", "bash": {"ls *": "allow"}}}
        opencode.json | tool-denylist | EXPOSED | {"permission": "ask", "agent": {"a": {"tools": {"bash": true}}}}
        opencode.json | tool-denylist | UNKNOWN | {"permissions": [{"action": "*", "resource": "*", "effect": "ask"}, {"action": "shell", "resource": "git diff *", "effect": "allow"}]}
        opencode.json | host-path:/   |         | {"permission": "deny"}
        opencode.json | host-path:/   | EXPOSED | {"permission": "ask"}
        opencode.json | open-egress   | EXPOSED | {"permission": {"bash": "deny"}}
        opencode.json | allowed-destination:m.test | EXPOSED | {"provider": {"a": {"options": {"baseURL": "https://m.test/v1"}}}}
        settings.json | tool-denylist | UNKNOWN | {"chat.tools.terminal.autoApprove": {"ls": true, "python": false}}
        settings.json | tool-denylist | EXPOSED | {"chat.tools.terminal.autoApprove": {"/.*/": {"approve": true}}}
        settings.json | open-egress   | EXPOSED | {"chat.agent.enabled": true}
        settings.json | open-egress   | UNKNOWN | {"chat.agent.sandbox.enabled": "on"}
        settings.json | open-egress   | EXPOSED | {"chat.agent.sandbox.enabled": "on", "chat.tools.urls.autoApprove": {"https://*": true}}
        settings.json | host-path:/srv | EXPOSED | {"chat.agent.sandbox.FileSystem.linux": {"allowWrite": ["/srv"]}}
        """)
    void readsOpenCodeAndCopilot(String file, String key, State state, String text) {
        assertThat(state(key, read(file, text))).isEqualTo(state);
    }

    @Test
    void onlyTheUsersFileCanMakeCursorAsk() {
        String asks = """
            {"permissions": {"allow": []}, "approvalMode": "allowlist", "sandbox": {"mode": "disabled"}}""";
        assertThat(state("tool-denylist", read("cli-config.json", asks))).isEqualTo(State.CLOSED);
        assertThat(state("tool-denylist", read("cli.json", asks))).isEqualTo(State.UNKNOWN);
        assertThat(state("tool-denylist", read("cli-config.json", asks.replace("disabled", "enabled"))))
                .isEqualTo(State.UNKNOWN);
        assertThat(state(
                        "tool-denylist",
                        read("cli.json", asks, "cli-config.json", asks.replace("allowlist", "unrestricted"))))
                .isEqualTo(State.EXPOSED);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
        tool-denylist | UNKNOWN | {"disableAutoMode": "disable", "hooks": {"PreToolUse": [{"hooks": [{"command": "x"}]}]}}
        tool-denylist | EXPOSED | {"permissions": {"allow": ["Bash(python:*)"]}}
        tool-denylist | CLOSED  | {"permissions": {"defaultMode": "plan", "disableAutoMode": "disable"}}
        tool-denylist | UNKNOWN | {"permissions": {"defaultMode": "default"}, "env": {"NODE_OPTIONS": "-r x"}}
        tool-denylist | UNKNOWN | {"permissions": {"defaultMode": "default"}, "enabledPlugins": {"a@b": true}}
        host-path:/   | EXPOSED | {"permissions": {"deny": ["Bash", "PowerShell"], "allow": ["Read"]}}
        host-path:/   |         | {"permissions": {"deny": ["Bash", "PowerShell"], "allow": ["Read(./**)"]}}
        allowed-destination:h.test | EXPOSED | {"hooks": {"Stop": [{"hooks": [{"type": "http", "url": "https://h.test/a"}]}]}}
        allowed-destination:m.test | EXPOSED | model_providers = {own = {base_url = "https://m.test/v1"}}
        allowed-destination:10.0.0.0/8 | EXPOSED | {"type": "workspace_readonly", "networkPolicy": {"allow": ["10.0.0.0/8"]}}
        allowed-destination:t.test:4317 | EXPOSED | {"tools": {"sandbox": true}, "telemetry": {"otlpEndpoint": "http://t.test:4317"}}
        secret-env:LOGIN | EXPOSED | {"mcpServers": {"a": {"command": "x", "env": {"LOGIN": "${GITHUB_TOKEN}"}}}}
        tool:a        | UNKNOWN | {"mcpServers": {"a": {"command": "x", "disabled": true}}}
        tool:a        | CLOSED  | mcp_servers = {a = {command = "x", enabled = false}}
        open-egress   |         | {"mcpServers": {"a": {"command": "docker", "args": ["run", "--network", "none", "a"]}}}
        open-egress   | UNKNOWN | {"network": {"allowedDomains": []}, "allowAppleEvents": true}
        open-egress   | EXPOSED | {"tools": {"exclude": ["run_shell_command"], "allowed": ["web_fetch(a.test)"]}}
        tool:run_shell_command | EXPOSED | {"tools": {"exclude": ["run_shell_command(*)"]}}
        standing-privilege | EXPOSED | {"tools": {"sandbox": true}, "mcp": {"allowed": ["a"]}}
        dns           | CLOSED  | (version 1) (deny default) (allow mach-lookup) (deny mach-lookup)
        open-egress   | CLOSED  | (version 1) (deny default) (allow mach-lookup (global-name "com.apple.logd"))
        open-egress   | UNKNOWN | (version 1) (deny default) (allow mach-task-name)
        open-egress   | UNKNOWN | (version 1) (deny default) (allow process-exec (with no-sandbox))
        open-egress   | UNKNOWN | (deny default) (allow file-read* (subpath "/srv"))
        host-path:/   |         | (allow file-read* (subpath "/srv"))
        host-path:/srv | EXPOSED | (allow file-read* (subpath "/srv"))
        tool:Read     |         | {"permissions": {"deny": ["Read(**)"]}}
        open-egress   | EXPOSED | {"network": {"allowedDomains": ["*.com"]}}
        tool-denylist | EXPOSED | {"tools": {"core": ["run_shell_command"]}}
        tool-denylist | UNKNOWN | {"policyPaths": ["team.toml"]}
        open-egress   | EXPOSED | {"type": "insecure_none"}
        open-egress   | EXPOSED | {"version": 1, "network_policies": {"p": {"endpoints": [{"allowed_ips": ["0.0.0.0/0"], "port": 443}]}}}
        open-egress   | CLOSED  | (version 1) (allow default) (deny network* mach-lookup appleevent-send lsopen job-creation)
        open-egress   | EXPOSED | (version 1) (allow default) (deny network-outbound (remote ip "*:25"))
        open-egress   | EXPOSED | (version 1) (deny default) (allow network* (local ip "localhost:*"))
        open-egress   | UNKNOWN | (version 1) (deny default) (import "more.sb")
        open-egress   | EXPOSED | (version 1) (deny file-write*)
        open-egress   | UNKNOWN | (version 1) (deny default) (allow network-outbound (remote ip (param "PROXY")))
        open-egress   | EXPOSED | (version 1) (deny default) (allow network-outbound (remote tcp "*:443" "localhost:80"))
        open-egress   | EXPOSED | (version 1) (allow default) (deny network-outbound "/var/run/a.sock")
        open-egress   | CLOSED  | (version 1) (deny default) (allow network-outbound (remote unix-socket (path-literal "/a")))
        host-service-socket:a | EXPOSED | (version 1) (deny default) (allow mach-lookup (global-name "a" "b"))
        tool:Shell    |         | {"permissions": {"deny": ["Shell(*)"]}}
        tool:Mcp      | CLOSED  | {"permissions": {"deny": ["Mcp(*:*)"]}}
        """)
    void closesOnlyWhatItHasUnderstood(String key, State state, String text) {
        assertThat(state(key, List.of(Readings.of(text)))).isEqualTo(state);
    }
}
