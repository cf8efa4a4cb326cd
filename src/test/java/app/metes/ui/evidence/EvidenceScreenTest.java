package app.metes.ui.evidence;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import app.metes.Slow;
import app.metes.model.Key;
import app.metes.model.record.Citation;
import app.metes.model.record.Evidence;
import app.metes.model.record.Finding;
import app.metes.model.record.Input;
import app.metes.model.record.Source;
import app.metes.ui.form.EditingFixture;
import app.metes.ui.form.SmallEngagement;
import app.metes.ui.widget.Tone;
import app.metes.ui.workspace.ScreenId;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.Button;
import javafx.scene.image.ImageView;
import javafx.scene.image.WritableImage;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import javafx.scene.input.KeyCode;
import javafx.scene.paint.Color;
import org.junit.jupiter.api.Test;

class EvidenceScreenTest extends EditingFixture {
    @Test
    void eachDroppedFileGetsItsOwnSourceAndABadOneIsNamed() throws IOException {
        openWith();
        go(ScreenId.EVIDENCE);
        files.willChoose(
                Files.writeString(folder.resolve("audit.log"), SmallEngagement.AUDIT),
                Files.writeString(folder.resolve("probes.jsonl"), SmallEngagement.PROBES),
                Files.writeString(folder.resolve("empty.json"), ""));

        click("Choose files…");
        assertThat(this.<Button>find("Import").isDisabled()).isTrue();
        click("All on the host");
        click("probes.jsonl: Inside the sandbox");
        fill("Clock offset", "-2.5");
        click("Import");

        assertThat(shownText()).contains("1 file could not be imported", "empty.json: the file is empty");
        assertThat(snapshot().evidence())
                .extracting(Evidence::name, Evidence::source, Evidence::clockOffset)
                .containsExactlyInAnyOrder(
                        tuple("audit.log", Source.HOST, -2.5), tuple("probes.jsonl", Source.WORKLOAD, -2.5));

        press(KeyCode.ESCAPE);
        push("Select all");
        fill("#owner", "Runtime engineer");
        push("Apply to all of them");

        assertThat(snapshot().evidence())
                .extracting(Evidence::source, Evidence::owner, Evidence::clockOffset)
                .containsExactlyInAnyOrder(
                        tuple(Source.HOST, "Runtime engineer", -2.5), tuple(Source.WORKLOAD, "Runtime engineer", -2.5));
    }

    @Test
    void aReturnedRunKitNeedsNoQuestion() throws IOException {
        Path results = Files.createDirectories(folder.resolve("results"));
        Files.writeString(results.resolve("metes-kit.txt"), "Results of a run kit");
        Files.writeString(Files.createDirectory(results.resolve("host")).resolve("audit.log"), SmallEngagement.AUDIT);
        Files.writeString(
                Files.createDirectory(results.resolve("workload")).resolve("probes.jsonl"), SmallEngagement.PROBES);
        openWith();
        go(ScreenId.EVIDENCE);

        files.willChoose(results);
        push("Import a folder…");

        assertThat(snapshot().evidence())
                .extracting(Evidence::format, Evidence::source)
                .contains(tuple("auditd", Source.HOST), tuple("probe-results", Source.WORKLOAD));
        assertThat(services.noticeProperty().get().tone()).isEqualTo(Tone.GOOD);
    }

    @Slow
    @Test
    void anyLineOfALongFileIsFoundAndCited() throws IOException {
        openPlan("findings: [{key: N1, title: A finding}]");
        importText(
                "build.txt",
                Source.HOST,
                IntStream.rangeClosed(1, 150_000)
                        .mapToObj(n -> "step number " + n + " ended\n")
                        .collect(Collectors.joining()));

        fill("Go to line", "149,000");
        key(find("Go to line"), KeyCode.ENTER);
        assertThat(shownText()).contains("step number 149000 ended").doesNotContain("step number 1 ended");

        fill("Find in this file", "number 77777 ");
        key(find("Find in this file"), KeyCode.ENTER);
        assertThat(shownText()).contains("1 of 1", "Line 77,777");

        act(this.<Node>find(".line-viewer")::requestFocus);
        press(KeyCode.SHIFT, KeyCode.DOWN);
        pick("Cite as contrary…", "N1");
        assertThat(stored(Finding.class, "N1").cites())
                .extracting(Citation::evidence, Citation::line, Citation::endLine, Citation::contrary)
                .containsExactly(tuple("build.txt", 77_777L, 77_778L, true));
    }

    @Test
    void aLongLineIsWrappedUnlessThatIsTurnedOff() throws IOException {
        openWith();
        importText("notes.txt", Source.HOST, "word ".repeat(40) + "END\nsecond line\n");
        assertThat(shownText()).contains("END", "second line");

        push("Wrap long lines");
        assertThat(shownText()).contains("second line").doesNotContain("END");
    }

    @Test
    void aSecretIsMaskedAndProvenanceIsCorrectedInPlace() throws IOException {
        openWith();
        importText("inspect.json", Source.WORKLOAD, SmallEngagement.INSPECT);
        assertThat(shownText()).contains("API_TOKEN=").doesNotContain("tok-9f8e");

        pick("#source", "host");
        enter("#owner", "Runtime engineer");

        assertThat(workspace().engagement().snapshot().evidence())
                .extracting(Evidence::source, Evidence::owner)
                .containsExactly(tuple(Source.HOST, "Runtime engineer"));
        assertThat(assessment().inputs()).containsEntry(Input.HOST_INTERFACES, true);

        push("Purge…");
        fill("Reason", "The retention date has come.");
        push("Remove permanently");
        assertThat(shownText()).contains("The retention date has come.").doesNotContain("API_TOKEN=");
    }

    @Test
    void terminalOutputAndAScreenshotArePasted() {
        openWith();
        go(ScreenId.EVIDENCE);

        paste(Map.of(DataFormat.PLAIN_TEXT, "$ id\nuid=1000(worker)\n"), "id.txt");
        assertThat(shownText()).contains("uid=1000(worker)");

        WritableImage picture = new WritableImage(40, 20);
        picture.getPixelWriter().setColor(3, 4, Color.RED);
        paste(Map.of(DataFormat.IMAGE, picture), "screen");
        Parent shown = find("Picture screen.png");
        assertThat(((ImageView) shown.lookup("ImageView"))
                        .getImage()
                        .getPixelReader()
                        .getColor(3, 4))
                .isEqualTo(Color.RED);

        push("Crop, box or black out…");
        Node canvas = find("#screenshot");
        robot.drag(canvas.localToScreen(1, 1)).dropTo(canvas.localToScreen(30, 30));
        settle();
        push("Save the copy");

        Parent edited = find("Picture screen-edited.png");
        assertThat(((ImageView) edited.lookup("ImageView"))
                        .getImage()
                        .getPixelReader()
                        .getColor(3, 4))
                .isEqualTo(Color.BLACK);
    }

    @Test
    void theColumnsOfAnUnknownLogAreMappedWithAPreview() throws IOException {
        openWith();
        importText(
                "gate.csv",
                Source.HOST,
                "When,Dest,Gate says\n2026-03-10T10:00:00Z,192.0.2.9,turned back\n2026-03-10T10:00:05Z,192.0.2.7,let through\n");

        assertThat(shownText()).contains("Not read", "Metes did not read this file");
        push("Map its columns to read it as a log…");
        pick("#result", "Gate says");
        fill("#denied", "turned back");
        assertThat(shownText()).contains("192.0.2.9, denied");
        push("Read the log");

        assertThat(snapshot().evidence())
                .extracting(Evidence::mapping, Evidence::records)
                .containsExactly(tuple(Key.of("L1"), 2L));
    }

    private void paste(Map<DataFormat, Object> content, String name) {
        act(() -> Clipboard.getSystemClipboard().setContent(content));
        push("Paste…");
        fill("Name", name);
        push("Pasted evidence: Inside the sandbox");
        push("Import");
    }
}
