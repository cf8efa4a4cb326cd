package app.metes.ui.form;

import app.metes.model.record.Keyed;
import app.metes.ui.widget.Mark;
import org.jspecify.annotations.Nullable;

/**
 * One entry of a list.
 *
 * @param label tells it from the others
 * @param detail a second, quieter line
 */
public record Row(
        String label, String title, String detail, @Nullable Mark mark) {
    public static Row of(Keyed entry, @Nullable Mark mark, @Nullable Object... details) {
        return new Row(
                entry.label(),
                RecordWording.title(entry),
                RecordWording.joined(entry.label(), RecordWording.joined(details)),
                mark);
    }
}
