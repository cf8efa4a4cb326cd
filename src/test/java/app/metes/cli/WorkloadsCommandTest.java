package app.metes.cli;

import static org.assertj.core.api.Assertions.assertThat;

import app.metes.Slow;
import app.metes.bench.ClusterDump;
import app.metes.bench.ClusterObjects;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.GZIPOutputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WorkloadsCommandTest {
    @TempDir
    Path folder;

    /** Four pods have so many containers that the workloads cannot all be read. */
    private Path cluster(String name, boolean privileged) throws IOException {
        Path dump = folder.resolve(name + ".json.gz");
        try (PrintWriter out =
                new PrintWriter(new GZIPOutputStream(Files.newOutputStream(dump)), false, StandardCharsets.UTF_16)) {
            ClusterDump.JSON.write(
                    out,
                    objects -> ClusterObjects.list(40, 30, object -> {
                        String own = object.at("/metadata/name").asText();
                        if (object.get("kind").asText().equals("Pod") && own.matches("\\w+-1[0-3]-.*")) {
                            for (int i = 0; i < 1000; i++) {
                                object.withArray("/spec/containers").addObject().put("image", "filler".repeat(50));
                            }
                        }
                        if (privileged && object.get("kind").asText().equals("Pod") && own.startsWith("runner-26")) {
                            object.withObject("/spec").put("hostPID", true);
                        }
                        objects.accept(object);
                    }));
        }
        return dump;
    }

    @Test
    @Slow
    void aClusterIsImportedPickedSignedAndCompared() throws IOException {
        Path file = folder.resolve("a.metes");
        Run.metes("new", file).succeeded();
        Run imported = Run.metes("import", file, cluster("cluster", false), "--source", "host")
                .succeeded();
        assertThat(imported.out()).contains("30 workloads");
        assertThat(imported.err()).contains("metes workloads " + file + " --pick");
        JsonNode unpicked = Run.metes("status", file, "--json").json();
        assertThat(unpicked.get("conclusion").asText()).isEqualTo("inconclusive");
        assertThat(unpicked.at("/obstacles/0/code").asText()).isEqualTo("workloads-not-picked");

        assertThat(Run.metes("workloads", file, "--pick", "*").refusal()).contains("Pick fewer");
        assertThat(Run.metes("workloads", file, "--pick", "runer").refusal()).contains("called runer");
        assertThat(Run.metes("workloads", file, "runner-*").out().split("\\s+"))
                .containsExactly("", "team-0/runner-6", "team-0/runner-16", "team-1/runner-26");
        assertThat(Run.metes("workloads", file, "--pick", "-n", "team-1").err()).contains("five of 30 workloads");
        Run.metes("workloads", file, "--drop", "team-1/we*", "worker-29", "search-27")
                .succeeded();
        Run.metes("workloads", file, "--add", "runner-6").succeeded();
        JsonNode picked = Run.metes("status", file, "--json").json();
        assertThat(picked.get("by-workload").findValuesAsText("name"))
                .containsExactly("team-0/runner-6", "team-1/mailer-25", "team-1/runner-26");
        assertThat(picked.get("obstacles").findValuesAsText("code")).doesNotContain("workloads-not-picked");
        assertThat(picked.get("caveats").toString()).contains("and 22 more, which were not assessed");

        Path key = folder.resolve("k.p12");
        Run.metes("keygen", key, "--name", "Assessor", "--algorithm", "ecdsa").succeeded();
        Run.metes("report", file, "-o", folder.resolve("a.pdf"), "--key", key).succeeded();
        Run drift = Run.metes("drift", folder.resolve("a.pdf"), cluster("today", true));
        assertThat(drift.status()).isOne();
        assertThat(drift.out()).contains("host-pid");

        Path bundle = folder.resolve("a.zip");
        Run.metes("bundle", file, "-o", bundle, "--key", key).succeeded();
        try (ZipFile zip = new ZipFile(bundle.toFile())) {
            List<? extends ZipEntry> dumps = zip.stream()
                    .filter(entry -> entry.getName().contains("cluster"))
                    .toList();
            assertThat(dumps).isNotEmpty();
            for (ZipEntry entry : dumps) {
                try (InputStream in = zip.getInputStream(entry)) {
                    // These stand in a workload that is not picked: in its dead templates, and in what was last
                    // applied.
                    String text = new String(in.readAllBytes(), StandardCharsets.ISO_8859_1).replace("\0", "");
                    assertThat(text.contains("DB_PASSWORD")).isTrue();
                    assertThat(List.of(0, 1, 2)).noneMatch(old -> text.contains(ClusterObjects.password(4, old)));
                }
            }
        }
    }
}
