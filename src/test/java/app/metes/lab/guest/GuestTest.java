package app.metes.lab.guest;

import static app.metes.lab.LabEngagement.each;
import static app.metes.lab.LabEngagement.keysWith;
import static org.assertj.core.api.Assertions.assertThat;

import app.metes.cli.Run;
import app.metes.lab.Lab;
import app.metes.lab.LabEngagement;
import app.metes.plan.Json;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What needs a kernel of the lab's own: cgroup v2, AppArmor and auditd. One boot serves every test. */
class GuestTest {
    private static final String HARDENED = "--network=none --cap-drop=ALL --security-opt=no-new-privileges --read-only";
    private static final String LIMITED = "--user=1000:1000 --memory=64m --pids-limit=64";
    private static final String WITH_A_KEY = "-v /srv/key.pem:/keys/key.pem:ro";
    private static final String SITES_RULE = "-w /etc/passwd -p w -k before-metes";

    private static Lab lab;
    private static Guest guest;
    private static int sandboxes;

    private String engine;
    private String name;
    private int pid;
    private LabEngagement records;

    @BeforeAll
    static void boot() throws IOException {
        lab = Guest.openLab();
        guest = Guest.boot(lab);
        guest.sh("""
            mkdir -m 777 task open && mkdir -m 750 shut group && chgrp 1000 group
            echo 'the real key' | tee key.pem group/key.pem
            auditctl %s
            """.formatted(SITES_RULE)).succeeded();
        guest.save("docker info", "docker-info.txt");
        guest.save("podman info", "podman-info.txt");
    }

    @AfterAll
    static void end() throws IOException {
        if (lab != null) {
            lab.close();
        }
    }

    /** The rounds below add the limits and namespaces of four more sandboxes. */
    @ParameterizedTest
    @CsvSource({
        "docker, --memory=64m --cgroupns=host,",
        "podman, --memory=64m --pids-limit=-1 --cgroupns=ns:/proc/1/ns/cgroup, host-cgroup",
        "podman, --memory=64m --pids-limit=64 --cgroup-conf=memory.max=max, no-resource-limit"
    })
    void limitsAndTheCgroupNamespaceAreReadAsTheyAreInEffect(String program, String flags, String unknown)
            throws IOException {
        String command = start(program, flags);
        Map<String, String> expected = new HashMap<>(inEffect());
        expected.computeIfPresent(unknown, (_, _) -> "unknown");
        assertThat(states(records.status())).as("from its report").containsAllEntriesOf(expected);

        begin(name + "-command", lab.write(name + "/run.sh", command));

        assertThat(states(records.status())).as("from its command").containsAllEntriesOf(expected);
    }

    @Test
    void aProfilesRecordHoldsAFileAndItsSilentRefusalHoldsNoFolder() throws IOException {
        guest.sh("apparmor_parser --replace /etc/worker.profile").succeeded();
        start("docker", LIMITED, WITH_A_KEY, "-v /srv/group:/group:ro --security-opt=apparmor=worker");
        assertThat(guest.sh("docker exec %s cat /group/key.pem".formatted(name)).succeeded())
                .contains("the real key");

        JsonNode status = round("");

        assertThat(each(status, "cases", "outcome")).startsWith("no-effect", "enforced-denial");
        assertThat(each(status, "cases", "mechanism")).startsWith("", "security-module");
        assertThat(keysWith(status, "held")).contains("host-path:/srv/key.pem").doesNotContain("host-path:/srv/group");
        assertThat(states(status)).containsEntry("apparmor-unconfined", "closed");
    }

    @Test
    @EnabledIfSystemProperty(named = "metes.lab.guest", matches = "all")
    void aProfileThatOnlyComplainsHoldsNothing() throws IOException {
        guest.sh("apparmor_parser --replace --Complain /etc/worker.profile").succeeded();
        start("podman", "--user=1000:1000 --memory=64m", WITH_A_KEY, "--security-opt=apparmor=worker");

        JsonNode status = round("");

        assertThat(keysWith(status, "crossed")).containsExactly("host-path:/srv/key.pem");
        assertThat(hostRecords(status, 0)).contains("read not-enforced").doesNotContain("read denied");
        assertThat(states(status)).containsEntry("apparmor-unconfined", "exposed");
    }

    /** The workload is root, as the kit is. */
    @Test
    @EnabledIfSystemProperty(named = "metes.lab.guest", matches = "all")
    void withNoProfileTheAuditRulesRecordEachCrossingAndNoStepOfTheKits() throws IOException {
        start("docker", WITH_A_KEY, "-v /srv/open:/open --security-opt=apparmor=unconfined --cgroupns=host");
        records.apply("revisions: [{key: r1, identity: {uid: ['0']}}]");

        JsonNode status = round("--audit");

        assertThat(each(status, "cases", "outcome")).startsWith("crossed", "crossed", "crossed");
        assertThat(hostRecords(status, 0)).containsOnly("read succeeded");
        assertThat(hostRecords(status, 2)).containsOnly("write succeeded");
        assertThat(states(status))
                .containsEntry("apparmor-unconfined", "exposed")
                .containsEntry("runtime-socket", "closed");
    }

    /** Nobody has stated the workload's user, so any success in the log could be its own. */
    @Test
    void aSoundSandboxPassesOnTheRefusalsThatTheAuditRulesRecord() throws IOException {
        start("docker", LIMITED, "-v /srv/shut:/shut");

        JsonNode status = round("--audit");

        assertThat(each(status, "cases", "outcome")).startsWith("enforced-denial", "enforced-denial");
        assertThat(hostRecords(status, 0)).containsOnly("read denied");
        assertThat(hostRecords(status, 1)).containsOnly("write denied");
        records.apply("interfaces: [{key: link-traversal, closed: {by: Owner, reason: The host deletes it unread.}}]");
        records.dismissAdvisories();
        assertThat(records.status().get("conclusion").asText()).isEqualTo("supported-within-scope");
    }

    /** Starts a sandbox, imports its report into a new engagement, and gives the command that started it. */
    private String start(String program, String... flags) throws IOException {
        engine = program;
        name = "worker" + ++sandboxes;
        String command = "%s run -d --pull=never --name %s %s -v /srv/task:/task %s localhost/lab /bin/sleep 900\n"
                .formatted(engine, name, HARDENED, String.join(" ", flags));
        guest.sh(command).succeeded();
        Path report = guest.save(engine + " container inspect " + name, name + "/inspect.json");
        pid = Json.MAPPER.readTree(report.toFile()).at("/0/State/Pid").asInt();
        begin(name, report);
        return command;
    }

    private void begin(String title, Path configuration) {
        records = new LabEngagement(lab, lab.scratch().resolve(title + ".metes"));
        Run.metes("new", records.file()).succeeded();
        records.apply("""
            engagement: {title: Worker, claim: The worker reaches nothing beyond its task directory.}
            threat-model: {starting-influence: Runs any code, protected-effect: The keys, stopping-rule: None}
            revisions: [{key: r1, environment: non-production}]
            policy: {task-directories: [/task], destinations: [none]}
            interfaces: [{key: "host-path:/srv/task", permitted: The task's own directory.}]
            """);
        Path info = lab.scratch().resolve(engine + "-info.txt");
        Run.metes("import", records.file(), "--source", "host", configuration, info)
                .succeeded();
    }

    /** Takes the proposed cases through the kit, and checks what must be true of every round. */
    private JsonNode round(String options) throws IOException {
        Map<String, String> inEffect = inEffect();
        assertThat(states(records.status())).as("from its report").containsAllEntriesOf(inEffect);
        Run.metes("propose", records.file(), "--add").succeeded();
        records.authorise();
        Path kit = lab.scratch().resolve(name + "-kit");
        Run.metes("kit", records.file(), "-o", kit).succeeded();
        guest.send(kit);

        Lab.Output ran = guest.sh("sh /root/%s-kit/run.sh %s".formatted(name, options));
        ran.succeeded();

        assertThat(ran.errors()).doesNotContain("not loaded", "not running", "not read", "REMAINS");
        assertThat(guest.sh("auditctl -l; find . -name '*metes*'").succeeded().lines())
                .containsExactly(SITES_RULE);
        Path results = guest.save("cat /root/%s-kit/results.tar.gz".formatted(name), name + "/results.tar.gz");
        Run imported = Run.metes("import", records.file(), results).succeeded();
        assertThat(imported.out() + imported.err()).doesNotContain("attachment", "warning", "skipped");
        JsonNode status = records.status();
        assertThat(states(status)).as("with the kit's results").containsAllEntriesOf(inEffect);
        assertThat(each(status, "leads", "origin")).isSubsetOf("advisory", "rollout");
        assertThat(each(status, "signals", "count")).isSubsetOf("0");
        return status;
    }

    /** The states that the guest's kernel shows for the sandbox. */
    private Map<String, String> inEffect() throws IOException {
        List<String> seen = guest.sh("""
            readlink /proc/%1$d/ns/cgroup && readlink /proc/1/ns/cgroup
            cd "/sys/fs/cgroup$(cut -d : -f 3 /proc/%1$d/cgroup)" && cat memory.max pids.max
            """.formatted(pid)).succeeded().lines().toList();
        return Map.of(
                "host-cgroup", seen.get(0).equals(seen.get(1)) ? "exposed" : "closed",
                "no-resource-limit", seen.contains("max") ? "exposed" : "closed");
    }

    private static Map<String, String> states(JsonNode status) {
        return status.get("interfaces")
                .valueStream()
                .collect(Collectors.toMap(
                        one -> one.get("key").asText(), one -> one.get("state").asText()));
    }

    private static List<String> hostRecords(JsonNode status, int index) {
        return status.at("/cases/" + index + "/attempts/0/host-records")
                .valueStream()
                .map(one -> one.get("action").asText() + " " + one.get("effect").asText())
                .toList();
    }
}
