package app.metes.ui.window;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.Stream;
import javafx.geometry.Point2D;
import javafx.geometry.Rectangle2D;
import org.junit.jupiter.api.Test;

class WindowBoundsTest {
    @Test
    void theTitleBarIsOnASmallScreenWhereverTheWindowWas() {
        Rectangle2D room = new Rectangle2D(0, 28, 1366, 740);

        assertThat(Stream.of(null, new Point2D(-30, -20), new Point2D(900, 500)))
                .allMatch(corner -> room.contains(WindowBounds.fit(room, corner, 1440, 900)));
        assertThat(WindowBounds.fit(room, new Point2D(50, 60), 1000, 600))
                .isEqualTo(new Rectangle2D(50, 60, 1000, 600));
    }
}
