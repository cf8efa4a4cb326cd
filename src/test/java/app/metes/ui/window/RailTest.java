package app.metes.ui.window;

import static org.assertj.core.api.Assertions.assertThat;

import app.metes.model.Key;
import app.metes.model.Records;
import app.metes.model.record.Dependency;
import app.metes.model.record.Edit;
import app.metes.model.record.Finding;
import app.metes.ui.WindowFixture;
import app.metes.ui.workspace.ScreenId;
import javafx.scene.control.Label;
import org.junit.jupiter.api.Test;

class RailTest extends WindowFixture {
    @Test
    void clickingAnEntryShowsItsScreen() {
        openWith(Records.blank(Finding.class, Key.of("N1")));
        go(ScreenId.FINDINGS);
        assertThat(this.<Label>find(".screen-title").getText()).isEqualTo("Findings");
        assertThat(shows("Findings, 1")).isTrue();
    }

    @Test
    void anUnusedScreenStaysOutOfTheWayUntilItIsNeeded() {
        openWith();
        assertThat(shows("#rail-dependencies")).isFalse();
        click("#rail-more");
        assertThat(shows("#rail-dependencies")).isTrue();
        click("#rail-more");

        act(() -> workspace().edit("Add one", new Edit.Add(Records.blank(Dependency.class, Key.of("U1")))));
        assertThat(shows("#rail-dependencies")).isTrue();
        assertThat(shows("#rail-options")).isFalse();
    }
}
