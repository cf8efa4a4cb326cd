package app.metes.ui.options;

import static org.assertj.core.api.Assertions.assertThat;

import app.metes.model.record.Option;
import app.metes.ui.form.EditingFixture;
import app.metes.ui.workspace.ScreenId;
import javafx.scene.Node;
import org.junit.jupiter.api.Test;

class OptionsScreenTest extends EditingFixture {
    @Test
    void optionsStandSideBySideAndOneIsRemovedWithoutDisturbingTheOther() {
        openWith();
        go(ScreenId.OPTIONS);

        click("Add the first option");
        fill("Option O1", "One cache for each task");
        click("New option");
        fill("Option O2", "A read-only cache");
        Node first = find("Option O1");
        Node second = find("Option O2");
        assertThat(fromFx(() -> first.localToScene(0, 0).getY()))
                .isEqualTo(fromFx(() -> second.localToScene(0, 0).getY()));

        push("Remove");
        assertThat(snapshot().all(Option.class)).extracting(Option::title).containsExactly("A read-only cache");
    }
}
