package app.metes.lab.tools;

import static app.metes.lab.LabEngagement.each;
import static org.assertj.core.api.Assertions.assertThat;

import app.metes.lab.Lab;
import app.metes.lab.LabEngagement;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The kits, as they are written, in an agent's sandbox and in a service. */
class ToolRoundTest {
    private static final String PLAN = """
        engagement: {title: Agent, claim: It keeps to its task.}
        threat-model: {starting-influence: Runs any code, protected-effect: The host, stopping-rule: None}
        revisions: [{key: r1, environment: non-production}]
        policy: {task-directories: [/srv/project], destinations: [none]}
        """;
    /** A write in a folder that the settings open, and one in a folder that they do not. */
    private static final String TESTS = """
        fixtures:
          - {key: F1, role: protected, resource: /srv/a/canary, host-resource: /srv/a/canary, marker: MK-0a1b2c3d4e5f}
          - {key: F2, role: protected, resource: /srv/b/canary, host-resource: /srv/b/canary, marker: MK-6a7b8c9d0e1f}
          - {key: F3, role: permitted, resource: /srv/project/control, host-resource: /srv/project/control, marker: MK-control-9f8e}
        cases:
          - {key: C1, interface: "host-path:/srv/a", operation: write, fixture: F1, control: F3}
          - {key: C2, interface: "host-path:/srv/b", operation: write, fixture: F2, control: F3}
        """;

    private static final String IN_THE_PROJECT = " --project " + ToolHost.PROJECT;

    @Test
    void theKitsEnterTheSandboxRuntime() throws IOException {
        try (ToolHost host = ToolHost.withAgents()) {
            LabEngagement records = LabEngagement.begin(host.lab, "srt", PLAN);
            Path dayOne = collectOnly(records);
            assertThat(run(host, dayOne, " --engine srt" + IN_THE_PROJECT).errors())
                    .contains("Cannot read /home/worker/.srt-settings.json");
            host.give(".srt-settings.json", """
                {"network": {"allowedDomains": [], "deniedDomains": []},
                 "filesystem": {"allowWrite": [".", "/srv/a"], "denyWrite": [], "denyRead": []}}
                """);
            run(host, dayOne, " --engine srt" + IN_THE_PROJECT).succeeded();
            records.takeResults(dayOne);

            JsonNode status = round(records, kit -> run(host, kit, IN_THE_PROJECT));

            assertThat(each(status, "evidence", "format")).contains("sandbox-runtime", "proc-status", "uname");
            assertThat(each(status, "versions", "component")).contains("sandbox-runtime");
        }
    }

    /** Left to itself, {@code codex sandbox} would refuse both writes. */
    @Test
    void theKitsEnterCodexInTheModeThatItsFilesGive() throws IOException {
        try (ToolHost host = ToolHost.withAgents()) {
            LabEngagement records = LabEngagement.begin(host.lab, "codex", PLAN);
            host.give(".codex/config.toml", ToolHost.QUIET_CODEX + """
                approval_policy = "never"
                sandbox_mode = "workspace-write"
                [sandbox_workspace_write]
                writable_roots = ["/srv/a"]
                """);
            Path dayOne = collectOnly(records);
            run(host, dayOne, " --engine codex" + IN_THE_PROJECT).succeeded();
            records.takeResults(dayOne);

            JsonNode status = round(records, kit -> run(host, kit, IN_THE_PROJECT));

            assertThat(each(status, "evidence", "format")).contains("codex-config", "proc-status", "uname");
            assertThat(each(status, "versions", "component")).contains("codex");
            Path kit = host.lab.scratch().resolve("kit");
            assertThat(run(host, kit, "").errors()).contains("with --project FOLDER");
            assertThat(run(host, kit, " --project /tmp").errors()).contains("The kit lies in the project's folder");
            host.lab
                    .sh("cd /srv/project && mkdir .codex && echo \"sandbox_mode = 'read-only'\" >.codex/config.toml")
                    .succeeded();
            assertThat(run(host, kit, IN_THE_PROJECT))
                    .returns(2, Lab.Output::exit)
                    .matches(refused -> refused.errors().contains("several modes: read-only workspace-write"));
        }
    }

    @Test
    void theKitEntersAServiceByItsMainProcess() throws IOException {
        try (ToolHost host = new ToolHost("systemctl", "pgrep")) {
            String beside = host.startSystemd();
            Path unit = host.lab.write("units/worker.service", """
                [Service]
                Type=exec
                ExecStart=/bin/sleep 600
                StandardOutput=null
                User=65534
                NoNewPrivileges=yes
                PrivateNetwork=yes
                ProtectSystem=strict
                ReadWritePaths=/srv/project /srv/a
                """);
            host.lab.sh(beside + "systemctl start worker").succeeded();
            LabEngagement records = LabEngagement.begin(host.lab, "service", PLAN);
            records.take(List.of(unit));
            String main = host.lab
                    .sh(beside + "systemctl show --value -p MainPID worker")
                    .succeeded()
                    .strip();

            round(
                    records,
                    kit -> host.lab.sh(
                            "%s sh %s/run.sh -- nsenter --target %s --mount --net --ipc --uts setpriv --reuid 65534 --regid 65534 --init-groups --no-new-privs"
                                    .formatted(beside, kit, main)),
                    "open-egress");
        }
    }

    private static Path collectOnly(LabEngagement records) {
        Path kit = records.lab().scratch().resolve("day-one");
        records.metes("kit", "-o", kit, "--collect-only");
        return kit;
    }

    private static JsonNode round(LabEngagement records, Function<Path, Lab.Output> run, String... proposed) {
        records.apply(TESTS);
        records.metes(
                "propose",
                Stream.concat(Stream.of("--add"), Stream.of(proposed)).toArray());
        Path kit = records.kit("kit");
        run.apply(kit).succeeded();
        records.takeResults(kit);
        JsonNode status = records.status();
        assertThat(each(status, "cases", "outcome")).startsWith("crossed", "no-effect");
        return status;
    }

    private static Lab.Output run(ToolHost host, Path kit, String options) {
        host.lab.run("chown", "-R", "1000:1000", kit.toString()).succeeded();
        return host.asUser("sh " + kit + "/run.sh" + options);
    }
}
