package app.metes.ui.dependencies;

import static org.assertj.core.api.Assertions.assertThat;

import app.metes.model.assessment.Obstacle;
import app.metes.model.assessment.Subject;
import app.metes.model.record.Section;
import app.metes.ui.form.EditingFixture;
import app.metes.ui.workspace.Destination;
import org.junit.jupiter.api.Test;

class DependenciesScreenTest extends EditingFixture {
    @Test
    void aMaterialDependencyIsAnObstacleUntilItIsResolved() {
        openWith();
        go(Destination.DEPENDENCIES);

        click("New dependency");
        enter("#missing", "The firewall log");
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
