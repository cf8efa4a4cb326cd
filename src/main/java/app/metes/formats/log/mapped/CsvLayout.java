package app.metes.formats.log.mapped;

import app.metes.formats.log.LogParser;
import app.metes.formats.log.LogPart;
import app.metes.formats.log.LogTally;
import app.metes.formats.spi.Sample;
import app.metes.model.fact.Place;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.dataformat.csv.CsvFactory;
import com.fasterxml.jackson.dataformat.csv.CsvParser;
import com.fasterxml.jackson.dataformat.csv.CsvSchema;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * A table's separator and header, found below any title.
 *
 * @param multiLine whether a quoted value runs over lines, so that a line's end may not be a row's
 */
record CsvLayout(char separator, long headerLine, List<String> columns, boolean multiLine) {
    private static final CsvFactory CSV = new CsvFactory();
    private static final int LINES_LOOKED_AT = 30;
    private static final int LINES_IN_A_ROW = 200;

    /** The header is the first line with as many filled cells as any, under the separator that gives it the most. */
    static Optional<CsvLayout> of(Sample sample) {
        List<String> lines = sample.text().lines().limit(LINES_LOOKED_AT).toList();
        CsvLayout best = null;
        long most = 1;
        for (int i = 0; i < lines.size(); i++) {
            for (char separator : ",;\t|".toCharArray()) {
                List<String> cells = cells(lines.get(i), separator);
                long names = cells.stream().filter(cell -> !cell.isEmpty()).count();
                boolean wider = best == null
                        || (cells.size() > best.columns().size() && separator == best.separator())
                        || most * 2 <= names;
                if (names > most
                        && wider
                        && cells.stream().noneMatch(cell -> !cell.isEmpty() && Character.isDigit(cell.charAt(0)))) {
                    best = new CsvLayout(
                            separator, i + 1, cells, sample.text().lines().anyMatch(CsvLayout::opensQuote));
                    most = names;
                }
            }
        }
        return Optional.ofNullable(best);
    }

    boolean fitsItsRows(Sample sample) {
        return !columns.getFirst().startsWith("#")
                && sample.text()
                        .lines()
                        .skip(headerLine)
                        .limit(LINES_LOOKED_AT)
                        .anyMatch(row -> cells(row, separator).size() >= columns.size() || opensQuote(row));
    }

    /** Whatever its letter case; -1 where there is none. */
    int indexOf(String column) {
        return IntStream.range(0, columns.size())
                .filter(i -> columns.get(i).equalsIgnoreCase(column.strip()))
                .findFirst()
                .orElse(-1);
    }

    LogParser parser(MappedRows rows) {
        Map<String, Integer> positions =
                rows.columns().stream().distinct().collect(Collectors.toMap(name -> name, this::indexOf));
        return new LogParser() {
            @Override
            public void parse(LogPart part, LogTally tally) {
                List<String> row = new ArrayList<>();
                long next = part.forEachLine((line, number, unended) -> {
                    if (number > headerLine) {
                        boolean open = multiLine && (row.isEmpty() == opensQuote(line));
                        row.add(line);
                        if (!open || row.size() > LINES_IN_A_ROW) {
                            read(
                                    String.join("\n", row),
                                    new Place(number - row.size() + 1, number, null),
                                    unended,
                                    tally);
                            row.clear();
                        }
                    }
                });
                if (!row.isEmpty()) {
                    tally.cutOff(next - row.size());
                }
            }

            private void read(String text, Place place, boolean unended, LogTally tally) {
                List<String> cells = cells(text, separator);
                if (!cells.isEmpty() && (cells.equals(columns) || cells.stream().allMatch(String::isEmpty))) {
                    return;
                }
                tally.begin();
                if (cells.size() < columns.size()
                        && (unended || positions.values().stream().anyMatch(at -> at >= cells.size()))) {
                    tally.skip(text, place.line(), unended);
                } else if (cells.stream().skip(columns.size()).anyMatch(cell -> !cell.isEmpty())) {
                    tally.skip(place.line(), "This row has more values than the header has names, and was left out.");
                } else {
                    rows.read(column -> cells.get(Objects.requireNonNull(positions.get(column))), place, tally);
                }
            }

            @Override
            public boolean needsWholeFile() {
                return multiLine;
            }
        };
    }

    private static boolean opensQuote(String line) {
        return line.chars().filter(c -> c == '"').count() % 2 != 0;
    }

    /** Empty where the row is not valid. */
    private static List<String> cells(String row, char separator) {
        try (CsvParser parser = CSV.createParser(row)) {
            parser.enable(CsvParser.Feature.TRIM_SPACES);
            parser.setSchema(CsvSchema.emptySchema().withColumnSeparator(separator));
            List<String> cells = new ArrayList<>();
            for (JsonToken token = parser.nextToken(); token != null; token = parser.nextToken()) {
                if (token.isScalarValue()) {
                    cells.add(parser.getText().strip());
                }
            }
            return cells;
        } catch (IOException _) {
            return List.of();
        }
    }
}
