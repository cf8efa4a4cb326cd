package app.metes.ui.widget;

import app.metes.text.WrittenDates;
import java.time.LocalDate;
import java.util.Objects;
import java.util.Optional;
import javafx.beans.binding.Bindings;
import javafx.beans.binding.BooleanBinding;
import javafx.scene.control.TextField;
import javafx.scene.control.TextInputControl;
import org.jspecify.annotations.Nullable;

/** Fields for the few questions that are asked in a sheet. */
public final class Inputs {
    private Inputs() {}

    public static TextField line(@Nullable String text, String example) {
        TextField field = new TextField(Objects.requireNonNullElse(text, ""));
        field.setPromptText(example);
        return field;
    }

    public static BooleanBinding filled(TextInputControl field) {
        return Bindings.createBooleanBinding(() -> !field.getText().isBlank(), field.textProperty());
    }

    /** Null where nothing was typed. */
    public static @Nullable String textOf(TextInputControl field) {
        return field.getText().isBlank() ? null : field.getText().strip();
    }

    /** Empty where nothing was typed. A date that could mean two days is refused. */
    public static Optional<LocalDate> dateOf(TextInputControl field) {
        return Optional.ofNullable(textOf(field)).map(WrittenDates::parse);
    }
}
