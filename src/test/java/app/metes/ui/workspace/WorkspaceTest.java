package app.metes.ui.workspace;

import static org.assertj.core.api.Assertions.assertThat;

import app.metes.model.record.Edit;
import app.metes.model.record.Frame;
import app.metes.store.changes.HistoryItem;
import app.metes.ui.SiteFixture;
import app.metes.workbench.edit.ReadHistory;
import org.junit.jupiter.api.Test;

class WorkspaceTest extends SiteFixture {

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
