package app.metes.ui.signals;

import static org.assertj.core.api.Assertions.assertThat;

import app.metes.model.Records;
import app.metes.model.fact.Action;
import app.metes.model.fact.Event;
import app.metes.model.record.Reference;
import app.metes.ui.form.LoggedEvent;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.Test;

class TimelineStretchTest {
    @Test
    void aStretchEndsWhereTheBusiestLogWasCutOff() {
        List<LoggedEvent> busy = List.of(event(1, Action.READ), event(2, Action.READ), event(4, Action.READ));
        List<LoggedEvent> quiet = List.of(event(3, Action.TOOL_CALL), event(9, Action.TOOL_CALL));

        TimelineStretch stretch = TimelineStretch.of(List.of(busy, quiet), Instant.EPOCH, 3);

        assertThat(stretch.events())
                .extracting(logged -> logged.at().getEpochSecond())
                .containsExactly(1L, 2L, 3L, 4L);
        assertThat(stretch.next()).isEqualTo(Instant.ofEpochSecond(4));
        assertThat(stretch.nextToolCall()).isEqualTo(Instant.ofEpochSecond(9));
    }

    @Test
    void aBurstAtOneInstantCannotHoldTheTimelineStill() {
        Instant burst = Instant.ofEpochSecond(5);

        assertThat(TimelineStretch.of(List.of(List.of(event(5, Action.READ), event(5, Action.READ))), burst, 2)
                        .next())
                .isAfter(burst);
    }

    private static LoggedEvent event(long second, Action action) {
        Instant at = Instant.ofEpochSecond(second);
        return new LoggedEvent(
                Records.blank(Reference.class),
                at,
                at,
                Records.with(Records.blank(Event.class), Event::action, action));
    }
}
