package app.metes.ui.form;

import java.util.Objects;
import java.util.function.Predicate;
import javafx.beans.binding.Bindings;
import javafx.beans.binding.BooleanExpression;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import org.jspecify.annotations.Nullable;

/** A record that is filled in before anything is stored, such as the choices for an import. */
public final class Draft<R> implements Slot<R> {
    private final ObjectProperty<R> value;

    public Draft(R first) {
        value = new SimpleObjectProperty<>(first);
    }

    public ObjectProperty<R> value() {
        return value;
    }

    public BooleanExpression is(Predicate<R> test) {
        return Bindings.createBooleanBinding(() -> test.test(get()), value);
    }

    @Override
    public R get() {
        return value.get();
    }

    @Override
    public void set(String what, @Nullable R changed) {
        value.set(Objects.requireNonNull(changed));
    }

    @Override
    public boolean isDraft() {
        return true;
    }
}
