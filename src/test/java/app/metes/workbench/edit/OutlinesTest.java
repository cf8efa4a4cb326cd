package app.metes.workbench.edit;

import static org.assertj.core.api.Assertions.assertThat;

import app.metes.model.Records;
import app.metes.model.record.Frame.Chapter;
import app.metes.model.record.Frame.Outline;
import org.junit.jupiter.api.Test;

class OutlinesTest {
    private static final Outline USUAL = Records.blank(Outline.class);

    @Test
    void aChapterMovesOnlyAmongItsOwnKindAndMovingBackLeavesNoTrace() {
        Outline moved = Outlines.moved(USUAL, Chapter.CONCLUSION, -1);

        assertThat(moved.inOrder()).startsWith(Chapter.ACTIONS, Chapter.CONCLUSION, Chapter.FINDINGS);
        assertThat(Outlines.moved(moved, Chapter.CONCLUSION, 1)).isEqualTo(USUAL);
        assertThat(Outlines.moved(USUAL, Chapter.FURTHER_FINDINGS, -1)).isEqualTo(USUAL);
    }

    @Test
    void onlyAnOptionalChapterCanBeLeftOut() {
        assertThat(Outlines.printing(Outlines.printing(USUAL, Chapter.OUTSIDE, false), Chapter.TERMS, false)
                        .leftOut())
                .containsExactly(Chapter.TERMS);
    }
}
