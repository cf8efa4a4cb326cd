package app.metes.ui.dependencies;

import static org.assertj.core.api.Assertions.assertThat;

import app.metes.model.assessment.Obstacle;
import app.metes.model.assessment.Subject;
import app.metes.model.record.Dependency;
import app.metes.model.record.Section;
import app.metes.ui.form.EditingFixture;
import app.metes.ui.workspace.ScreenId;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

class DependenciesScreenTest extends EditingFixture {
    @Test
    void aMaterialDependencyIsAnObstacleUntilItIsResolved() {
        openWith();
        go(ScreenId.DEPENDENCIES);

        click("New dependency");
        assertThat(fromFx(() -> stage.getScene().getFocusOwner().getId())).isEqualTo("missing");
        robot.write("log");
        press(KeyCode.TAB);
        assertThat(stored(Dependency.class, "U1").missing()).isEqualTo("log");
        assertThat(fromFx(() -> stage.getScene().getFocusOwner().getId())).isEqualTo("prevents");
        click("#material");
        assertThat(assessment().obstacles())
                .extracting(Obstacle::about)
                .contains(new Subject(Section.DEPENDENCIES, "U1"));

        push("Mark as resolved");
        enter("#resolved-reason", "It was supplied.");
        assertThat(assessment().obstacles())
                .extracting(Obstacle::about)
                .doesNotContain(new Subject(Section.DEPENDENCIES, "U1"));
    }
}
