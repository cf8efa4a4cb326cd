package app.metes.ui.start;

import static org.assertj.core.api.Assertions.assertThat;

import app.metes.ui.SiteFixture;
import app.metes.ui.form.SmallEngagement;
import app.metes.ui.workspace.Settings;
import app.metes.workbench.sample.SampleEngagement;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javafx.scene.control.Label;
import org.junit.jupiter.api.Test;

class StartPageTest extends SiteFixture {
    @Test
    void aDroppedConfigurationShowsWhatItExposesAndCanStartAnEngagement() throws IOException {
        Path inspect = write("inspect.json", SmallEngagement.INSPECT);
        act(() -> window.documents().drop(List.of(inspect)));
        assertThat(shownText()).contains("Host path /cache", "API_TOKEN").doesNotContain("tok-9f8e7d6c5b4a");

        push("Start an engagement with it…");
        fill("What is being assessed", "Worker");
        files.willChoose(folder.resolve("worker.metes"));
        push("Create…");
        push("inspect.json: On the host");
        push("Import");
        assertThat(verdictOn("host-path:/cache").readOnly()).isFalse();
    }

    @Test
    void aSampleOpensWithOneClickAndIsThenRecent() {
        click(SampleEngagement.MICROVM_RUNNER.title());
        assertThat(assessment().interfaces()).isNotEmpty();

        menu("Close");
        assertThat(shows("microvm-runner.metes")).isTrue();
    }

    @Test
    void aNewEngagementNeverOverwritesAFile() throws IOException {
        Path taken = write("taken.metes", "precious");
        push("New engagement");
        fill("What is being assessed", "Worker");
        files.willChoose(taken);
        push("Create…");

        assertThat(this.<Label>find(".problem").getText()).contains("taken.metes");
        assertThat(taken).hasContent("precious");
    }

    @Test
    void aRecentFileThatHasGoneCanBeTakenOffTheList() throws IOException {
        openWith();
        menu("Close");
        Files.delete(folder.resolve("test.metes"));
        push("test.metes");
        push("Take it off the list");
        assertThat(Settings.read(folder.resolve("home")).recent()).isEmpty();
    }
}
