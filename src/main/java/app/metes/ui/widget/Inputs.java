package app.metes.ui.widget;

import app.metes.model.BadInput;
import java.time.LocalDate;
import java.time.format.DateTimeParseException;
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

    /** Empty where nothing was typed. Only the unambiguous spelling is taken. */
    public static Optional<LocalDate> dateOf(TextInputControl field) {
        try {
            return Optional.ofNullable(textOf(field)).map(LocalDate::parse);
        } catch (DateTimeParseException e) {
            throw new BadInput("\"" + field.getText().strip() + "\" is not a date. Write it as 2026-03-04.", e);
        }
    }
}
