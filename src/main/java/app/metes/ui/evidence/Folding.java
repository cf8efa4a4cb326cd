package app.metes.ui.evidence;

import java.util.ArrayList;
import java.util.List;

/**
 * How lines are cut into the rows of the viewer.
 *
 * @param firstColumn how far the text is scrolled sideways
 * @param mostRows that one line may take; 1 where lines are not wrapped
 */
record Folding(int firstColumn, int columns, int mostRows) {
    private static final String CUT = "…";

    /** At least one row. The last ends in an ellipsis where the line goes on. */
    List<String> rows(String line) {
        List<String> rows = new ArrayList<>();
        int from = Math.min(firstColumn, line.length());
        while (line.length() - from > columns && rows.size() < mostRows - 1) {
            int until = breakBefore(line, from + columns);
            rows.add(line.substring(from, until));
            from = until;
        }
        rows.add(line.length() - from > columns ? line.substring(from, from + columns) + CUT : line.substring(from));
        return rows;
    }

    boolean cuts(String line) {
        return rows(line).getLast().endsWith(CUT);
    }

    /** After a space or a comma in the row's second half, so that a path or a value stays whole where it can. */
    private int breakBefore(String line, int limit) {
        for (int at = limit; at > limit - columns / 2; at--) {
            if (line.charAt(at - 1) == ' ' || line.charAt(at - 1) == ',') {
                return at;
            }
        }
        return limit;
    }
}
