package app.metes.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Wraps sentences and lines up columns for a terminal. */
final class Layout {
    private static final int WIDTH = 100;
    /** A longer cell pushes its own row out, not the whole column. */
    private static final int WIDEST_COLUMN = 44;

    private Layout() {}

    /** Later lines are indented to the width of the lead. */
    static List<String> wrap(String lead, String text) {
        List<String> lines = new ArrayList<>();
        StringBuilder line = new StringBuilder(lead);
        for (String word : text.strip().split("\\s+")) {
            if (line.length() > lead.length() && line.length() + 1 + word.length() > WIDTH) {
                lines.add(line.toString());
                line = new StringBuilder(" ".repeat(lead.length()));
            }
            line.append(line.length() > lead.length() ? " " : "").append(word);
        }
        lines.add(line.toString());
        return lines;
    }

    static List<String> table(List<List<String>> rows) {
        int columns = rows.stream().mapToInt(List::size).max().orElse(0);
        int[] widths = IntStream.range(0, columns)
                .map(column -> rows.stream()
                        .mapToInt(row -> row.get(column).length())
                        .filter(width -> width <= WIDEST_COLUMN)
                        .max()
                        .orElse(0))
                .toArray();
        return rows.stream()
                .map(row -> IntStream.range(0, columns)
                        .mapToObj(column -> row.get(column).replace('\n', ' ')
                                + " "
                                        .repeat(Math.max(
                                                0,
                                                widths[column] - row.get(column).length())))
                        .collect(Collectors.joining("  ", "  ", ""))
                        .stripTrailing())
                .toList();
    }
}
