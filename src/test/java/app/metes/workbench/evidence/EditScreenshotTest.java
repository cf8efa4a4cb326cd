package app.metes.workbench.evidence;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import app.metes.model.Progress;
import app.metes.model.Records;
import app.metes.model.record.Citation;
import app.metes.model.record.Evidence;
import app.metes.model.record.Finding;
import app.metes.model.record.Source;
import app.metes.report.print.Images;
import app.metes.workbench.Engagement;
import app.metes.workbench.edit.ApplyPlan;
import app.metes.workbench.evidence.EditScreenshot.Stroke;
import app.metes.workbench.evidence.EditScreenshot.Tool;
import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class EditScreenshotTest {
    @TempDir
    Path folder;

    @Test
    void onlyTheEditedCopyIsCitedAndTheOriginalStays() throws IOException {
        BufferedImage screen = new BufferedImage(60, 40, BufferedImage.TYPE_INT_RGB);
        IntStream.range(0, 60 * 40).forEach(at -> screen.setRGB(at % 60, at / 60, 0x00ff00));
        try (Engagement engagement = Engagement.create(folder.resolve("a.metes"))) {
            Evidence original = new ImportEvidence(engagement)
                    .run(
                            "screen.png",
                            Images.png(screen),
                            ImportEvidence.Request.of(List.of(), null, Source.HOST),
                            Progress.NONE)
                    .items()
                    .getFirst()
                    .evidence();
            new ApplyPlan(engagement)
                    .run(
                            "findings: [{key: N1, cites: [screen.png], closed: {by: Assessor, reason: Seen., cites: [screen.png, other.txt]}}]"
                                    .getBytes(UTF_8),
                            "plan.yaml",
                            "plan.yaml");
            EditScreenshot edit = new EditScreenshot(engagement);

            Evidence copy = edit.run(
                            original,
                            List.of(
                                    new Stroke(Tool.BLACK_OUT, new Rectangle(12, 12, 8, 8)),
                                    new Stroke(Tool.BOX, new Rectangle(10, 10, 30, 20)),
                                    new Stroke(Tool.CROP, new Rectangle(10, 10, 500, 500))),
                            Progress.NONE)
                    .copy();

            BufferedImage edited = edit.read(copy);
            assertThat(List.of(edited.getWidth(), edited.getHeight())).containsExactly(50, 30);
            assertThat(IntStream.of(0, 2, 9, 10).map(at -> edited.getRGB(at, at) & 0xffffff))
                    .containsExactly(0xd1242f, 0, 0, 0x00ff00);
            assertThat(Records.partsOf(engagement.snapshot().all(Finding.class), Citation.class))
                    .extracting(Citation::evidence)
                    .containsExactly("screen-edited.png", "other.txt", "screen-edited.png");
            assertThat(engagement.snapshot().evidence()).containsExactlyInAnyOrder(original, copy);
            assertThat(EditScreenshot.copiesOf(engagement.snapshot(), original)).containsExactly(copy);
            assertThat(copy.sanitised()).contains("screen.png", "cropped", "blacked out");
        }
    }
}
