package app.metes.cli;

import static org.assertj.core.api.Assertions.assertThat;

import app.metes.formats.log.Logs;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class EvidenceCommandsTest {
    private static final String SECRET = "fictional-4c1d9e77b2";
    private static final String POD = """
        apiVersion: v1
        kind: Pod
        metadata: {name: worker}
        spec:
          hostPID: true
          containers:
            - name: main
              image: example.test/worker
              env: [{name: API_TOKEN, value: %s}]
        """.formatted(SECRET);

    @TempDir
    Path folder;

    @Test
    void inspectGivesTheContractsFieldsAndNoSecret() throws IOException {
        Path pod = Files.writeString(folder.resolve("pod.yaml"), POD);
        Run run = Run.metes("inspect", pod, "--json").succeeded();
        assertThat(run.json().fieldNames())
                .toIterable()
                .contains("format", "records", "skipped", "warnings", "interfaces", "versions");
        assertThat(run.json().get("interfaces"))
                .anyMatch(shown -> shown.get("key").asText().equals("host-pid")
                        && shown.get("state").asText().equals("exposed")
                        && shown.get("at").asText().equals("/spec/hostPID"));
        String readable = Run.metes("inspect", pod).succeeded().out();
        assertThat(readable).contains("Taken from it: Each workload's", "Exposed", "secret-env:API_TOKEN");
        assertThat(readable + run.out()).doesNotContain(SECRET);
    }

    @Test
    void eachKindOfBadFileIsOneMessage() throws IOException {
        Path log = Files.writeString(folder.resolve("audit.log"), Logs.AUDIT);
        assertThat(Run.metes("inspect", Files.createFile(folder.resolve("none")))
                        .refusal())
                .contains("is empty")
                .hasLineCount(1);
        assertThat(Run.metes("inspect", log, "--format", "kubernetes").refusal())
                .contains("looks like auditd")
                .hasLineCount(1);
        Path note = Files.writeString(folder.resolve("note.txt"), "Ask the owner.");
        assertThat(Run.metes("inspect", note, "--format", "falco").refusal())
                .contains("falco -o json_output=true")
                .hasLineCount(1);
        assertThat(Run.metes("inspect", folder.resolve("no/such")).refusal())
                .contains("no such file")
                .hasLineCount(1);
        assertThat(Run.metes("inspect", log, "--zone", "Mars").refusal()).contains("not a time zone");
        assertThat(Run.metes("inspect", log, "--date", "10/3/26").refusal()).contains("2026-03-10");
    }

    @Test
    void aPartlyBadImportCommitsTheRestAndSearchMasksItsSecrets() throws IOException {
        Path file = folder.resolve("a.metes");
        Run.metes("new", file).succeeded();
        Run imported = Run.metes(
                "import",
                file,
                Files.writeString(folder.resolve("pod.yaml"), POD),
                Files.writeString(
                        folder.resolve("build.txt"), "start\n" + "x".repeat(500) + " using " + SECRET + " \007now\n"),
                folder.resolve("missing.log"),
                "--source",
                "host",
                "--clock-offset",
                "-2.5",
                "--json");
        assertThat(imported.refusal()).contains("missing.log");
        assertThat(imported.json().get("evidence").findValuesAsText("format"))
                .containsExactly("kubernetes", "attachment");
        assertThat(Run.metes("search", file, "using").succeeded().out())
                .contains("build.txt, line 2", "using [masked]")
                .doesNotContain("fictional-", "\007");
        JsonNode found =
                Run.metes("search", file, "POD.YAML", "--json").succeeded().json();
        assertThat(found.get("records").findValuesAsText("text")).containsExactly("pod.yaml");
        assertThat(Run.metes("search", file, "4c1d9", "--json").out())
                .contains("pod.yaml")
                .doesNotContain(SECRET);
    }

    @Test
    void anAttachmentComesWithAdviceWhereItsToolHasABetterForm() throws IOException {
        Path described = Files.writeString(folder.resolve("pod.txt"), "Name: worker\nService Account:  default\n");
        assertThat(Run.metes("inspect", described, "--json").succeeded().out())
                .contains("attachment", "kubectl get -o yaml");
    }
}
