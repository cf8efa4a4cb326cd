package app.metes.ui.signals;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import app.metes.model.Key;
import app.metes.model.record.Citation;
import app.metes.model.record.Finding;
import app.metes.model.record.Review;
import app.metes.ui.form.EditingFixture;
import app.metes.ui.workspace.Destination;
import java.io.IOException;
import org.junit.jupiter.api.Test;

class SignalsScreenTest extends EditingFixture {
    @Test
    void aSignalIsDismissedOrTurnedIntoAFindingAndOneWithNoLogIsNotZero() throws IOException {
        openSmallEngagement();
        go(Destination.SIGNALS);
        assertThat(shows("Tool call off the allow-list: Not observable")).isTrue();
        assertThat(shows("File access outside the task directory: 1 event")).isTrue();

        click("Dismiss…");
        fill("Reason", "An operator's check.");
        push("Dismiss");
        assertThat(snapshot().all(Review.class)).extracting(Review::dismissed).containsExactly("An operator's check.");

        push("Take back");
        push("Turn into a finding");
        assertThat(stored(Finding.class, "N1").cites())
                .extracting(Citation::evidence, Citation::line)
                .containsExactly(tuple("audit.log", 1L));
        assertThat(snapshot().all(Review.class)).extracting(Review::finding).containsExactly(Key.of("N1"));
    }
}
