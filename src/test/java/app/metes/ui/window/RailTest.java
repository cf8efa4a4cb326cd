package app.metes.ui.window;

import static org.assertj.core.api.Assertions.assertThat;

import app.metes.model.Key;
import app.metes.model.Records;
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
}
