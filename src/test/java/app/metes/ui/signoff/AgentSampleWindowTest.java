package app.metes.ui.signoff;

import static org.assertj.core.api.Assertions.assertThat;

import app.metes.ui.SiteFixture;
import app.metes.ui.workspace.Destination;
import app.metes.workbench.firm.FirmSettings;
import app.metes.workbench.sample.SampleEngagement;
import org.junit.jupiter.api.Test;

class AgentSampleWindowTest extends SiteFixture {
    @Test
    void statedCallsAndUnapprovedToolsAreMarkedAndTheReportIsShaped() {
        push(SampleEngagement.CODING_AGENT.title());
        go(Destination.SIGNALS);
        click("Timeline");
        assertThat(shownText()).contains("Stated", "The host saw 5 events during this call");
        go(Destination.CONTROLS);
        click("Tool approvals");
        assertThat(shownText()).contains("Called, but never approved");
        push("Add WebFetch to the list");
        assertThat(snapshot().policy().tools()).anyMatch(tool -> "WebFetch".equals(tool.name()));
        go(Destination.SIGN_OFF);
        click("Sections");
        push("Routes");
        assertThat(snapshot().frame().outline().leftOut()).hasSize(1);

        menu("Your firm…");
        enter("#name", "A fictional firm");
        enter("#colour", "1d4a73");
        push("Save");
        assertThat(FirmSettings.ofUser().read().colour()).isEqualTo("#1d4a73");
    }
}
