package app.metes.formats.log.mapped;

import app.metes.formats.log.LogFormat;
import app.metes.formats.log.LogParser;
import app.metes.formats.log.LogPart;
import app.metes.formats.log.LogTally;
import app.metes.formats.log.json.JsonRecords;
import app.metes.formats.spi.Document;
import app.metes.formats.spi.FormatDescriptor;
import app.metes.formats.spi.ReadOptions;
import app.metes.formats.spi.Sample;
import app.metes.model.BadInput;
import app.metes.model.Remedy;
import app.metes.model.record.LogMapping;
import app.metes.text.Nearest;
import app.metes.text.Node;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Never detected: only a mapping says what a foreign log's columns mean. */
public final class MappedLogFormat extends LogFormat {
    private static final int RECORDS_LOOKED_AT = 200;
    private static final int ITEMS_LISTED = 30;
    private static final int MOST_COLUMNS = 500;

    public MappedLogFormat() {
        super(FormatDescriptor.of(LogMapping.FORMAT, "mapped log")
                .about(
                        "Any JSON-lines, CSV or space-separated log, imported with `--mapping`",
                        "The columns that the mapping names.")
                .whenNamed(sample -> sample.isJson()
                        || CsvLayout.of(sample).isPresent()
                        || SpacedLayout.of(sample).isPresent()));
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
        SpacedLayout spaced = spaced(start).orElse(null);
        if (spaced != null) {
            requireColumns(start.name(), spaced.headerLine(), mapping, rows, spaced::indexOf, spaced.columns());
            return spaced.parser(rows);
        }
        CsvLayout table = CsvLayout.of(start).orElseThrow(() -> mismatch(start.name(), null));
        requireColumns(start.name(), table.headerLine(), mapping, rows, table::indexOf, table.columns());
        return table.parser(rows);
    }

    /** A comma in a message does not make a table: its header must fit the row below it. */
    private static Optional<SpacedLayout> spaced(Sample sample) {
        return CsvLayout.of(sample).filter(table -> table.fitsItsRows(sample)).isPresent()
                ? Optional.empty()
                : SpacedLayout.of(sample);
    }

    private static void requireColumns(
            String file,
            long line,
            LogMapping mapping,
            MappedRows rows,
            ToIntFunction<String> position,
            List<String> columns) {
        for (String column : rows.columns()) {
            if (position.applyAsInt(column) < 0) {
                String nearest = line == 0
                        ? "The log has no header, so name each column by its number."
                        : "The nearest is \"" + Nearest.to(column, columns).orElse("") + "\".";
                throw BadInput.at(
                        file,
                        Math.max(1, line),
                        "there is no column \"" + column + "\", which mapping " + mapping.key() + " names. " + nearest);
            }
        }
    }

    /** A table's header or numbers, or the dotted paths in the first records of JSON. Empty for any other file. */
    public static List<String> columns(Document start) {
        Sample sample = start.sample();
        if (sample.syntax() != Sample.Syntax.JSON) {
            return spaced(sample)
                    .map(SpacedLayout::columns)
                    .or(() -> CsvLayout.of(sample).map(CsvLayout::columns))
                    .orElse(List.of());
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

    private static Stream<String> paths(Node value, String path) {
        if (value.isObject()) {
            return value.children().stream()
                    .flatMap(field -> paths(field, (path.isEmpty() ? "" : path + ".") + field.name()));
        }
        if (value.items().size() > 1 || value.get(0).isObject()) {
            return value.items().stream()
                    .limit(ITEMS_LISTED)
                    .flatMap(item -> paths(
                            item,
                            path + "[" + (item.get("key").isScalar() ? "key=" + item.get("key") : item.name()) + "]"));
        }
        return Stream.of(path);
    }

    /** A name may itself hold dots, as in {@code id.resp_h}. Of a list with no choice in brackets, the first value stands. */
    private static @Nullable String valueAt(Node node, String path) {
        if (path.startsWith("[") && path.indexOf(']') > 0) {
            int close = path.indexOf(']');
            return valueAt(
                    chosen(node.items(), path.substring(1, close)),
                    path.substring(path.startsWith(".", close + 1) ? close + 2 : close + 1));
        }
        if (node.isArray()) {
            return node.items().stream()
                    .map(item -> valueAt(item, path))
                    .filter(Objects::nonNull)
                    .findFirst()
                    .orElse(null);
        }
        if (path.isEmpty()) {
            return node.text();
        }
        for (int end = path.length();
                end > 0;
                end = Math.max(path.lastIndexOf('.', end - 1), path.lastIndexOf('[', end - 1))) {
            Node inner = node.any(path.substring(0, end));
            if (!inner.isMissing()) {
                return valueAt(inner, path.substring(path.startsWith(".", end) ? end + 1 : end));
            }
        }
        return null;
    }

    /** @param choice a position from 0, one from the end such as -1, or {@code field=value} */
    private static Node chosen(List<Node> items, String choice) {
        if (choice.matches("-?\\d{1,6}")) {
            int index = Integer.parseInt(choice) + (choice.startsWith("-") ? items.size() : 0);
            return index >= 0 && index < items.size() ? items.get(index) : Node.MISSING;
        }
        String[] test = choice.split("=", 2);
        return items.stream()
                .filter(item ->
                        test.length == 2 && test[1].equals(item.any(test[0]).text()))
                .findFirst()
                .orElse(Node.MISSING);
    }
}
