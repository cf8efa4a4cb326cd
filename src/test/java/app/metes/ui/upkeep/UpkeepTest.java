package app.metes.ui.upkeep;

import static org.assertj.core.api.Assertions.assertThat;

import app.metes.model.assessment.Conclusion;
import app.metes.model.record.Disagreement;
import app.metes.model.record.Edit;
import app.metes.model.record.Frame;
import app.metes.ui.SiteFixture;
import app.metes.ui.workspace.ScreenId;
import app.metes.workbench.Engagement;
import app.metes.workbench.edit.ApplyPlan;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;

class UpkeepTest extends SiteFixture {
    @Test
    void aMergeIsPreviewedBeforeAnythingChanges() throws IOException {
        Path file = buildSite();
        Path theirs = Files.copy(file, folder.resolve("theirs.metes"));
        try (Engagement other = Engagement.open(theirs)) {
            new ApplyPlan(other)
                    .run(write("theirs.yaml", "engagement: {title: Their title, customer: Their customer}"));
        }
        open(file);
        retitle("Our title");

        act(() -> window.documents().drop(List.of(theirs)));
        assertThat(shownText()).contains("each becomes an open disagreement");
        assertThat(snapshot().frame().customer()).isNull();

        push("Merge");
        assertThat(snapshot().frame().customer()).isEqualTo("Their customer");
        assertThat(snapshot().all(Disagreement.class)).singleElement().matches(Disagreement::open);
    }

    @Test
    void anEditThatMeetsAVanishedFileGoesIntoTheCopy() throws IOException {
        Files.delete(openSite());
        retitle("Typed after the drive went");
        assertThat(shows("File gone")).isTrue();

        menu("Close");
        assertThat(shownText()).contains("Some changes are not saved");
        Path copy = folder.resolve("copy.metes");
        files.willChoose(copy);
        push("Save a copy…");

        assertThat(workspace().engagement().path()).isEqualTo(copy);
        assertThat(workspace().engagement().snapshot().frame().title()).isEqualTo("Typed after the drive went");
        assertThat(snapshot().cases()).hasSize(2);
    }

    @Test
    void anEditThatMeetsAVanishedFileIsWrittenWhenItReturns() throws IOException {
        Path file = openSite();
        Path away = Files.move(file, folder.resolve("away"));
        retitle("Typed meanwhile");
        Files.move(away, file);

        waitFor("Saved");
        assertThat(workspace().engagement().snapshot().frame().title()).isEqualTo("Typed meanwhile");
    }

    @Test
    void aDamagedFileIsRecoveredIntoANewOne() throws IOException {
        Path file = buildSite();
        try (Engagement engagement = Engagement.open(file)) {
            new ApplyPlan(engagement).run(write("more.yaml", "engagement: {customer: A customer}"));
        }
        byte[] bytes = Files.readAllBytes(file);
        Files.write(file, Arrays.copyOf(bytes, bytes.length / 2));
        open(file);
        assertThat(shownText()).contains("site.metes is damaged");

        files.willChoose(folder.resolve("recovered.metes"));
        push("Recover…");
        push("Open it");
        assertThat(snapshot().cases()).hasSize(2);
    }

    @Test
    void purgingEverythingKeepsTheConclusion() throws IOException {
        openSite();
        menu("Purge all evidence…");
        fill("Reason", "The retention date has come.");
        push("Remove permanently");

        assertThat(snapshot().evidence()).hasSize(3).allMatch(item -> item.purged() != null);
        assertThat(assessment().conclusion()).isEqualTo(Conclusion.NOT_SUPPORTED);
    }

    @Test
    void aSecretTypedByMistakeIsBlanked() {
        openWith();
        retitle("Worker hunter2-hunter2");
        menu("Blank a secret typed by mistake…");
        fill("The secret", "hunter2-hunter2");
        push("Find it");
        fill("Reason", "Pasted by mistake.");
        push("Remove permanently");

        go(ScreenId.HISTORY);
        assertThat(shownText()).doesNotContain("hunter2");
    }

    private void retitle(String title) {
        act(() -> workspace()
                .edit("Change the title", Edit.set(workspace().snapshot().frame(), Frame::title, title)));
    }
}
