package app.metes.secret;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import app.metes.cli.Run;
import app.metes.seal.Pdfs;
import app.metes.seal.bag.Bag;
import app.metes.seal.bag.BagReader;
import app.metes.seal.pdf.PdfFiles;
import app.metes.workbench.Engagement;
import app.metes.workbench.evidence.ReadEvidence;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.text.PDFTextStripper;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Takes every row of the table through each way by which evidence reaches a reader. */
class EveryShapeTest {
    /** Text round a secret, for which %s stands. Each has a secret of its own, as long as the number says. */
    private static final List<Map.Entry<String, Integer>> EXAMPLES = List.of(
            Map.entry("AKIA%s", 16),
            Map.entry("ASIA%s", 16),
            Map.entry("ghp_%s", 36),
            Map.entry("github_pat_%s", 60),
            Map.entry("glpat-%s", 20),
            Map.entry("xoxb-%s", 40),
            Map.entry("AIza%s", 35),
            Map.entry("npm_%s", 36),
            Map.entry("hf_%s", 34),
            Map.entry("sk-%s", 48),
            Map.entry("sk_live_%s", 24),
            Map.entry("eyJhbGciOiJub25lIn0.eyJzdWIiOiJ4In0.%s", 43),
            Map.entry("Bearer %s", 24),
            Map.entry("redis://:%s@cache.example.test", 16),
            Map.entry("https://%s@errors.example.test/1", 32),
            Map.entry("https://example.test/a?access_token=%s", 20),
            Map.entry("https://example.test/a?v=1&sig=%s", 20),
            Map.entry("https://hooks.slack.com/services/T0/B0/%s", 24),
            Map.entry("https://discord.com/api/webhooks/1/%s", 40),
            Map.entry("https://firm.webhook.office.com/webhookb2/%s", 40),
            Map.entry("-----BEGIN PRIVATE KEY----- %s -----END PRIVATE KEY-----", 64));

    @TempDir
    Path folder;

    @Test
    void noShapeReachesAReader() throws IOException {
        List<String> lines = EXAMPLES.stream()
                .map(example -> example.getKey().formatted(secretOf(example)))
                .toList();
        assertThat(lines).hasSameSizeAs(SecretShapes.SHAPES);
        for (int i = 0; i < lines.size(); i++) {
            assertThat(new SecretShapes().next(lines.get(i)))
                    .extracting(SecretShapes.Found::kind)
                    .containsExactly(SecretShapes.SHAPES.get(i).kind());
            assertThat(String.join(" ", Variables.secretsIn("SETTING", lines.get(i))))
                    .contains(secretOf(EXAMPLES.get(i)));
        }

        Path file = engagementCiting(lines);
        assertHidden(Run.metes("search", file, "seen").succeeded().out());
        try (Engagement engagement = Engagement.open(file)) {
            assertHidden(String.join(
                    "\n",
                    new ReadEvidence(engagement)
                            .lines(engagement.snapshot().evidence().getFirst(), 1, 100)));
        }

        Path key = Files.write(folder.resolve("k.p12"), Pdfs.ASSESSOR.pkcs12(Run.PASSPHRASE.toCharArray()));
        Path bundle = folder.resolve("b.zip");
        assertThat(Run.metes("bundle", file, "--secrets").out()).hasLineCount(lines.size());
        Run.metes("bundle", file, "-o", bundle, "--key", key, "--redact", "notes.txt")
                .succeeded();
        try (BagReader bag = BagReader.open(bundle, null)) {
            byte[] pdf = bag.bytes(Bag.PDF).orElseThrow();
            assertHidden(new String(PdfFiles.assessmentJson(pdf, "It").orElseThrow(), UTF_8));
            try (PDDocument document = Loader.loadPDF(pdf)) {
                assertThat(new PDFTextStripper().getText(document))
                        .contains("seen")
                        .doesNotContain("FICT");
            }
            assertHidden(bag.paths().stream()
                    .filter(path -> !path.equals(Bag.PDF))
                    .map(path -> new String(bag.bytes(path).orElseThrow(), UTF_8))
                    .collect(Collectors.joining()));
        }
    }

    @Test
    void aKeyIsMaskedFromAnyOfItsLines() throws IOException {
        String body = "FICT".repeat(16);
        Path file = folder.resolve("e.metes");
        Run.metes("new", file).succeeded();
        Run.metes(
                        "import",
                        file,
                        Files.writeString(
                                folder.resolve("notes.txt"),
                                "Notes\n-----BEGIN PRIVATE KEY-----\n" + body + "\n" + body
                                        + "\n-----END PRIVATE KEY-----\nseen\n"),
                        "--format",
                        "attachment")
                .succeeded();

        assertThat(Run.metes("search", file, "FICT").out()).hasLineCount(2).doesNotContain("FICT");
        try (Engagement engagement = Engagement.open(file)) {
            assertThat(new ReadEvidence(engagement)
                            .lines(engagement.snapshot().evidence().getFirst(), 4, 9))
                    .containsExactly(Masking.MASK, "-----END PRIVATE KEY-----", "seen");
        }
    }

    private Path engagementCiting(List<String> lines) throws IOException {
        Path file = folder.resolve("e.metes");
        String cites = IntStream.rangeClosed(1, lines.size())
                .mapToObj(line -> "\"notes.txt:" + line + "\"")
                .collect(Collectors.joining(", "));
        Run.metes("new", file).succeeded();
        Run.metes(
                        "import",
                        file,
                        Files.write(
                                folder.resolve("notes.txt"),
                                lines.stream().map(line -> "seen " + line).toList()),
                        "--format",
                        "attachment")
                .succeeded();
        Run.metes(
                        "apply",
                        file,
                        Files.writeString(
                                folder.resolve("plan.yaml"),
                                "findings: [{key: N1, title: Secrets in notes, cites: [" + cites + "]}]"))
                .succeeded();
        return file;
    }

    private static String secretOf(Map.Entry<String, Integer> example) {
        return ("FICT" + EXAMPLES.indexOf(example)).repeat(16).substring(0, example.getValue());
    }

    private static void assertHidden(String text) {
        assertThat(text.split("seen ", -1)).hasSizeGreaterThan(EXAMPLES.size());
        assertThat(text).doesNotContain("FICT");
    }
}
