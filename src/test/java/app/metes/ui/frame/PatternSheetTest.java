package app.metes.ui.frame;

import static org.assertj.core.api.Assertions.assertThat;

import app.metes.model.Records;
import app.metes.model.catalogue.Protection;
import app.metes.model.record.Frame;
import app.metes.model.record.Input;
import app.metes.model.record.Revision;
import app.metes.ui.SiteFixture;
import app.metes.ui.workspace.ScreenId;
import org.junit.jupiter.api.Test;

class PatternSheetTest extends SiteFixture {
    @Test
    void oneSheetFramesTheQuestionAndKeepsWhatWasWritten() {
        openWith(Records.with(Records.blank(Frame.class), Frame::decision, "Whether to renew."));
        go(ScreenId.FRAME);
        click("Start from a pattern…");
        click("A coding agent");
        click("A CI job");
        fill("Owner", "Platform owner");
        click("A copy for testing");
        screenshot("pattern");
        click("Use this pattern");

        Frame frame = snapshot().frame();
        assertThat(frame.claim()).isEqualTo("A build step stays within its own job.");
        assertThat(frame.decision()).isEqualTo("Whether to renew.");
        assertThat(frame.owner()).isEqualTo("Platform owner");
        assertThat(frame.claimed()).contains(Protection.TASKS);
        assertThat(snapshot().firstRevision().environment()).isEqualTo(Revision.Environment.NON_PRODUCTION);
        assertThat(assessment().inputs()).containsEntry(Input.THREAT_MODEL, true);
    }
}
