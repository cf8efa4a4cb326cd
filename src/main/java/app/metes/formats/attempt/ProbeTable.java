package app.metes.formats.attempt;

import app.metes.formats.spi.Document;
import app.metes.formats.spi.ReadingBuilder;
import app.metes.formats.spi.Sample;
import app.metes.model.fact.Place;
import app.metes.text.Prompts;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.dataformat.csv.CsvFactory;
import com.fasterxml.jackson.dataformat.csv.CsvParser;
import com.fasterxml.jackson.dataformat.csv.CsvSchema;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.OptionalInt;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Probe results as a table, with any usual separator, below any title rows. */
final class ProbeTable {
    private static final String SEPARATORS = ",;\t|";
    private static final int MOST_TITLE_ROWS = 30;
    private static final int LONGEST_HEADER = 4096;

    private static final CsvFactory CSV =
            CsvFactory.builder().enable(CsvParser.Feature.TRIM_SPACES).build();

    private ProbeTable() {}

    static boolean hasHeader(Sample sample) {
        return sample.lines().stream()
                .limit(MOST_TITLE_ROWS)
                .anyMatch(line -> separatorOf(line).isPresent());
    }

    /** Reads the transcript, since a line of a probe's quoted output can look like a prompt. */
    static void read(Document document, ProbeRows rows, ReadingBuilder reading) {
        String text = document.transcript();
        int line = 1;
        int start = 0;
        for (Iterator<String> lines = text.lines().iterator(); lines.hasNext(); line++) {
            String candidate = lines.next();
            OptionalInt separator = separatorOf(candidate);
            if (separator.isPresent()) {
                readRows(text.substring(start), (char) separator.getAsInt(), line, document, rows, reading);
                return;
            }
            start += candidate.length() + 1;
        }
    }

    private static void readRows(
            String table, char separator, int firstLine, Document document, ProbeRows rows, ReadingBuilder reading) {
        long line = firstLine;
        try (CsvParser parser = CSV.createParser(table)) {

            parser.setSchema(CsvSchema.emptySchema().withColumnSeparator(separator));
            List<String> header = List.of();
            while (parser.nextToken() == JsonToken.START_ARRAY) {
                List<String> cells = new ArrayList<>();
                while (parser.nextToken() == JsonToken.VALUE_STRING) {
                    cells.add(parser.getText());
                }
                long breaks = cells.stream()
                        .flatMapToInt(String::chars)
                        .filter(c -> c == '\n')
                        .count();
                Place place = new Place(line, line + breaks, null);
                long filled = cells.stream().filter(cell -> !cell.isBlank()).count();
                if (isHeader(names(cells.stream()))) {
                    header = names(cells.stream());
                } else if (filled > 1) {
                    rows.add(fields(header, cells, place, document), place);
                    if (cells.size() < header.size()
                            && !table.endsWith("\n")
                            && parser.currentLocation().getCharOffset() >= table.length() - 1) {
                        reading.warn(place, "The last row is short, so the file may have been cut off.");
                    }
                } else if (filled == 1 && !Prompts.isPrompt(cells.getFirst())) {
                    reading.skip(place, "This row holds one cell, so it is a note or was cut off.");
                }
                line += breaks + 1;
            }
        } catch (IOException e) {
            throw document.fault(line, "a quotation mark is not closed, or text follows one. The file may be cut off.");
        }
    }

    private static List<Map.Entry<String, String>> fields(
            List<String> header, List<String> cells, Place place, Document document) {
        if (cells.stream().skip(header.size()).anyMatch(cell -> !cell.isBlank())) {
            throw document.fault(
                    place.line(),
                    "the row has more cells than the header. Put quotes round text that holds the separator.");
        }
        return IntStream.range(0, Math.min(header.size(), cells.size()))
                .mapToObj(column -> Map.entry(header.get(column), cells.get(column)))
                .toList();
    }

    private static OptionalInt separatorOf(String line) {
        return SEPARATORS
                .chars()
                .filter(separator -> line.length() <= LONGEST_HEADER
                        && isHeader(names(Arrays.stream(line.split(Pattern.quote(Character.toString(separator)))))))
                .findFirst();
    }

    private static List<String> names(Stream<String> cells) {
        return cells.map(cell -> ProbeRows.trimmed(cell.replace('"', ' ')).toLowerCase(Locale.ROOT))
                .toList();
    }

    private static boolean isHeader(List<String> names) {
        return names.contains("case")
                && Stream.of("at", "result", "witness", "errno", "control")
                                .filter(names::contains)
                                .count()
                        >= 2;
    }
}
