package app.metes.ui;

import static org.assertj.core.api.Assertions.assertThat;

import app.metes.model.Progress;
import app.metes.model.Records;
import app.metes.model.assessment.Conclusion;
import app.metes.model.record.Edit;
import app.metes.model.record.Frame;
import app.metes.ui.workspace.HeadStart;
import app.metes.ui.workspace.Saving;
import app.metes.workbench.Engagement;
import app.metes.workbench.Lies;
import app.metes.workbench.assess.Recall;
import app.metes.workbench.sample.BuildSamples;
import app.metes.workbench.sample.SampleEngagement;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** The window shows the last run's results in its first frame, and lets nothing rest on them until it has checked them. */
class CheckingBehindTest extends WindowFixture {
    private final List<Object> firstSeen = new ArrayList<>();
    private Path file;
    private boolean worked;

    @BeforeEach
    void buildASample() {
        file = folder.resolve("worker.metes");
        new BuildSamples().build(SampleEngagement.CODING_WORKER, file, Progress.NONE);
    }

    @Test
    void whatWasAskedForDuringTheCheckIsDoneAfterIt() {
        open(file);
        String title = snapshot().frame().title();
        Conclusion conclusion = assessment().conclusion();
        act(window.documents()::close);

        openAndActAtOnce();

        assertThat(firstSeen).containsExactly(title, conclusion, Saving.CHECKING);
        assertThat(workspace().engagement().snapshot().frame().claim()).isEqualTo("An early claim.");
        assertThat(worked).isTrue();
        assertThat(fromFx(() -> workspace().savingProperty().get())).isEqualTo(Saving.SAVED);
        assertThat(fromFx(() -> services.noticeProperty().get())).isNull();
    }

    @Test
    void falseResultsAreReplacedAndWhatRestedOnThemIsRefused() {
        Lies.plantIn(file);

        openAndActAtOnce();

        assertThat(firstSeen).containsExactly(Lies.TITLE, Conclusion.SUPPORTED_WITHIN_SCOPE, Saving.CHECKING);
        assertThat(snapshot().frame().title()).isNotEqualTo(Lies.TITLE);
        assertThat(snapshot().frame().claim()).isNotEqualTo("An early claim.");
        assertThat(snapshot()).isEqualTo(workspace().engagement().snapshot());
        assertThat(assessment().conclusion()).isNotEqualTo(Conclusion.SUPPORTED_WITHIN_SCOPE);
        assertThat(worked).isFalse();
        assertThat(fromFx(() -> services.noticeProperty().get().text())).contains("Please do it again");

        act(window.documents()::close);
        try (Engagement engagement = Engagement.openToShow(file)) {
            assertThat(new Recall(engagement)
                            .remembered(null)
                            .orElseThrow()
                            .assessment()
                            .conclusion())
                    .isNotEqualTo(Conclusion.SUPPORTED_WITHIN_SCOPE);
        }
    }

    private void openAndActAtOnce() {
        HeadStart begun = HeadStart.open(file);
        act(() -> window.documents().enter(begun.engagement(), begun, workspace -> {
            Frame frame = workspace.snapshot().frame();
            firstSeen.addAll(List.of(
                    frame.title(),
                    workspace.assessment().orElseThrow().conclusion(),
                    workspace.savingProperty().get()));
            workspace.edit("Claim", new Edit.Update(frame, Records.with(frame, Frame::claim, "An early claim.")));
            workspace.run("Signing", _ -> true, done -> worked = done);
        }));
    }
}
