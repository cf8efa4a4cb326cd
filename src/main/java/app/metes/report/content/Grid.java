package app.metes.report.content;

import app.metes.model.assessment.Subject;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Gathers a table, column by column and then row by row. */
final class Grid {
    private final List<Block.Column> columns = new ArrayList<>();
    private final List<Block.Row> rows = new ArrayList<>();

    Grid column(String title, int percent) {
        columns.add(new Block.Column(title, percent));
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

    boolean isEmpty() {
        return rows.isEmpty();
    }

    Block.Table table() {
        return new Block.Table(List.copyOf(columns), List.copyOf(rows));
    }
}
