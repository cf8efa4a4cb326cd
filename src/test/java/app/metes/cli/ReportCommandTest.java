package app.metes.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import app.metes.model.BadInput;
import app.metes.model.Digests;
import app.metes.report.Printed;
import app.metes.seal.key.KeyAlgorithm;
import app.metes.seal.key.SealState;
import app.metes.seal.key.SigningKey;
import app.metes.seal.key.Trust;
import app.metes.seal.pdf.PdfFiles;
import app.metes.seal.pdf.PdfVerifier;
import app.metes.store.EngagementFile;
import app.metes.store.FiledReport;
import app.metes.workbench.handover.PreviewPdf;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ReportCommandTest {
    private static final String SECRET = "s3cret-value-8c41d07e";

    @TempDir
    private Path folder;

    private Path file;
    private Path key;

    @BeforeEach
    void engagementWithASecretAndAnOverclaim() throws IOException {
        file = folder.resolve("runner.metes");
        key = Files.write(
                folder.resolve("key.p12"),
                SigningKey.generate("Lead assessor", KeyAlgorithm.ECDSA).pkcs12(Run.PASSPHRASE.toCharArray()));
        Run.metes("new", file).succeeded();
        Run.metes("apply", file, Files.writeString(folder.resolve("plan.yaml"), """
            engagement: {title: Runner, claim: Escape is impossible.}
            revisions: [{key: r1}]
            findings: [{key: N1, title: A token is passed in, detail: Its value is %s., cites: [{evidence: inspect.json, line: 2}]}]
            """.formatted(SECRET)))
                .succeeded();
        Run.metes("import", file, "--source", "host", Files.writeString(folder.resolve("inspect.json"), """
            [{"Id": "4f1c2a", "Name": "/runner", "State": {"Status": "running"},
              "Config": {"Image": "runner", "Env": ["API_TOKEN=%s"]},
              "HostConfig": {"Privileged": false, "NetworkMode": "none", "Binds": ["/var/run/docker.sock:/var/run/docker.sock"]}}]
            """.formatted(
                                SECRET)))
                .succeeded();
    }

    @Test
    void aSignedReportIsWarnedOfMaskedAndIntact() throws IOException {
        Path out = folder.resolve("runner.pdf");

        Run run = Run.metes("report", file, "-o", out, "--key", key, "--paper", "letter")
                .succeeded();

        assertThat(run.err()).contains("Overclaimed:", "impossible", "Missing:");
        assertThat(run.out()).contains("signed by Lead assessor", "inconclusive");
        byte[] pdf = Files.readAllBytes(out);
        assertThat(PdfVerifier.verify(pdf, Trust.NOBODY).state()).isEqualTo(SealState.UNTRUSTED);
        assertThat(Printed.of(pdf).all())
                .contains("/var/run/docker.sock", "API_TOKEN=[masked]")
                .doesNotContain(SECRET, "Draft");
        assertThat(new String(PdfFiles.assessmentJson(pdf, "report").orElseThrow(), UTF_8))
                .doesNotContain(SECRET);
        try (EngagementFile engagement = EngagementFile.open(file, "tester")) {
            assertThat(engagement.reports().list())
                    .extracting(FiledReport::sha256)
                    .containsExactly(Digests.hex(pdf));
        }
    }

    @Test
    void aDraftIsMarkedAndCanBePreviewed() throws IOException {
        Path out = folder.resolve("draft.pdf");

        Run.metes("report", file, "-o", out).succeeded();

        Printed printed = Printed.of(Files.readAllBytes(out));
        assertThat(printed.pageOne()).contains("Draft, not signed");
        try (PreviewPdf preview = new PreviewPdf(Files.readAllBytes(out), "draft.pdf")) {
            PreviewPdf.Page page = preview.page(0, 1);
            assertThat(preview.pageCount()).isEqualTo(printed.pages().size());
            assertThat(List.of(page.width(), page.height())).containsExactly(595, 841);
            assertThat(page.argb()).contains(0xffffffff, 0xfff3f5f7);
        }
        assertThatThrownBy(() -> new PreviewPdf(new byte[9], "notes.pdf"))
                .isInstanceOf(BadInput.class)
                .hasMessageContaining("notes.pdf is not a PDF");
    }

    @Test
    void aRefusalChangesNothing() throws IOException {
        Path out = folder.resolve("runner.pdf");
        byte[] engagement = Files.readAllBytes(file);
        byte[] signingKey = Files.readAllBytes(key);

        assertThat(Run.withEnvironment(Map.of("METES_PASSPHRASE", "wrong"), "report", file, "-o", out, "--key", key)
                        .refusal())
                .contains("passphrase")
                .hasLineCount(1);
        assertThat(Run.metes("report", file, "-o", folder.resolve("absent/r.pdf"), "--key", key)
                        .refusal())
                .contains("does not exist")
                .hasLineCount(1);
        assertThat(Run.metes("report", file, "-o", key, "--key", key).refusal()).contains("the signing key");
        assertThat(Run.metes("report", file, "-o", out, "--revision", "r9").refusal())
                .contains("no revision r9");
        assertThat(Run.metes("export", file, "--format", "csv", "-o", file).refusal())
                .contains("never overwritten");

        assertThat(out).doesNotExist();
        assertThat(file).hasBinaryContent(engagement);
        assertThat(key).hasBinaryContent(signingKey);
    }

    @ParameterizedTest
    @ValueSource(strings = {"csv", "sarif", "json", "plan", "docx"})
    void everyExportIsMasked(String format) throws IOException {
        Path out = folder.resolve("export." + format);

        Run.metes("export", file, "--format", format, "-o", out).succeeded();

        assertThat(format.equals("docx") ? wordText(out) : Files.readString(out))
                .contains("A token is passed in", "masked")
                .doesNotContain(SECRET);
    }

    @Test
    void theExportedPlanGivesANewFileTheSameRecords() {
        Path plan = folder.resolve("exported.yaml");
        Path copy = folder.resolve("copy.metes");
        Path again = folder.resolve("again.yaml");

        Run.metes("export", file, "--format", "plan", "-o", plan).succeeded();
        Run.metes("new", copy).succeeded();
        Run.metes("apply", copy, plan).succeeded();
        Run.metes("import", copy, "--source", "host", folder.resolve("inspect.json"))
                .succeeded();
        Run.metes("export", copy, "--format", "plan", "-o", again).succeeded();

        assertThat(again).hasSameBinaryContentAs(plan);
    }

    private static String wordText(Path docx) throws IOException {
        try (ZipFile zip = new ZipFile(docx.toFile())) {
            return new String(
                    zip.getInputStream(zip.getEntry("word/document.xml")).readAllBytes(), UTF_8);
        }
    }
}
