package app.metes.ui.overview;

import static org.assertj.core.api.Assertions.assertThat;

import app.metes.Slow;
import app.metes.model.catalogue.Protection;
import app.metes.model.record.Frame;
import app.metes.model.record.Source;
import app.metes.ui.SiteFixture;
import app.metes.ui.form.SmallEngagement;
import app.metes.ui.workspace.ScreenId;
import app.metes.workbench.next.Stage;
import java.io.IOException;
import java.nio.file.Path;
import java.time.LocalDate;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import org.junit.jupiter.api.Test;

class OverviewScreenTest extends SiteFixture {
    @Test
    void theFirstObstacleLeadsToTheCrossedCase() throws IOException {
        openSite();
        assertThat(this.<Label>find("#conclusion").getText()).isEqualTo("Not supported");
        assertThat(shows("Threat model: Missing")).isTrue();

        click(assessment().obstacles().getFirst().text());
        assertThat(textIn("#title")).isEqualTo("Read the cache");

        menu("Back");
        assertThat(shows("The four inputs")).isTrue();
    }

    @Test
    void anEmptyEngagementSaysWhatIsClaimedAndGivesNoVerdicts() {
        openWith();
        assertThat(shows(Protection.FILES.says())).isTrue();
        assertThat(shows(Protection.TASKS.says())).isFalse();
        assertThat(shows(".argument")).isFalse();

        click("Change what is claimed");
        click(Protection.TASKS.says());
        go(ScreenId.OVERVIEW);
        assertThat(shows(Protection.TASKS.says())).isTrue();
        assertThat(snapshot().frame().amendments()).isEmpty();
    }

    @Slow
    @Test
    void aBundleOfRelease2SaysThatItIsShownByLaterRules() {
        Path released = Path.of("src/test/resources/format-2");
        open(released.resolve("assessment.pdf"));
        assertThat(shownText()).contains("The decision to make");

        open(released.resolve("bundle.zip"));
        assertThat(shownText()).contains("Signed as inconclusive, and shown by today's rules.");
        go(ScreenId.OVERVIEW);
        assertThat(shows(".protection")).isTrue();
    }

    @Test
    void anInconclusiveResultOffersTheOwnersWaysOn() throws IOException {
        openWith();
        importText("inspect.json", Source.HOST, SmallEngagement.INSPECT);
        go(ScreenId.OVERVIEW);
        push("Narrow the claim");
        fill("Chosen by", "Platform owner");
        fill("Until", "03/04/2027");
        push("Record");
        assertThat(shownText()).contains("could be March or April");

        fill("Until", "2027-04-03");
        push("Record");
        assertThat(snapshot().frame().wayOn())
                .isEqualTo(
                        new Frame.WayOn(Frame.Choice.NARROW_CLAIM, "Platform owner", null, LocalDate.of(2027, 4, 3)));
        assertThat(shows("#surface-table")).isTrue();
    }

    @Slow
    @Test
    void theMainButtonMovesOnAndRemembersWhatWasWritten() throws IOException {
        openWith();
        files.willChoose(folder.resolve("kit"));
        click("Write the collect-only kit…");
        assertThat(folder.resolve("kit/run.sh")).exists();
        Path file = fromFx(() -> workspace().engagement().path());
        act(() -> window.documents().close());
        open(file);
        assertThat(this.<Button>find("#next-step").getText()).isEqualTo("Import evidence…");

        importText("inspect.json", Source.HOST, SmallEngagement.INSPECT);
        go(ScreenId.OVERVIEW);
        assertThat(this.<Button>find("#next-step").getText()).isEqualTo("Start from a pattern…");
        for (int skipped = 0; skipped < Stage.values().length && shows("Skip this step"); skipped++) {
            click("Skip this step");
        }
        assertThat(this.<Button>find("#next-step").getText()).isEqualTo("Sign…");
        click("Go back to the skipped steps");
        assertThat(this.<Button>find("#next-step").getText()).isEqualTo("Start from a pattern…");
    }
}
