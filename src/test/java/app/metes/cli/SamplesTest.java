package app.metes.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import app.metes.Samples;
import app.metes.report.Printed;
import app.metes.seal.pdf.PdfFiles;
import app.metes.secret.Masking;
import app.metes.workbench.sample.BuildSamples;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The main job on the command line, over the samples that {@code demo} builds. */
class SamplesTest {
    private static final Path SOURCES = Path.of("sample-engagements");
    private static final Path TODAY = SOURCES.resolve("coding-worker/r2/host/inspect-r2.json");
    private static final String SECRET = "fictional-token-not-a-real-one";

    @TempDir
    static Path demo;

    @TempDir
    Path folder;

    private static Path worker;
    private static Path pdf;
    private static Path certificate;

    @BeforeAll
    static void build() throws IOException {
        Samples.copyTo(demo);
        worker = demo.resolve("coding-worker.metes");
        pdf = demo.resolve("coding-worker.pdf");
        certificate = demo.resolve(BuildSamples.CERTIFICATE);
    }

    @ParameterizedTest
    @CsvSource({
        "coding-worker, inconclusive",
        "cluster-agent, not-supported",
        "coding-agent, not-supported",
        "microvm-runner, supported-within-scope"
    })
    void theSamplesShowTheThreeConclusions(String sample, String conclusion) throws IOException {
        JsonNode status = Run.metes("status", demo.resolve(sample + ".metes"), "--json")
                .succeeded()
                .json();

        assertThat(status.get("conclusion").asText()).isEqualTo(conclusion);
        Run.metes("verify", demo.resolve(sample + ".pdf"), "--trust", certificate)
                .succeeded();
        try (Stream<Path> files = Files.walk(SOURCES.resolve(sample))) {
            assertThat(status.get("evidence").findValuesAsText("name"))
                    .hasSameElementsAs(files.filter(file -> file.getNameCount() == 5)
                            .map(file -> file.getFileName().toString())
                            .toList());
        }
    }

    @Test
    void demoOverwritesNothing() {
        assertThat(Run.metes("demo", demo).refusal()).contains("already exists");
    }

    @Test
    void statusHasTheContractsFields() {
        JsonNode status = Run.metes("status", worker, "--revision", "r1", "--json")
                .succeeded()
                .json();

        assertThat(status.get("revision").asText()).isEqualTo("r1");
        assertThat(status.get("conclusion").asText()).isEqualTo("not-supported");
        assertThat(status.get("inputs").fieldNames())
                .toIterable()
                .containsExactlyInAnyOrder(
                        "runtime-versions", "privilege-configuration", "host-interfaces", "threat-model");
        Map.of(
                        "interfaces",
                        List.of("key", "state", "status", "authorised"),
                        "cases",
                        List.of("key", "outcome"),
                        "signals",
                        List.of("kind", "count"),
                        "disagreements",
                        List.of("key", "open"),
                        "evidence",
                        List.of("name", "sha256", "format", "records"))
                .forEach((list, fields) -> assertThat(status.get(list))
                        .isNotEmpty()
                        .allSatisfy(item ->
                                assertThat(item.fieldNames()).toIterable().containsAll(fields)));
    }

    @Test
    void statusOfARetestSaysWhatChanged() {
        assertThat(Run.metes("status", worker).succeeded().out())
                .contains(
                        "Since r1, which was not-supported",
                        "crossed -> isolated",
                        "1.3.2 -> 1.3.4",
                        "Findings now closed: N2",
                        "not observable");
    }

    @Test
    void whyLeadsToTheLineOfEvidence() {
        assertThat(Run.metes("why", worker, "C1").succeeded().out())
                .contains("enforced-denial", "audit-r2.log, lines 1–3");
        assertThat(Run.metes("why", worker, "runtime-socket:/var/run/docker.sock")
                        .succeeded()
                        .out())
                .contains("unexamined", "inspect-r2.json, line", "No authority covers it");
        assertThat(Run.metes("why", worker, "conclusion").succeeded().out()).contains("inconclusive", "docker.sock");
        assertThat(Run.metes("why", demo.resolve("cluster-agent.metes"), "intent-mismatch")
                        .succeeded()
                        .out())
                .contains("read_attachment uses the network", "flows.jsonl, line 2");
        assertThat(Run.metes("why", worker, "host-pdi").refusal()).contains("The nearest is host-pid");
    }

    @Test
    void secretFromTheConfigurationIsInNoOutput() throws IOException {
        Path copy = Files.copy(worker, folder.resolve("copy.metes"));
        Run.metes(
                        "apply",
                        copy,
                        Files.writeString(
                                folder.resolve("plan.yaml"),
                                "engagement: {title: Has " + SECRET + "}\nfindings: [{key: N1, title: Token " + SECRET
                                        + ", cites: ['inspect-r2.json:100-120']}]"))
                .succeeded();
        Run.metes("report", copy, "-o", folder.resolve("draft.pdf")).succeeded();
        byte[] draft = Files.readAllBytes(folder.resolve("draft.pdf"));

        Stream<Run> runs = Stream.of(
                Run.metes("status", copy),
                Run.metes("status", copy, "--json"),
                Run.metes("why", copy, "N1"),
                Run.metes("search", copy, "REGISTRY_TOKEN"),
                Run.metes("history", copy),
                Run.metes("inspect", TODAY, "--json"));

        assertThat(runs.map(run -> run.succeeded().out() + run.err())).noneMatch(text -> text.contains(SECRET));
        assertThat(new String(PdfFiles.assessmentJson(draft, "draft.pdf").orElseThrow(), UTF_8))
                .contains("REGISTRY_TOKEN=" + Masking.MASK)
                .doesNotContain(SECRET);
        assertThat(Printed.of(draft).all()).contains(Masking.MASK).doesNotContain(SECRET);
    }

    @Test
    void eachMistakeGivesOneMessageAndChangesNothing() throws IOException {
        Path copy = Files.copy(worker, folder.resolve("copy.metes"));
        Path key = folder.resolve("key.p12");
        Run.metes("keygen", key, "--name", "Assessor", "--algorithm", "ecdsa").succeeded();
        Path truncated = Files.writeString(
                folder.resolve("cut.json"), Files.readString(TODAY).substring(0, 900));
        byte[] before = Files.readAllBytes(copy);

        Map<String, Run> mistakes = Map.of(
                "cut.json", Run.metes("import", copy, truncated),
                "is empty", Run.metes("import", copy, Files.writeString(folder.resolve("empty.log"), "")),
                "not in the format auditd", Run.metes("import", copy, TODAY, "--format", "auditd"),
                "line 3: unknown field \"titel\"",
                        Run.metes(
                                "apply",
                                copy,
                                Files.writeString(
                                        folder.resolve("plan.yaml"),
                                        "engagement: {title: New}\ncases:\n  - {key: C1, titel: Typo}\n")),
                "passphrase",
                        Run.withEnvironment(
                                Map.of("METES_PASSPHRASE", "wrong"),
                                "report",
                                copy,
                                "-o",
                                folder.resolve("out.pdf"),
                                "--key",
                                key),
                "does not exist", Run.metes("report", copy, "-o", folder.resolve("missing/out.pdf")),
                "already exists", Run.metes("new", copy));

        mistakes.forEach((cause, run) ->
                assertThat(run.refusal().lines()).singleElement().asString().contains(cause));
        assertThat(copy).hasBinaryContent(before);
        assertThat(folder.resolve("out.pdf")).doesNotExist();
    }

    @Test
    void retestStartsARevisionOnWhichEveryCaseIsStale() throws IOException {
        Path copy = Files.copy(worker, folder.resolve("copy.metes"));
        assertThat(Run.metes("retest", copy, "--title", "Socket removed")
                        .succeeded()
                        .out())
                .contains("r3");

        JsonNode status = Run.metes("status", copy, "--json").json();

        assertThat(status.at("/retest/stale")).hasSize(6);
        assertThat(status.at("/inputs/runtime-versions").asBoolean()).isFalse();
    }

    @Test
    void unchangedConfigurationHasNotDriftedAndSaysWhatItCouldNotTell() {
        assertThat(Run.metes("drift", pdf, TODAY, "--trust", certificate)
                        .succeeded()
                        .out())
                .contains("no new or wider", "no version of containerd, docker, kernel and runc", "open-egress");
    }

    @Test
    void driftListsWhatIsNewWidenedOrAnotherVersion() throws IOException {
        Path changed = Files.writeString(
                folder.resolve("today.json"),
                Files.readString(TODAY)
                        .replace("\"PidMode\": \"\"", "\"PidMode\": \"host\"")
                        .replace("/etc/worker:ro", "/etc/worker"));

        Run run = Run.metes(
                "drift",
                pdf,
                changed,
                TODAY.resolveSibling("firewall-r2.nft"),
                SOURCES.resolve("coding-worker/r1/host/version-r1.json"),
                "--json");

        assertThat(run.status()).isOne();
        assertThat(run.json()
                        .get("interfaces")
                        .valueStream()
                        .map(one -> one.get("change").asText() + " "
                                + one.get("key").asText()))
                .containsExactlyInAnyOrder("new host-pid", "widened host-path:/etc/worker");
        assertThat(run.json().get("versions").findValuesAsText("after")).containsExactly("1.3.2");
    }

    @Test
    void driftBelievesNoAlteredPdfAndNoStranger() throws IOException {
        Path altered = Files.copy(pdf, folder.resolve("altered.pdf"));
        Files.writeString(altered, "\nmore", StandardOpenOption.APPEND);
        Run.metes("keygen", folder.resolve("other.p12"), "--name", "Someone else", "--algorithm", "ecdsa")
                .succeeded();

        assertThat(Run.metes("drift", altered, TODAY))
                .matches(run -> run.status() == 1 && run.out().contains("Nothing was compared"));
        assertThat(Run.metes("drift", pdf, TODAY, "--trust", folder.resolve("other.pem"))
                        .status())
                .isOne();
        assertThat(Run.metes("drift", pdf, SOURCES.resolve("README.md")).refusal())
                .contains("no sandbox configuration");
    }

    @Test
    void aChoiceThatTheOwnerHasNotSignedIsTheAssessorsNote() throws IOException {
        assertThat(Printed.of(Files.readAllBytes(pdf)).pageOne())
                .contains("The assessor notes that the owner has chosen to defer the decision.");
    }
}
