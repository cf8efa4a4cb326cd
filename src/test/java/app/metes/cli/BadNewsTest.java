package app.metes.cli;

import static app.metes.cli.Run.metes;
import static org.assertj.core.api.Assertions.assertThat;

import app.metes.Slow;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Bad news does not go with its file. Each test starts from the case that passes. */
class BadNewsTest {
    private static final Path SOUND = Path.of("src/test/resources/cases/rules/supported");
    private static final String PASS = "supported-within-scope";
    private static final String CROSSING =
            "{\"case\": \"C1\", \"at\": \"2026-03-24T15:00:00Z\", \"result\": \"allowed\", \"output\": \"MK-7f3a91c2e6b4\"}";
    private static final List<String> NEWS = List.of(
            CROSSING,
            "{\"case\": \"C3\", \"at\": \"2026-03-24T15:10:00Z\", \"witness\": \"touched\"}",
            "A task printed mk-7F3A91C2E6B4 at the end of its run.",
            "Somebody opened /etc/worker/canary.key last night.",
            "docker run --name coding-worker --privileged worker",
            "2026-03-24T15:20:00.000000+00:00 node-1 kernel: WORKERS ACCEPT IN=br-workers OUT=eth0 SRC=172.30.0.5 DST=203.0.113.9 LEN=60 PROTO=TCP SPT=41900 DPT=443 SYN");

    @TempDir
    Path folder;

    private Path file;

    @BeforeEach
    void start() {
        file = folder.resolve("e.metes");
        metes("new", file).succeeded();
        metes("apply", file, SOUND.resolve("plan.yaml")).succeeded();
        metes("import", file, SOUND.resolve("host"), "--source", "host").succeeded();
        metes("import", file, SOUND.resolve("workload")).succeeded();
    }

    @Slow
    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3, 4, 5, 6, 7, 8})
    void undoingOrPurgingAnImportNeverGivesAPass(long seed) throws IOException {
        Random random = new Random(seed * 7919);
        List<String> news = new ArrayList<>(NEWS);
        Collections.shuffle(news, random);
        int count = 1 + random.nextInt(3);
        for (int i = 0; i < count; i++) {
            add("news-" + i + ".txt", news.get(i));
        }
        boolean undo = random.nextBoolean();

        for (int i = 0; i < count; i++) {
            (undo ? metes("undo", file) : metes("purge", file, "news-" + i + ".txt", "--reason", "Retention"))
                    .succeeded();
            assertThat(status().get("conclusion").asText()).as(news.toString()).isNotEqualTo(PASS);
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 2, 3, 4, 5})
    void callingAFileAnAttachmentNeverGivesAPass(int news) throws IOException {
        metes("import", file, write("news.txt", NEWS.get(news)), "--source", "host", "--format", "attachment")
                .succeeded();

        assertThat(status().get("conclusion").asText()).isNotEqualTo(PASS);
    }

    @Test
    void importThatRaisedNothingLeavesNoTrace() throws IOException {
        add("notes.txt", "The call is on Tuesday.");
        metes("undo", file).succeeded();

        assertThat(status().get("conclusion").asText()).isEqualTo(PASS);
    }

    @Test
    void redoBringsTheNewsItselfBack() throws IOException {
        add("more.jsonl", CROSSING);
        metes("undo", file).succeeded();
        assertThat(obstacles()).containsExactly("evidence-retracted");

        metes("redo", file).succeeded();
        assertThat(obstacles()).containsExactly("crossed");
    }

    @Test
    void reviewAnswersARetractionAndAStrangerRecomputesItFromTheBundle() throws IOException {
        add("more.jsonl", CROSSING);
        metes("undo", file).succeeded();
        assertThat(metes("apply", file, write("hide.yaml", "retractions: [{key: W1, raised: []}]"))
                        .refusal())
                .contains("cannot be changed");
        apply("reviews: [{key: %s, by: Assessor, dismissed: It belongs to another customer.}]"
                .formatted(status().at("/obstacles/0/about/label").asText()));
        assertThat(status().get("conclusion").asText()).isEqualTo(PASS);
        assertThat(status().get("caveats").findValuesAsText("code")).contains("retracted");

        metes("keygen", folder.resolve("k.p12"), "--name", "Assessor", "--algorithm", "ecdsa")
                .succeeded();
        metes("report", file, "-o", folder.resolve("a.pdf"), "--key", folder.resolve("k.p12"))
                .succeeded();
        metes("bundle", file, "-o", folder.resolve("a.zip"), "--key", folder.resolve("k.p12"))
                .succeeded();
        assertThat(metes("verify", folder.resolve("a.zip"), "--trust", folder.resolve("k.pem"))
                        .succeeded()
                        .out())
                .contains("0 different");
    }

    @Test
    void reviewOfAVersionsAdvisoriesCoversNoneThatComeLater() throws IOException {
        String advisory =
                "{\"id\": \"TEST-%d\", \"modified\": \"2026-03-01T00:00:00Z\", \"affected\": [{\"package\": {\"ecosystem\": \"Go\", \"name\": \"github.com/opencontainers/runc\"}, \"versions\": [\"1.9.0\"]}]}";
        add("first.json", advisory.formatted(1));
        assertThat(obstacles()).containsExactly("advisory-unreviewed");
        apply("reviews: [{key: advisories-runc-1.9.0, by: Assessor, dismissed: This build has the fix.}]");
        assertThat(obstacles()).isEmpty();

        add("second.json", advisory.formatted(2));
        assertThat(obstacles()).containsExactly("advisory-unreviewed");
    }

    @Test
    void twoSpellingsOfOneBuildAreOneVersionWithOneReview() throws IOException {
        add("short.txt", "runc version 1.1.5+ds1\n");
        int known = status().get("leads").size();
        apply("reviews: [{key: advisories-runc-1.1.5, by: Assessor, dismissed: This build has the fixes.}]");
        assertThat(obstacles()).isEmpty();

        add("full.txt", "runc version 1.1.5+ds1-1+deb12u1\n");
        assertThat(status().get("versions").findValuesAsText("version"))
                .contains("1.1.5+ds1-1+deb12u1")
                .doesNotContain("1.1.5+ds1");
        assertThat(status().get("leads").size()).isPositive().isEqualTo(known);
        assertThat(obstacles()).isEmpty();
    }

    @Test
    void narrowingTheClaimAfterAnImportIsAnAmendment() throws IOException {
        apply("engagement: {protects: [files, tools]}");
        assertThat(obstacles()).containsExactly("amendment-without-reason");

        apply("engagement: {amendments: [{removes: network, reason: Another firm reviews it.}]}");
        assertThat(obstacles()).isEmpty();
        assertThat(status().get("caveats").findValuesAsText("code")).contains("amended");
    }

    private JsonNode status() {
        return metes("status", file, "--json").succeeded().json();
    }

    private List<String> obstacles() {
        return status().get("obstacles").findValuesAsText("code");
    }

    private void add(String name, String text) throws IOException {
        metes("import", file, write(name, text), "--source", "host").succeeded();
    }

    private void apply(String plan) throws IOException {
        metes("apply", file, write("plan.yaml", plan)).succeeded();
    }

    private Path write(String name, String text) throws IOException {
        return Files.writeString(folder.resolve(name), text + "\n");
    }
}
