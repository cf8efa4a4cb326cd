package app.metes.cli;

import static app.metes.cli.Run.metes;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import app.metes.plan.Json;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The commands that look after the file: history, undo, merge, purge, blank and recover. */
class FileCommandsTest {
    private static final String SECRET = "fictional-Zq81-token-77";

    @TempDir
    Path folder;

    private Path file;

    @BeforeEach
    void assess() throws IOException {
        file = folder.resolve("a.metes");
        metes("new", file).succeeded();
        apply(file, """
            engagement: {title: Worker, retain-until: 2999-01-01}
            revisions: [{key: r1}]
            fixtures: [{key: F1, role: protected, resource: /etc/key, marker: MK-0123456789}]
            cases: [{key: C1, title: Read the key, interface: "host-path:/etc", operation: read, fixture: F1}]
            """);
        importInto(file, "probes.jsonl", """
            {"case": "C1", "at": "2026-03-10T10:00:00Z", "result": "allowed", "output": "MK-0123456789"}
            """);
    }

    private void apply(Path engagement, String plan) throws IOException {
        metes("apply", engagement, Files.writeString(folder.resolve("plan.yaml"), plan))
                .succeeded();
    }

    private void importInto(Path engagement, String name, String text) throws IOException {
        metes("import", engagement, Files.writeString(folder.resolve(name), text), "--source", "host")
                .succeeded();
    }

    private void importSecretInto(Path engagement) throws IOException {
        importInto(engagement, "pod.yaml", """
            apiVersion: v1
            kind: Pod
            metadata: {name: worker}
            spec:
              containers: [{name: worker, image: worker, env: [{name: API_TOKEN, value: %s}]}]
            """.formatted(SECRET));
    }

    private JsonNode status() {
        return metes("status", file, "--json").succeeded().json();
    }

    @Test
    void undoAndRedoTakeAnImportOutAndBackAndTheHistorySaysSo() {
        assertThat(metes("redo", file).refusal()).contains("nothing to redo");
        assertThat(metes("undo", file).succeeded().out()).contains("Undid: ", "probes.jsonl");
        assertThat(status().at("/cases/0/outcome").asText()).isEqualTo("not-run");
        metes("redo", file).succeeded();
        assertThat(status().at("/cases/0/outcome").asText()).isEqualTo("crossed");
        assertThat(metes("history", file, "--json", "--limit", 3)
                        .succeeded()
                        .json()
                        .path("changes")
                        .findValuesAsText("kind"))
                .containsExactly("redo", "undo", "edit");
        assertThat(metes("history", file, "C1").succeeded().out()).contains("Added test C1", "title: Read the key");
        assertThat(metes("history", file, "C9").refusal()).contains("C9");
    }

    @Test
    void aMergeReportsItsConflictWithSecretsMaskedAndThenHasNothingToDo() throws IOException {
        Path other = Files.copy(file, folder.resolve("b.metes"));
        apply(file, "cases: [{key: C1, title: Ours}]");
        apply(other, "cases: [{key: C1, title: Theirs with " + SECRET + "}]");
        importSecretInto(other);

        assertThat(metes("merge", file, other, "--dry-run").succeeded().out())
                .contains("Would merge", "Ours", "Theirs with [masked]")
                .doesNotContain(SECRET);
        assertThat(status().path("disagreements")).isEmpty();
        assertThat(metes("merge", file, other).succeeded().out()).contains("2 changes, 1 evidence file");
        assertThat(status().at("/disagreements/0/open").asBoolean()).isTrue();
        assertThat(metes("merge", file, other).succeeded().out()).contains("already holds everything");
        assertThat(metes("history", file, "C1").succeeded().out())
                .contains("[masked]")
                .doesNotContain(SECRET);

        String key = status().at("/disagreements/0/key").asText();
        apply(file, "disagreements: [{key: " + key + ", resolution: {as: settled, by: Owner}}]");
        assertThat(status().at("/disagreements/0/open").asBoolean()).isFalse();
    }

    @Test
    void aPurgeFreezesTheVerdictAndLeavesADeletionRecord() {
        JsonNode before = status();
        Path record = folder.resolve("deletion.txt");
        metes("purge", file, "probes.jsonl", "--dry-run").succeeded();
        assertThat(status()).isEqualTo(before);

        metes("purge", file, "probes.jsonl", "--reason", "Holds personal data", "--record", record)
                .succeeded();

        assertThat(status().path("conclusion").asText()).isEqualTo("not-supported");
        assertThat(status().at("/evidence/0/sha256")).isEqualTo(before.at("/evidence/0/sha256"));
        assertThat(metes("why", file, "C1").succeeded().out()).contains("purged", "Holds personal data");
        assertThat(record)
                .content(UTF_8)
                .contains("probes.jsonl", before.at("/evidence/0/sha256").asText(), "Holds personal data");
        assertThat(metes("undo", file).refusal()).contains("nothing to undo");
        assertThat(metes("import", file, folder.resolve("probes.jsonl")).refusal())
                .contains("purged");
    }

    @Test
    void aPurgeThatIsNotFullyAskedForChangesNothing() {
        JsonNode before = status();
        assertThat(metes("purge", file, "probes.jsonl").refusal()).contains("reason");
        assertThat(metes("purge", file, "probe.jsonl", "--reason", "Why").refusal())
                .contains("has probes.jsonl");
        assertThat(metes("purge", file, "--all", "--reason", "Why").refusal()).contains("2999-01-01", "--early");
        assertThat(metes("purge", file, "probes.jsonl", "--reason", "Why", "--record", folder.resolve("no/record.txt"))
                        .refusal())
                .contains("does not exist");
        assertThat(status()).isEqualTo(before);
    }

    @Test
    void purgingEverythingReachesUndoneImportsAndKeepsAQuotedSecretMasked() throws IOException {
        importSecretInto(file);
        apply(file, "cases: [{key: C1, rationale: It knows " + SECRET + "}]");
        importInto(file, "notes.txt", "Imported by mistake");
        metes("undo", file).succeeded();
        Path record = folder.resolve("deletion.json");

        Run run = metes("purge", file, "--all", "--early", "--reason", "Ended", "--record", record)
                .succeeded();

        assertThat(run.err()).contains("stays masked");
        assertThat(metes("search", file, "It knows").out()).contains("It knows [masked]");
        JsonNode written = Json.MAPPER.readTree(record.toFile());
        assertThat(written.path("evidence").findValuesAsText("name"))
                .containsExactlyInAnyOrder("pod.yaml", "probes.jsonl", "notes.txt");
        assertThat(written.path("evidence-still-held").asInt(-1)).isZero();
    }

    @Test
    void blankTakesItsSecretFromTheEnvironment() throws IOException {
        apply(file, "cases: [{key: C1, rationale: It knows " + SECRET + "}]");
        Map<String, String> environment = Map.of("METES_SECRET", SECRET);
        assertThat(Run.withEnvironment(environment, "blank", file, "--reason", "Pasted")
                        .succeeded()
                        .out())
                .contains("test C1: rationale")
                .doesNotContain(SECRET);
        assertThat(metes("history", file, "C1").succeeded().out()).contains("It knows [blanked]");
        assertThat(Run.withEnvironment(environment, "blank", file, "--reason", "Again")
                        .refusal())
                .contains("No record");
    }

    @Test
    void aDamagedFilePointsToRecoverWhichRebuildsIt() throws IOException {
        JsonNode before = status();
        byte[] bytes = Files.readAllBytes(file);
        Arrays.fill(bytes, 0, 100, (byte) 0);
        Files.write(file, bytes);
        assertThat(metes("status", file).refusal()).contains("metes recover");
        Path recovered = folder.resolve("recovered.metes");
        assertThat(metes("recover", file, "-o", recovered).succeeded().out()).contains("3 changes, 1 evidence file");
        file = recovered;
        assertThat(status()).isEqualTo(before);
    }
}
