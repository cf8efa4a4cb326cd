package app.metes.report.content;

import app.metes.model.assessment.Subject;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Gathers a table, column by column and then row by row. */
final class Grid {
    private final List<Block.Column> columns = new ArrayList<>();
    private final List<Block.Row> rows = new ArrayList<>();
    private final Flow footnote = new Flow();

    Grid column(String title, int percent) {
        columns.add(new Block.Column(title, percent, false));
        return this;
    }

    Grid turnedColumn(String title, int percent) {
        columns.add(new Block.Column(title, percent, true));
        return this;
    }

    void row(@Nullable Object... cells) {
        rowFor(null, cells);
    }

    /** The row to which links about this subject lead. */
    void rowFor(@Nullable Subject subject, @Nullable Object... cells) {
        String anchor = subject == null ? null : Links.anchor(subject);
        rows.add(new Block.Row(anchor, Arrays.stream(cells).map(Flow::of).toList()));
    }

    /** Adds rows for the first of these only, which bounds the document, and says under the table how many remain. */
    <T> Grid rows(List<T> all, int most, String noun, Consumer<T> row) {
        all.stream().limit(most).forEach(row);
        footnote.rest(all.size() - most, "more " + noun);
        return this;
    }

    Block.Table table() {
        return new Block.Table(List.copyOf(columns), List.copyOf(rows));
    }

    List<Block> blocks() {
        return rows.isEmpty() ? List.of() : Flow.of(List.of(table(), footnote));
    }
}
