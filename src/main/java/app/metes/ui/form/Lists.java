package app.metes.ui.form;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Changed copies of a record's lists. */
public final class Lists {
    private Lists() {}

    public static <T> List<T> plus(@Nullable List<T> items, T item) {
        return Stream.concat(items == null ? Stream.empty() : items.stream(), Stream.of(item))
                .toList();
    }

    /** With the item, once. */
    public static <T> List<T> including(@Nullable List<T> items, T item) {
        return items != null && items.contains(item) ? items : plus(items, item);
    }

    public static <T> List<T> without(@Nullable List<T> items, @Nullable T item) {
        return items == null
                ? List.of()
                : items.stream().filter(other -> !other.equals(item)).toList();
    }
}
