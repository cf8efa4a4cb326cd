package app.metes.ui.form;

import app.metes.model.record.Keyed;
import app.metes.ui.widget.Mark;
import app.metes.ui.widget.Tone;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One entry of a list.
 *
 * @param label tells it from the others
 * @param detail a second, quieter line
 */
public record Row(
        String label, String title, String detail, @Nullable Mark mark) {
    /** By their marks. A row with none is as one that nobody has judged. */
    public static final Comparator<Row> WORST_FIRST =
            Comparator.comparing(row -> List.of(Tone.BAD, Tone.WARNING, Tone.NEUTRAL, Tone.INFO, Tone.GOOD)
                    .indexOf(row.mark == null ? Tone.NEUTRAL : row.mark.tone()));

    public static Row of(Keyed entry, @Nullable Mark mark, @Nullable Object... details) {
        return new Row(
                entry.label(),
                RecordWording.title(entry),
                RecordWording.joined(entry.label(), RecordWording.joined(details)),
                mark);
    }
}
