package app.metes.formats.agent;

import static app.metes.formats.Readings.exposed;
import static app.metes.formats.Readings.in;
import static org.assertj.core.api.Assertions.assertThat;

import app.metes.formats.Readings;
import app.metes.model.catalogue.Kind;
import app.metes.model.fact.Reading;
import app.metes.model.fact.Secret;
import app.metes.model.fact.State;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class AgentFormatsTest {
    private static Reading claude(String sandbox) {
        return Readings.of("{\"disableAutoMode\": \"disable\", \"sandbox\": {\"enabled\": true" + sandbox + "}}");
    }

    @Test
    void claudeMayLeaveItsSandboxByDefault() {
        assertThat(exposed(claude(""))).contains("unsandboxed-tool:Bash");
        assertThat(in(State.CLOSED, claude(""))).doesNotContain("open-egress");
        assertThat(in(State.CLOSED, claude(", \"allowUnsandboxedCommands\": false, \"failIfUnavailable\": true")))
                .contains("unsandboxed-tool:Bash", "open-egress");
    }

    @Test
    void excludedCommandsLeaveWhateverElseIsSet() {
        assertThat(exposed(claude(", \"allowUnsandboxedCommands\": false, \"excludedCommands\": [\"docker *\"]")))
                .contains("unsandboxed-tool:docker");
    }

    @Test
    void theSandboxsListsBecomeInterfaces() {
        assertThat(exposed(claude("""
                , "network": {"allowedDomains": ["a.test", "b.test"], "deniedDomains": ["b.test"], "allowUnixSockets": ["/var/run/docker.sock"]},
                "filesystem": {"allowWrite": ["~/.kube"]}""")))
                .contains(
                        "allowed-destination:a.test",
                        "runtime-socket:/var/run/docker.sock",
                        "host-path:~/.kube",
                        "secret-mount:~/.kube")
                .doesNotContain("allowed-destination:b.test");
    }

    @Test
    void claudeInFullAccessModeExposesEverything() {
        Reading reading = Readings.of("""
                {"permissions": {"defaultMode": "bypassPermissions", "deny": ["WebSearch"],
                  "allow": ["WebSearch", "Edit(//srv/**)", "Edit(/src/**)", "WebFetch(domain:a.test)"]},
                 "hooks": {"Stop": [{"hooks": [{"type": "command", "command": "true"}]}]}, "env": {"CI_TOKEN": "hunter2"}}""");
        assertThat(exposed(reading))
                .containsExactlyInAnyOrder(
                        "tool-denylist",
                        "unsandboxed-tool:Bash",
                        "open-egress",
                        "dns",
                        "host-path:/",
                        "tool:Edit",
                        "host-path:/srv",
                        "tool:WebFetch",
                        "allowed-destination:a.test",
                        "host-command:hook Stop",
                        "secret-env:CI_TOKEN");
        assertThat(reading.secrets()).extracting(Secret::value).containsExactly("hunter2");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{\"network\": {\"allowedDomains\": [], \"tunnel\": true}}",
                "{\"disableAutoMode\": \"disable\", \"sandbox\": {\"enabled\": \"perhaps\"}}",
                "sandbox_mode = \"novel\"",
                "[sandbox_workspace_write]\nnetwork_access = \"some\""
            })
    void aSettingNotUnderstoodLeavesItsInterfaceUnknown(String text) {
        Reading reading = Readings.of(text);
        assertThat(in(State.UNKNOWN, reading)).contains("open-egress");
        assertThat(reading.warnings()).isNotEmpty();
    }

    @Test
    void aServersOwnContainerExposesWhatItsCommandAsksFor() {
        Reading reading = Readings.of("""
    {"mcpServers": {"ops": {"command": "/usr/bin/docker",
     "args": ["run", "-i", "-v", "/var/run/docker.sock:/s", "-e", "OPS_TOKEN=hunter2", "ops"]}}}""");
        assertThat(exposed(reading))
                .containsExactlyInAnyOrder("tool:ops", "runtime-socket:/var/run/docker.sock", "secret-env:OPS_TOKEN");
        assertThat(in(State.UNKNOWN, reading)).containsExactly("open-egress", "dns");
        assertThat(reading.secrets()).extracting(Secret::value).containsOnly("hunter2");
    }

    @Test
    void aCodexProfileCanOverrideApprovalAndTheSandbox() {
        String base = "approval_policy = \"untrusted\"\nsandbox_mode = \"read-only\"\n";
        assertThat(in(State.CLOSED, Readings.of(base))).containsExactly("tool-denylist");
        Reading reading = Readings.of(
                base + "[profiles.ci]\napproval_policy = \"never\"\nsandbox_mode = \"danger-full-access\"\n");
        assertThat(exposed(reading)).contains("tool-denylist", "open-egress", "unsandboxed-tool:shell");
        assertThat(reading.observations())
                .filteredOn(seen -> seen.key().equals(Kind.HOST_PATH.key("/")))
                .singleElement()
                .matches(seen -> !seen.readOnly()
                        && seen.place().line() == 5
                        && seen.detail().contains("Profile ci"));
    }

    @Test
    void codexDomainRulesBindOnlyBehindItsProxy() {
        String permissions = """
                default_permissions = "p"
                [permissions.p]
                extends = ":workspace"
                filesystem = {"/data" = "write", "secrets" = "deny"}
                network = {enabled = true, domains = {"a.test" = "allow", "b.test" = "deny"}}
                """;
        assertThat(exposed(Readings.of(permissions))).contains("open-egress", "host-path:/data");
        Reading proxied = Readings.of(permissions + "[features]\nnetwork_proxy = true\n");
        assertThat(exposed(proxied))
                .contains("allowed-destination:a.test")
                .doesNotContain("open-egress", "allowed-destination:b.test");
        assertThat(proxied.secrets()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{\"mcpServers\": %s}",
                "{\"servers\": %s}",
                "{\"mcp\": {\"servers\": %s}}",
                "{\"mcp.servers\": %s}"
            })
    void serversAreFoundUnderEachName(String layout) {
        Reading reading = Readings.of(layout.formatted("""
                {"files": {"command": "npx", "args": ["@modelcontextprotocol/server-filesystem", "/srv"]},
                 "boxed": {"command": "srt", "args": ["serve", "--api-key", "hunter1"], "env": {"A_TOKEN": "${input:a}"}},
                 "far": {"url": "https://u:hunter2@m.test/mcp", "headers": {"Authorization": "Bearer hunter3"}},
                 "off": {"command": "x", "disabled": true}}"""));
        assertThat(exposed(reading))
                .containsExactlyInAnyOrder(
                        "tool:files",
                        "unsandboxed-tool:files",
                        "host-path:/srv",
                        "tool:boxed",
                        "secret-env:A_TOKEN",
                        "secret-env:boxed",
                        "tool:far",
                        "allowed-destination:m.test");
        assertThat(reading.secrets()).extracting(Secret::value).containsExactly("hunter1", "hunter2", "hunter3");
        assertThat(reading.observations().toString()).doesNotContain("hunter");
    }
}
