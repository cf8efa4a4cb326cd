package app.metes.ui.widget;

import atlantafx.base.controls.Calendar;
import atlantafx.base.controls.CustomTextField;
import java.text.ParsePosition;
import java.time.DateTimeException;
import java.time.LocalDate;
import java.time.format.DateTimeFormatter;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javafx.event.ActionEvent;
import javafx.scene.Cursor;
import javafx.scene.control.Button;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/** A field for a date or a time. Its button, or Alt+Down, drops a calendar; picking a day keeps a time that was typed. */
public final class DayField extends CustomTextField {
    private static final Pattern DAY = Pattern.compile("\\d{4}-\\d\\d-\\d\\d");

    public DayField() {
        Button open = Layouts.styled(Buttons.icon("Pick a day", Feather.CALENDAR, this::pick), "inline-icon");
        open.setFocusTraversable(false);
        open.setCursor(Cursor.DEFAULT);
        open.visibleProperty().bind(editableProperty());
        setRight(open);
        setPromptText("YYYY-MM-DD");
        addEventFilter(KeyEvent.KEY_PRESSED, key -> {
            if (key.isAltDown() && key.getCode() == KeyCode.DOWN && isEditable()) {
                key.consume();
                pick();
            }
        });
    }

    private void pick() {
        Matcher typed = DAY.matcher(getText());
        String time = typed.lookingAt() ? getText().substring(typed.end()) : "";
        Calendar calendar = new Calendar(shownDay());
        Dropdown popup = new Dropdown(new VBox(calendar));
        calendar.valueProperty().addListener((_, _, day) -> {
            popup.hide();
            requestFocus();
            setText(day + time);
            fireEvent(new ActionEvent());
        });
        popup.showUnder(this, 300, 320);
    }

    private @Nullable LocalDate shownDay() {
        try {
            return LocalDate.from(DateTimeFormatter.ISO_LOCAL_DATE.parse(getText(), new ParsePosition(0)));
        } catch (DateTimeException _) {
            return null;
        }
    }
}
