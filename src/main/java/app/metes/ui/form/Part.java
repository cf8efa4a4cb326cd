package app.metes.ui.form;

import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A slot inside another slot. */
record Part<V, W>(
        Slot<V> whole, Function<@Nullable V, @Nullable W> read, BiFunction<@Nullable V, @Nullable W, @Nullable V> write)
        implements Slot<W> {
    @Override
    public @Nullable W get() {
        return read.apply(whole.get());
    }

    @Override
    public void set(String what, @Nullable W value) {
        whole.set(what, write.apply(whole.get(), value));
    }

    @Override
    public boolean isDraft() {
        return whole.isDraft();
    }

    @Override
    public Optional<String> address() {
        return whole.address();
    }
}
