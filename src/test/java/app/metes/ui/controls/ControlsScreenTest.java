package app.metes.ui.controls;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import app.metes.model.record.ControlReview;
import app.metes.model.record.Safeguard;
import app.metes.ui.form.EditingFixture;
import app.metes.ui.workspace.ScreenId;
import org.junit.jupiter.api.Test;

class ControlsScreenTest extends EditingFixture {
    @Test
    void aControlIsRatedAndAnOldApprovalShowsAsOverdue() {
        openWith();
        go(ScreenId.CONTROLS);

        click("Default deny");
        pick("#rating", "partial");
        assertThat(snapshot().all(ControlReview.class))
                .extracting(ControlReview::key, ControlReview::rating, ControlReview::by)
                .containsExactly(tuple(Safeguard.DEFAULT_DENY, ControlReview.Rating.PARTIAL, "Lead assessor"));

        click("Tool approvals");
        fill("Tool to add", "run_tests");
        push("Add the tool");
        enter("#tools-0-approver", "Platform owner");
        enter("#tools-0-reassessBy", "2020-01-01");
        assertThat(shows("Overdue")).isTrue();
    }
}
