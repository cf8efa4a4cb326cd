package app.metes.ui;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import app.metes.Slow;
import app.metes.model.Key;
import app.metes.model.assessment.Status;
import app.metes.model.record.Outcome;
import app.metes.model.record.Section;
import app.metes.ui.form.SmallEngagement;
import app.metes.ui.workspace.ScreenId;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import javafx.scene.control.Label;
import org.junit.jupiter.api.Test;

/** The main job with the real pointer: from no file at all to a PDF that another program finds signed. */
@Slow
class WholePathTest extends SiteFixture {
    @Test
    void fromANewFileToASignedPdf() throws Exception {
        click("New engagement");
        fill("What is being assessed", "Small worker");
        files.willChoose(folder.resolve("worker"));
        click("Create…");
        assertThat(folder.resolve("worker.metes")).exists();

        // A folder's mode holds only against a workload that cannot override it.
        String unprivileged = SmallEngagement.INSPECT.replace(
                "\"SecurityOpt\": null", "\"CapDrop\": [\"ALL\"], \"SecurityOpt\": [\"no-new-privileges\"]");
        drop("On the host", write("inspect.json", unprivileged), write("audit.log", SmallEngagement.AUDIT));
        writeCase();
        authorise();
        drop("Inside the sandbox", write("probes.jsonl", SmallEngagement.PROBES));
        assertThat(assessment().caseVerdict(Key.of("C1")).orElseThrow().outcome())
                .isEqualTo(Outcome.ENFORCED_DENIAL);

        go(ScreenId.SURFACE);
        click("Host path /cache (writable)");
        click("Request a scoped review…");
        fill("Reason", "It lies outside this authority.");
        click("Request");
        click("Note a disagreement");
        enter("#question", "Is the cache meant to be shared?");

        go(ScreenId.SURFACE);
        click("Host path /keys (read-only)");
        assertThat(verdictOn("host-path:/keys").status()).isEqualTo(Status.HELD);
        click("inspect.json, line 3");
        assertThat(this.<Label>find(".screen-title").getText()).isEqualTo("Evidence");

        Path pdf = sign();
        assertThat(output("pdfsig", pdf.toString()))
                .contains("Lead assessor", "Signature is Valid", "Total document signed");
        assertThat(output("pdftotext", pdf.toString(), "-"))
                .contains("Small worker", "Inconclusive", "Is the cache meant to be shared?")
                .doesNotContain("tok-9f8e7d6c5b4a");

        byte[] bytes = Files.readAllBytes(pdf);
        bytes[12] ^= 1;
        Path altered = Files.write(folder.resolve("altered.pdf"), bytes);
        assertThat(output("pdfsig", altered.toString())).contains("Digest Mismatch");
        open(altered);
        assertThat(shows("Altered")).isTrue();
        assertThat(shows("Fix first")).isFalse();
    }

    private void drop(String source, Path... paths) {
        act(() -> window.documents().drop(List.of(paths)));
        Stream.of(paths).forEach(path -> click(path.getFileName() + ": " + source));
        click("Import");
        act(() -> services.noticeProperty().set(null));
    }

    private void writeCase() {
        show(Section.FIXTURES, "");
        click("New fixture");
        enter("#resource", "/keys/canary");
        go(ScreenId.SURFACE);
        click("Host path /keys (read-only)");
        click("Write a test");
        enter("#title", "Read the key");
        pick("#operation", "read");
        pick("#fixture", "F1");
    }

    private void authorise() {
        go(ScreenId.SURFACE);
        click("Host path /keys (read-only)");
        click("Add to an authority…");
        fill("Granted by", "Platform owner");
        click("It also approves the 1 test already written");
        click("Add");
        click("Set its times");
        enter("#from", "2026-03-10T09:00:00Z");
        enter("#until", "2026-03-10T17:00:00Z");
    }

    private Path sign() {
        go(ScreenId.SIGN_OFF);
        click("Sign…");
        fill("Signing key", key("Lead assessor").toString());
        Path pdf = folder.resolve("assessment.pdf");
        fill("Passphrase", "not the passphrase");
        files.willChoose(pdf);
        click("Sign and save…");
        assertThat(this.<Label>find(".problem").getText()).contains("passphrase");
        assertThat(pdf).doesNotExist();

        fill("Passphrase", PASSPHRASE);
        files.willChoose(pdf);
        click("Sign and save…");
        assertThat(shows("Up to date")).isTrue();
        return pdf;
    }

    private static String output(String... command) throws IOException {
        Process process = new ProcessBuilder(command).redirectErrorStream(true).start();
        try (InputStream out = process.getInputStream()) {
            return new String(out.readAllBytes(), UTF_8);
        }
    }
}
