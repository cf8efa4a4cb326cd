package app.metes.ui.map;

import static org.assertj.core.api.Assertions.assertThat;

import app.metes.model.assessment.InterfaceVerdict;
import app.metes.report.map.BoundaryMap;
import app.metes.ui.SiteFixture;
import app.metes.ui.workspace.ScreenId;
import java.io.IOException;
import javafx.scene.control.Button;
import org.junit.jupiter.api.Test;

class MapScreenTest extends SiteFixture {
    @Test
    void clickingAnInterfaceExplainsItAndOffersToMapIt() throws IOException {
        openSite();
        go(ScreenId.MAP);
        InterfaceVerdict cache = verdictOn("host-path:/cache");
        clickOnMap(cache);
        assertThat(shownText()).contains(cache.why().rule(), "1 selected");
        assertThat(shows("Permit…")).as("a permit does not answer a crossing").isFalse();

        clickOnMap(verdictOn("host-path:/keys"));
        assertThat(this.<Button>find("Permit…").isDisabled()).isFalse();
    }

    private void clickOnMap(InterfaceVerdict door) {
        click(BoundaryMap.layout(assessment(), null, 800).targets().stream()
                .filter(target -> target.interfaces().contains(door.key()))
                .findFirst()
                .orElseThrow()
                .description());
    }
}
