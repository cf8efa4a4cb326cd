package app.metes.ui.findings;

import static org.assertj.core.api.Assertions.assertThat;

import app.metes.cli.Run;
import app.metes.ui.form.EditingFixture;
import app.metes.ui.workspace.ScreenId;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

class HardenFlowTest extends EditingFixture {
    @Test
    void theFixIsShownWithItsPredictionAndEnterSavesIt() throws IOException {
        Path file = folder.resolve("worker.metes");
        Path command = Files.writeString(
                folder.resolve("run.sh"),
                "podman run -d --name worker -v /srv/keys:/keys:ro -v /srv/cache:/cache -e API_TOKEN=fictional-5d0c77e1a9b3 app:1 serve\n");
        Run.metes("new", file).succeeded();
        Run.metes("import", file, command, "--source", "host").succeeded();
        open(file);
        go(ScreenId.FINDINGS);
        screenshot("findings-header");
        click("Write the fix…");
        screenshot("harden");
        assertThat(shownText())
                .contains("The fix for worker", "After the retest, the result will be inconclusive", "API_TOKEN")
                .doesNotContain("fictional-5d0c");

        files.willChoose(folder.resolve("hardened.sh"));
        press(KeyCode.ENTER);
        assertThat(folder.resolve("hardened.sh"))
                .content()
                .contains("podman run", "--network=none")
                .doesNotContain("/srv/keys");
        assertThat(shownText()).contains("Wrote hardened.sh");
    }
}
