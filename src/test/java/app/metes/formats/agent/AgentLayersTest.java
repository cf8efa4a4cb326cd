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
        {"sandbox": {"enabled": true, "failIfUnavailable": true, "allowUnsandboxedCommands": false, "network": {"allowedDomains": ["a.test"]}}}""";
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
        String locked = "approval_policy = \"never\"\nsandbox_mode = \"read-only\"\n";
        assertThat(egress("managed_config.toml", locked, "config.toml", "sandbox_mode = \"danger-full-access\"\n"))
                .isEqualTo(State.CLOSED);
        assertThat(egress("etc/codex/config.toml", locked, "config.toml", "sandbox_mode = \"danger-full-access\"\n"))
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
        String locked = "approval_policy = \"never\"\nsandbox_mode = \"read-only\"\n";
        String open = "sandbox_mode = \"danger-full-access\"\n";
        assertThat(egress(skippable, locked, lower, open)).isEqualTo(State.EXPOSED);
        assertThat(egress(skippable, open, lower, locked)).isEqualTo(State.EXPOSED);
        assertThat(egress(skippable, locked, lower, locked)).isEqualTo(State.CLOSED);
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
        tool-denylist | UNKNOWN | {"hooks": {"PreToolUse": [{"hooks": [{"command": "x"}]}]}}
        tool-denylist | EXPOSED | {"permissions": {"allow": ["Bash(python:*)"]}}
        tool-denylist | CLOSED  | {"permissions": {"allow": ["Bash(python -m pytest:*)"]}}
        tool:Read     |         | {"permissions": {"deny": ["Read(**)"]}}
        open-egress   | EXPOSED | {"network": {"allowedDomains": ["*.com"]}}
        tool-denylist | EXPOSED | {"tools": {"core": ["run_shell_command"]}}
        tool-denylist | UNKNOWN | {"policyPaths": ["team.toml"]}
        open-egress   | EXPOSED | {"type": "insecure_none"}
        open-egress   | EXPOSED | {"version": 1, "network_policies": {"p": {"endpoints": [{"allowed_ips": ["0.0.0.0/0"], "port": 443}]}}}
        open-egress   | CLOSED  | (version 1) (allow default) (deny network*)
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
