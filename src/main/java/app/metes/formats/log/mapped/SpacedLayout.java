package app.metes.formats.log.mapped;

import app.metes.formats.log.LogParser;
import app.metes.formats.spi.Sample;
import app.metes.model.fact.Place;
import app.metes.text.Prompts;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * A log whose values are parted by spaces. Text in quotes or square brackets is one value.
 *
 * @param header empty where there is none; a column can always be named by its number, from 1
 */
record SpacedLayout(long headerLine, List<String> header, int width) {
    private static final Pattern VALUE =
            Pattern.compile("\"((?:[^\"\\\\]++|\\\\.){0,4096}+)\"|\\[([^\\]]{0,4096}+)](?!\\S)|(\\S++)");
    private static final Pattern FIELDS = Pattern.compile("(?i)^#fields:?\\s++");
    private static final int LINES_LOOKED_AT = 30;

    /** Empty unless most of the lines start as a log's do, with a number among their first values. */
    static Optional<SpacedLayout> of(Sample sample) {
        List<String> lines = sample.text().lines().limit(LINES_LOOKED_AT).toList();
        List<List<String>> rows = lines.stream()
                .filter(SpacedLayout::isRow)
                .map(SpacedLayout::values)
                .toList();
        long others = lines.stream()
                        .filter(line -> !line.isBlank() && !line.startsWith("#"))
                        .count()
                - rows.size();
        if (sample.syntax() != Sample.Syntax.TEXT || rows.isEmpty() || others > Math.max(2, rows.size())) {
            return Optional.empty();
        }
        int width = rows.stream().mapToInt(List::size).max().orElse(0);
        for (int i = 0; i < lines.size() && !isRow(lines.get(i)); i++) {
            Matcher marked = FIELDS.matcher(lines.get(i));
            List<String> names = values(marked.replaceFirst(""));
            if (marked.reset().find()
                    || (names.size() == rows.getFirst().size() && !lines.get(i).startsWith("#"))) {
                return Optional.of(new SpacedLayout(i + 1, names, width));
            }
        }
        return Optional.of(new SpacedLayout(0, List.of(), width));
    }

    List<String> columns() {
        return header.isEmpty()
                ? IntStream.rangeClosed(1, width).mapToObj(Integer::toString).toList()
                : header;
    }

    /** Whatever its letter case; -1 where there is none. */
    int indexOf(String column) {
        String name = column.strip();
        return IntStream.range(0, header.size())
                .filter(i -> header.get(i).equalsIgnoreCase(name))
                .findFirst()
                .orElse(name.matches("[1-9]\\d{0,3}") ? Integer.parseInt(name) - 1 : -1);
    }

    LogParser parser(MappedRows rows) {
        Map<String, Integer> positions =
                rows.columns().stream().distinct().collect(Collectors.toMap(name -> name, this::indexOf));
        return (part, tally) -> part.forEachLine((line, number, unended) -> {
            List<String> values = values(line);
            if (number <= headerLine || line.startsWith("#") || values.equals(header)) {
                return;
            }
            if (!isRow(line) || positions.values().stream().anyMatch(at -> at >= values.size())) {
                tally.skip(line, number, unended);
            } else {
                rows.read(
                        column -> values.get(Objects.requireNonNull(positions.get(column))),
                        Place.atLine(number),
                        tally);
            }
        });
    }

    private static boolean isRow(String line) {
        List<String> values = line.startsWith("#") || Prompts.isPrompt(line) ? List.of() : values(line);
        return values.size() > 2
                && values.stream().limit(4).anyMatch(value -> !value.isEmpty() && Character.isDigit(value.charAt(0)));
    }

    private static List<String> values(String line) {
        return VALUE.matcher(line)
                .results()
                .map(value -> value.group(value.group(1) != null ? 1 : value.group(2) != null ? 2 : 3))
                .toList();
    }
}
