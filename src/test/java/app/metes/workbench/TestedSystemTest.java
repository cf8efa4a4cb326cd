package app.metes.workbench;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import app.metes.model.Progress;
import app.metes.model.assessment.TestedSystem;
import app.metes.model.fact.Trait;
import app.metes.model.record.Source;
import app.metes.workbench.assess.Assess;
import app.metes.workbench.edit.ApplyPlan;
import app.metes.workbench.evidence.ImportEvidence;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TestedSystemTest {
    private static final String ID = "1a".repeat(32);
    private static final String DIGEST = "sha256:" + "2b".repeat(32);
    private static final String INSPECT = """
            [{"Id": "5c1f0a7e9b3d", "Name": "/worker", "Image": "sha256:%s", "State": {"Status": "running"},
              "HostConfig": {"Privileged": false, "NetworkMode": "none"},
              "Config": {"Hostname": "inside", "Image": "example.test/worker:4", "User": "10001", "Env": []}}]
            """.formatted(ID);
    private static final String UNAME = "Linux build-7 6.1.0-18-amd64 #1 SMP x86_64 GNU/Linux\n";

    @TempDir
    Path folder;

    private Engagement engagement;

    @BeforeEach
    void create() {
        engagement = Engagement.create(folder.resolve("site.metes"));
    }

    @AfterEach
    void close() {
        engagement.close();
    }

    @Test
    void theHostsFilesNameTheSystemAndNothingElseDoes() {
        new ApplyPlan(engagement)
                .run("revisions: [{key: r1, versions: {docker: 27.0.0}}]".getBytes(UTF_8), "plan", "plan");
        take("inspect.json", Source.HOST, INSPECT);
        take("uname.txt", Source.WORKLOAD, UNAME.replace("build-7", "inside"));
        take("version.txt", Source.HOST, "Linux version 6.1.0-18-amd64 (builder) #1 SMP\n");
        assertThat(tested())
                .containsExactly(new TestedSystem("worker", null, "example.test/worker:4", "sha256:" + ID, null, null));
        assertThat(tested().getFirst().described()).containsEntry("Host", "not recorded");

        take("uname.txt", Source.HOST, UNAME);
        take(
                "info.txt",
                Source.HOST,
                "Server:\n Containers: 1\n Server Version: 25.0.3\n Kernel Version: 6.1.0-18-amd64\n Name: build-7\n");
        take("witness.jsonl", Source.HOST, """
                {"step": "collect", "from": 1773136800, "until": 1773136805}
                {"step": "cleanup", "from": 1773136900, "until": 1773136905}
                """);
        assertThat(tested())
                .containsExactly(new TestedSystem(
                        "worker",
                        "build-7",
                        "example.test/worker:4",
                        "sha256:" + ID,
                        "Docker 25.0.3",
                        Instant.parse("2026-03-10T10:00:00Z")));
        assertThat(new Assess(engagement).run(null, Progress.NONE).assessment().traits())
                .allMatch(Trait::isConfiguration);

        take("other-uname.txt", Source.HOST, UNAME.replace("build-7", "build-8"));
        assertThat(tested().getFirst().host()).isEqualTo("build-7 or build-8");
    }

    @Test
    void aPodIsOnItsNodeWithADigestForEachImage() {
        take("uname.txt", Source.HOST, UNAME);
        take("pod.yaml", Source.HOST, """
                apiVersion: v1
                kind: Pod
                metadata: {name: agent, namespace: jobs, uid: 7d1c, creationTimestamp: 2026-03-10T09:00:00Z}
                spec:
                  nodeName: node-2
                  containers: [{name: main, image: "agent:1"}, {name: proxy, image: "proxy:2"}]
                status:
                  phase: Running
                  containerStatuses: [{name: proxy, image: "docker.io/library/proxy:2", imageID: "docker.io/library/proxy@%s"}]
                """.formatted(DIGEST));

        assertThat(tested())
                .extracting(TestedSystem::host, TestedSystem::image, TestedSystem::digest)
                .containsExactly(tuple("node-2", "agent:1", null), tuple("node-2", "proxy:2", DIGEST));
    }

    private void take(String name, Source source, String text) {
        new ImportEvidence(engagement)
                .run(name, text.getBytes(UTF_8), ImportEvidence.Request.of(List.of(), null, source), Progress.NONE);
    }

    private List<TestedSystem> tested() {
        return new Assess(engagement).run(null, Progress.NONE).assessment().tested();
    }
}
