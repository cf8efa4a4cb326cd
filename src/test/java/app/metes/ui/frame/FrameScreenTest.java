package app.metes.ui.frame;

import static org.assertj.core.api.Assertions.assertThat;

import app.metes.Slow;
import app.metes.model.Key;
import app.metes.model.record.Revision;
import app.metes.model.record.Section;
import app.metes.model.record.Source;
import app.metes.ui.form.EditingFixture;
import app.metes.ui.form.SmallEngagement;
import java.io.IOException;
import org.junit.jupiter.api.Test;

class FrameScreenTest extends EditingFixture {
    @Slow
    @Test
    void aRetestShowsWhatChangedAndWhichCasesAreStale() throws IOException {
        openSmallEngagement();
        show(Section.REVISIONS, "r1");

        push("Start a retest");
        push("Start it with no kit");
        assertThat(stored(Revision.class, "r2").follows()).isEqualTo(Key.of("r1"));
        importText("inspect-r2.json", Source.HOST, SmallEngagement.INSPECT.replace(", \"/cache:/cache\"", ""));
        show(Section.REVISIONS, "r2");

        assertThat(shownText()).contains("What changed since r1", "Host path /cache", "Stale tests, to run again:");
    }

    @Test
    void aContainerIsNotAskedForItsPod() throws IOException {
        openWith();
        importText("inspect.json", Source.HOST, SmallEngagement.INSPECT);
        show(Section.REVISIONS, "r1");
        assertThat(shows("Container id")).isTrue();
        assertThat(shows("Service account")).isFalse();
    }
}
