package app.metes.ui.step;

import static org.assertj.core.api.Assertions.assertThat;

import app.metes.model.assessment.Obstacle;
import app.metes.model.assessment.Subject;
import app.metes.model.record.Section;
import app.metes.ui.form.EditingFixture;
import app.metes.ui.workspace.ScreenId;
import org.junit.jupiter.api.Test;

class StepTest extends EditingFixture {
    @Test
    void aCaseTakenOutOfAUsedAuthorityNeedsAReasonAndItsStepLeadsToThatField() {
        openSmallEngagement();
        Subject authority = new Subject(Section.AUTHORITIES, "A1");
        show(authority.section(), authority.label());
        push("Remove C1 · Read the key");
        assertThat(assessment().obstacles()).extracting(Obstacle::about).contains(authority);

        act(() -> workspace().go(ScreenId.HISTORY));
        act(Step.EXPLAIN_AMENDMENT.command(workspace(), authority).run());
        assertThat(fromFx(() -> stage.getScene().getFocusOwner().getId())).isEqualTo("amendments-0-reason");
        enter("#amendments-0-reason", "Out of time.");

        assertThat(assessment().obstacles()).extracting(Obstacle::about).doesNotContain(authority);
    }
}
