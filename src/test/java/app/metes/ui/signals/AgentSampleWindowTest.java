package app.metes.ui.signals;

import static org.assertj.core.api.Assertions.assertThat;

import app.metes.Slow;
import app.metes.ui.SiteFixture;
import app.metes.ui.workspace.ScreenId;
import app.metes.workbench.sample.SampleEngagement;
import org.junit.jupiter.api.Test;

@Slow
class AgentSampleWindowTest extends SiteFixture {
    @Test
    void statedCallsAndUnapprovedToolsAreMarked() {
        push(SampleEngagement.CODING_AGENT.title());
        go(ScreenId.SIGNALS);
        click("Timeline");
        assertThat(shownText()).contains("Stated", "The host saw 5 events during this call");
        go(ScreenId.CONTROLS);
        click("Tool approvals");
        assertThat(shownText()).contains("Called, but never approved");
        push("Add WebFetch to the list");
        assertThat(snapshot().policy().tools()).anyMatch(tool -> "WebFetch".equals(tool.name()));
    }
}
