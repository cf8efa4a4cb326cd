package app.metes.report.content;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Gathers labelled values. */
final class FieldList {
    static final String NOT_STATED = "Not stated";

    private final List<Block.Labelled> rows = new ArrayList<>();

    /** Left out when there is no value. */
    FieldList with(Object label, @Nullable Object value) {
        List<Block> blocks = Flow.of(value);
        if (!blocks.isEmpty()) {
            rows.add(new Block.Labelled(Text.of(label), blocks));
        }
        return this;
    }

    FieldList with(FieldList more) {
        rows.addAll(more.rows);
        return this;
    }

    /** For what the method asks of every assessment, so that a gap shows. */
    FieldList asked(Object label, @Nullable Object value) {
        return with(label, Flow.of(value).isEmpty() ? Text.muted(FieldList.NOT_STATED) : value);
    }

    /** With all that is not stated in one last row. */
    FieldList folded() {
        List<Block> gap = Flow.of(Text.muted(NOT_STATED));
        FieldList folded = new FieldList();
        rows.stream().filter(row -> !row.value().equals(gap)).forEach(folded.rows::add);
        return folded.with(
                NOT_STATED,
                Text.join(
                        "; ",
                        rows.stream()
                                .filter(row -> row.value().equals(gap))
                                .map(row -> Text.muted(row.label()))
                                .toList()));
    }

    List<Block.Labelled> rows() {
        return List.copyOf(rows);
    }
}
