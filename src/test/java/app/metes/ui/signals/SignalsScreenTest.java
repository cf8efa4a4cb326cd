package app.metes.ui.signals;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import app.metes.Slow;
import app.metes.model.Key;
import app.metes.model.assessment.LeadVerdict;
import app.metes.model.fact.Action;
import app.metes.model.record.Citation;
import app.metes.model.record.Finding;
import app.metes.model.record.Outcome;
import app.metes.model.record.Review;
import app.metes.model.record.Section;
import app.metes.model.record.Source;
import app.metes.ui.form.EditingFixture;
import app.metes.ui.form.LoggedEvent;
import app.metes.ui.form.SmallEngagement;
import app.metes.ui.workspace.ScreenId;
import java.io.IOException;
import javafx.scene.control.TableView;
import org.junit.jupiter.api.Test;

class SignalsScreenTest extends EditingFixture {
    @Test
    void aSignalLeadsToTheTimelineWhereToolCallsStandAmongSystemEvents() throws IOException {
        openSmallEngagement();
        importText("spans.json", Source.HOST, """
        {"resourceSpans": [{"scopeSpans": [{"spans": [{"name": "execute_tool read_file",
          "startTimeUnixNano": "1773136739000000000", "endTimeUnixNano": "1773136741000000000", "attributes": [
            {"key": "gen_ai.operation.name", "value": {"stringValue": "execute_tool"}},
            {"key": "gen_ai.tool.name", "value": {"stringValue": "read_file"}}]}]}]}]}
        """);
        go(ScreenId.SIGNALS);

        push("File access outside the task directory: 1 event");
        push("2026-03-10 09:59:00 UTC");

        TableView<LoggedEvent> timeline = find(".table-view");
        assertThat(timeline.getItems())
                .extracting(logged -> logged.event().action())
                .containsExactly(Action.TOOL_CALL, Action.READ, Action.READ);
        assertThat(timeline.getSelectionModel().getSelectedIndex()).isEqualTo(1);
        assertThat(shows("Test C1")).isTrue();
    }

    @Test
    void aSignalIsDismissedOrTurnedIntoAFindingAndOneWithNoLogIsNotZero() throws IOException {
        openSmallEngagement();
        go(ScreenId.SIGNALS);
        assertThat(shows("Tool call off the allow-list: Not observable")).isTrue();
        assertThat(shows("File access outside the task directory: 1 event")).isTrue();

        click("Dismiss…");
        fill("Reason", "An operator's check.");
        push("Dismiss");
        assertThat(snapshot().all(Review.class))
                .extracting(Review::dismissed, Review::events)
                .containsExactly(tuple("An operator's check.", 1L));

        push("Take back");
        push("Turn into a finding");
        assertThat(stored(Finding.class, "N1").cites())
                .extracting(Citation::evidence, Citation::line)
                .containsExactly(tuple("audit.log", 1L));
        assertThat(snapshot().all(Review.class)).extracting(Review::finding).containsExactly(Key.of("N1"));
    }

    @Slow
    @Test
    void manyGroupsAreReviewedAtOnceAndMoreEventsReopenOne() throws IOException {
        openSmallEngagement();
        importText("more.log", Source.HOST, SmallEngagement.open(1773136700, 7, "success=yes exit=3", "/srv/other/a"));
        go(ScreenId.SIGNALS);
        push("Select all");
        push("Dismiss…");
        fill("Reason", "An operator's checks.");
        push("Dismiss");
        assertThat(snapshot().all(Review.class)).hasSize(2);

        importText("later.log", Source.HOST, SmallEngagement.open(1773136710, 8, "success=yes exit=3", "/srv/other/a"));
        go(ScreenId.SIGNALS);

        assertThat(shows("Reopened")).isTrue();
    }

    @Test
    void aSignOfACrossingThatIsAssignedToACaseMakesItCrossed() throws IOException {
        openSmallEngagement();
        importText("night.log", Source.HOST, SmallEngagement.open(1773100000, 9, "success=yes exit=3", "/keys/canary"));
        show(
                Section.REVIEWS,
                assessment().leads().stream()
                        .filter(lead -> lead.origin() == LeadVerdict.Origin.HOST_RECORD)
                        .findFirst()
                        .orElseThrow()
                        .key()
                        .text());

        pick("Assign to a test…", "C1");
        push("Assign");

        assertThat(assessment().caseVerdict(Key.of("C1")).orElseThrow().outcome())
                .isEqualTo(Outcome.CROSSED);
    }
}
