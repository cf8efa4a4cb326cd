package app.metes.formats.log.mapped;

import app.metes.formats.log.LogFormat;
import app.metes.formats.log.LogParser;
import app.metes.formats.log.LogPart;
import app.metes.formats.log.LogTally;
import app.metes.formats.log.json.JsonRecords;
import app.metes.formats.spi.Document;
import app.metes.formats.spi.ReadOptions;
import app.metes.formats.spi.Sample;
import app.metes.model.BadInput;
import app.metes.model.Remedy;
import app.metes.model.record.LogMapping;
import app.metes.text.Nearest;
import app.metes.text.Node;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Never detected: only a mapping says what a foreign log's columns mean. */
public final class MappedLogFormat implements LogFormat {
    private static final int RECORDS_LOOKED_AT = 200;
    private static final int MOST_COLUMNS = 500;

    @Override
    public String name() {
        return LogMapping.FORMAT;
    }

    @Override
    public String title() {
        return "mapped JSON-lines or CSV log";
    }

    @Override
    public boolean recognises(Sample sample) {
        return false;
    }

    @Override
    public boolean accepts(Sample sample) {
        return sample.syntax() == Sample.Syntax.JSON || CsvLayout.of(sample).isPresent();
    }

    @Override
    public LogParser open(Sample start, ReadOptions options) {
        LogMapping mapping = options.mapping();
        if (mapping == null) {
            throw new BadInput(start.name() + ": a mapped log needs a mapping.", Remedy.GIVE_MAPPING);
        }
        MappedRows rows = new MappedRows(mapping, options);
        if (start.syntax() == Sample.Syntax.JSON) {
            return JsonRecords.parser(
                    start,
                    (_, tally) -> (record, _) -> rows.read(column -> valueAt(record, column), record.place(), tally));
        }
        CsvLayout layout = CsvLayout.of(start).orElseThrow(() -> mismatch(start.name(), null));
        for (String column : rows.columns()) {
            if (layout.indexOf(column) < 0) {
                throw BadInput.at(
                        start.name(),
                        layout.headerLine(),
                        "there is no column \"" + column + "\", which mapping " + mapping.key()
                                + " names. The nearest is \""
                                + Nearest.to(column, layout.columns()).orElse("") + "\".");
            }
        }
        return layout.parser(rows);
    }

    /** A CSV's header, or the dotted paths in the first records of JSON. Empty for any other file. */
    public static List<String> columns(Document start) {
        Sample sample = start.sample();
        if (sample.syntax() != Sample.Syntax.JSON) {
            return CsvLayout.of(sample).map(CsvLayout::columns).orElse(List.of());
        }
        List<Node> records = new ArrayList<>();
        JsonRecords.parser(sample, (_, _) -> (record, _) -> {
                    if (records.size() < RECORDS_LOOKED_AT) {
                        records.add(record);
                    }
                })
                .parse(LogPart.whole(start.name(), start.transcript()), LogTally.withoutEvents());
        return records.stream()
                .flatMap(record -> paths(record, ""))
                .distinct()
                .limit(MOST_COLUMNS)
                .toList();
    }

    private static Stream<String> paths(Node object, String prefix) {
        return object.fields().entrySet().stream()
                .flatMap(field -> field.getValue().isObject()
                        ? paths(field.getValue(), prefix + field.getKey() + ".")
                        : Stream.of(prefix + field.getKey()));
    }

    /** A name may itself hold dots, as in {@code id.resp_h}. Of a list, the first value stands. */
    private static @Nullable String valueAt(Node record, String column) {
        Node whole = record.any(column);
        if (!whole.isMissing()) {
            return whole.isArray() ? whole.get(0).text() : whole.text();
        }
        for (int dot = column.indexOf('.'); dot > 0; dot = column.indexOf('.', dot + 1)) {
            Node inner = record.any(column.substring(0, dot));
            if (inner.isObject()) {
                return valueAt(inner, column.substring(dot + 1));
            }
        }
        return null;
    }
}
