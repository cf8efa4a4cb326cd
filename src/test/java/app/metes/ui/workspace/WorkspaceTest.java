package app.metes.ui.workspace;

import static org.assertj.core.api.Assertions.assertThat;

import app.metes.model.record.Edit;
import app.metes.model.record.Frame;
import app.metes.store.changes.HistoryItem;
import app.metes.ui.SiteFixture;
import app.metes.workbench.Engagement;
import app.metes.workbench.edit.ReadHistory;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class WorkspaceTest extends SiteFixture {
    @Test
    void evidenceReadBeforeTheFirstAssessmentIsStillMasked() throws IOException {
        Engagement engagement = Engagement.open(buildSite());
        List<String> read = new ArrayList<>();
        act(() -> window.documents().enter("", _ -> engagement, workspace -> {
            assertThat(workspace.assessment()).isEmpty();
            workspace.load(_ -> workspace.mask("API_TOKEN=tok-9f8e7d6c5b4a"), read::add);
        }));
        assertThat(read).singleElement().asString().startsWith("API_TOKEN=").doesNotContain("tok-9f8e");
    }

    @Test
    void editsShowAtOnceAndAreWrittenInOrder() {
        openWith();
        act(() -> {
            for (int i = 1; i <= 20; i++) {
                workspace().edit("Title " + i, Edit.set(workspace().snapshot().frame(), Frame::title, "Title " + i));
                assertThat(workspace().title()).isEqualTo("Title " + i);
            }
        });
        assertThat(workspace().engagement().snapshot().frame().title()).isEqualTo("Title 20");
        assertThat(new ReadHistory(workspace().engagement()).run(2))
                .extracting(HistoryItem::summary)
                .containsExactly("Title 20", "Title 19");
    }
}
