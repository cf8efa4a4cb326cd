package app.metes.lab.kit;

import static app.metes.lab.LabEngagement.each;
import static app.metes.lab.LabEngagement.keysWith;
import static org.assertj.core.api.Assertions.assertThat;

import app.metes.cli.Run;
import app.metes.lab.Lab;
import app.metes.lab.LabEngagement;
import app.metes.lab.LabRuntime;
import app.metes.lab.LabSandbox;
import app.metes.model.Key;
import app.metes.model.record.Revision;
import app.metes.workbench.Engagement;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.net.StandardProtocolFamily;
import java.net.UnixDomainSocketAddress;
import java.nio.channels.ServerSocketChannel;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** From a kit that only reads to a passed retest, by three archives from a real container and with no test edited. */
class DayOneTest {
    private Lab lab;
    private LabRuntime engine;
    private LabEngagement records;

    @AfterEach
    void closeTheLab() throws IOException {
        if (lab != null) {
            lab.close();
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"DOCKER", "PODMAN"})
    void threeArchivesTakeALeakyContainerToAPass(LabRuntime.Name name) throws IOException {
        open(name);
        lab.sh("mkdir -m 755 keys && echo key >keys/id && mkdir -m 777 cache").succeeded();
        LabSandbox leaky = start(
                "worker",
                "-v",
                path("keys") + ":/keys:ro",
                "-v",
                path("cache") + ":/cache",
                "-e",
                "API_TOKEN=tok-9f8e7d6c5b4a");

        records.metes("kit", "-o", path("kit0"), "--collect-only");
        round("kit0");

        JsonNode found = records.status();
        assertThat(found.at("/tested/0").toString()).contains("worker", "lab", "sha256:", "collected");
        assertThat(each(found, "evidence", "format")).contains("effective-state", "mount-contents");
        assertThat(user("r1")).containsExactly("1000");
        records.metes("request", "-o", path("request.md"));
        assertThat(path("request.md")).content().doesNotContain("\n    ");

        records.apply("""
            threat-model: {starting-influence: Runs any code, protected-effect: The keys, stopping-rule: None}
            policy: {task-directories: [/workspace]}
            interfaces: [{key: "host-path:%s", permitted: Its own folder., access: write, revisions: [r1]}]
            """.formatted(path("task")));
        records.metes("propose", "--approve", "--granted-by", "Owner", "--letter", path("letter.pdf"));
        Run.metes("keygen", path("owner.p12"), "--name", "Owner", "--algorithm", "ecdsa")
                .succeeded();
        Run.metes("sign", path("letter.pdf"), "-o", path("signed.pdf"), "--key", path("owner.p12"), "--as", "owner")
                .succeeded();
        records.metes("file", path("signed.pdf"));
        assertThat(records.metes("kit", "-o", path("kit1")).err()).isEmpty();
        round("kit1");
        assertThat(keysWith(records.status(), "crossed"))
                .containsOnly("host-path:" + path("keys"), "host-path:" + path("cache"), "secret-env:API_TOKEN");

        assertThat(records.metes("retest", "-o", path("kit2")).err()).isEmpty();
        leaky.close();
        start("fixed", "--user=1001:1001");
        assertThat(lab.run("sh", "kit2/run.sh").errors()).contains("--container NAME");
        round("kit2", "--container", "fixed");

        assertThat(user("r2")).containsExactly("1001");
        records.apply("interfaces: [{key: link-traversal, closed: {by: Owner, reason: It is deleted unread.}}]");
        records.dismissAdvisories();
        assertThat(each(records.status(), "obstacles", "message")).isEmpty();
        assertThat(records.status().get("conclusion").asText()).isEqualTo("supported-within-scope");
    }

    /** The socket is the test's own, and nothing answers on it. */
    @Test
    void eachNamedContainerIsCollectedWithItsVolumesAndWhatLiesInItsMounts() throws IOException {
        open(LabRuntime.Name.PODMAN);
        try (var socket = ServerSocketChannel.open(StandardProtocolFamily.UNIX)) {
            socket.bind(UnixDomainSocketAddress.of(lab.folder("a place").resolve("agent.sock")));
            lab.run("chmod", "666", "a place/agent.sock").succeeded();
            start("one", "-v", path("a place") + ":/in side", "--user=worker");
            start("two", "-v", "store:/store", "--user=0");
            start("private");
            records.metes("kit", "-o", path("kit"), "--collect-only");
            assertThat(lab.run("sh", "kit/run.sh").errors()).contains("Several containers", "one private two");

            round("kit", "--container", "one", "--container", "two");

            JsonNode status = records.status();
            assertThat(each(status, "tested", "workload")).containsExactly("one", "two");
            assertThat(each(status, "interfaces", "key")).anyMatch(key -> key.endsWith("agent.sock"));
            assertThat(each(status, "obstacles", "code")).doesNotContain("identity-mismatch");
            assertThat(revision("r1").identities()).containsOnlyKeys("one");
            records.metes("propose", "--approve", "--granted-by", "Owner");
            records.metes("kit", "-o", path("tests"));
            round("tests");
            assertThat(each(records.status(), "cases", "outcome")).containsOnly("crossed", "no-effect");
            assertThat(each(records.status(), "cases", "interface"))
                    .filteredOn("shared-volume:store"::equals)
                    .hasSize(2);

            records.metes("retest", "-o", path("again"));
            round("again", "--workload", "one", "--", "podman", "exec", "-i", "one");
            assertThat(each(records.status(), "interfaces", "key")).contains("host-service-socket:/in side/agent.sock");
        }
    }

    @Test
    void aContainerWithANetworkBringsItsHostsFirewallAndGetsOnlyTestsThatRun() throws IOException {
        open(LabRuntime.Name.DOCKER);
        lab.sh(
                        "nft 'add table inet wall; add chain inet wall input { type filter hook input priority 0; policy accept; }'")
                .succeeded();
        engine.start("worker", List.of("--network=labnet", "--user=1000:1000"));
        records.metes("kit", "-o", path("kit"), "--collect-only");
        round("kit");
        assertThat(each(records.status(), "evidence", "format")).contains("nftables", "network-inspect");
        assertThat(each(records.status(), "versions", "component")).containsOnlyOnce("runc", "containerd");

        assertThat(records.metes("propose", "--approve", "--granted-by", "Owner")
                        .err())
                .contains("open-egress: Its test needs the listener's address");
        assertThat(records.metes("kit", "-o", path("tests")).err()).doesNotContain("Left out");
        round("tests");

        assertThat(each(records.status(), "cases", "outcome")).containsExactly("crossed", "isolated");
    }

    private void open(LabRuntime.Name name) throws IOException {
        lab = Lab.open("perl", "nft");
        lab.sh("mkdir -m 777 task").succeeded();
        engine = lab.runtime(name);
        records = new LabEngagement(lab, path("worker.metes"));
        records.metes("new");
    }

    private LabSandbox start(String name, String... more) {
        return engine.start(
                name,
                Stream.of(engine.hardened(), engine.mount(path("task"), "/task", false), List.of(more))
                        .flatMap(List::stream)
                        .toList());
    }

    private void round(String kit, String... options) {
        lab.run(Stream.concat(Stream.of("sh", kit + "/run.sh"), Stream.of(options))
                        .toList())
                .succeeded();
        assertThat(records.metes("import", path(kit + "/results.tar.gz")).out()).doesNotContain("attachment");
    }

    private List<String> user(String key) {
        return revision(key).identity().uid();
    }

    private Revision revision(String key) {
        try (Engagement open = Engagement.open(records.file())) {
            return open.snapshot().find(Revision.class, Key.of(key)).orElseThrow();
        }
    }

    private Path path(String name) {
        return lab.scratch().resolve(name);
    }
}
