package app.metes.ui.widget;

import java.time.Instant;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import javafx.scene.control.Label;
import javafx.scene.layout.Region;

/** Text in the window's few styles. */
public final class Labels {
    private Labels() {}

    /** Wraps, and is never cut short. */
    public static Label body(String text, String... styles) {
        Label label = line(text, styles);
        label.setWrapText(true);
        label.setMinHeight(Region.USE_PREF_SIZE);
        return label;
    }

    /** One line, which ends in an ellipsis where it does not fit. */
    public static Label line(String text, String... styles) {
        Label label = new Label(text);
        label.getStyleClass().addAll(styles);
        return label;
    }

    public static Label muted(String text) {
        return body(text, "muted");
    }

    public static Label heading(String text) {
        return body(text, "heading");
    }

    /** A small title above a group. */
    public static Label caption(String text) {
        return line(text, "caption");
    }

    public static Label code(String text) {
        return body(text, "code");
    }

    /** To the minute, in the user's own zone. */
    public static String time(Instant instant) {
        return DateTimeFormatter.ofPattern("d MMM uuuu, HH:mm", Locale.ENGLISH)
                .format(instant.atZone(ZoneId.systemDefault()));
    }
}
