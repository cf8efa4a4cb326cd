package app.metes.report.content;

import app.metes.model.English;
import app.metes.model.assessment.Assessment;
import app.metes.model.assessment.InterfaceVerdict;
import app.metes.model.assessment.Status;
import app.metes.model.assessment.Subject;
import app.metes.model.catalogue.Reach;
import app.metes.model.catalogue.Role;
import app.metes.model.record.Frame;
import app.metes.report.map.BoundaryMap;
import app.metes.report.map.Ink;
import app.metes.report.map.Matrix;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Gatherers;

/** The matrix of workloads against interfaces, and the map of the most exposed workload. */
record BoundaryChapter(ReportData report) {
    private static final int MAP_WIDTH = 790;
    private static final int MOST_FINDINGS_BESIDE_A_MAP = 3;
    private static final int MOST_COLUMNS = 14;
    private static final int ROWS_ON_A_PAGE = 32;
    private static final int MOST_ROWS = 2 * ROWS_ON_A_PAGE;
    private static final int LONGEST_NAME = 27;

    Flow write() {
        Assessment assessment = report.assessment();
        if (assessment.interfaces().isEmpty()) {
            return new Flow();
        }
        Matrix matrix = Matrix.of(assessment);
        Block map = new Block.Diagram(BoundaryMap.layout(assessment, null, MAP_WIDTH));
        if (matrix.columns().size() < 2) {
            // The map says nothing that the protections do not, so it gives way where findings need the pages.
            if (!wantsMap() && assessment.findings().size() > MOST_FINDINGS_BESIDE_A_MAP) {
                return new Flow();
            }
            return new Flow()
                    .lead(
                            "The workload inside its boundary, and what the evidence shows around it. Like interfaces may share a box.")
                    .add(map);
        }
        return new Flow()
                .lead(
                        "The most exposed workloads are on the left, and the interfaces that reach furthest are at the top. Workloads with the same interfaces share a column. An interface that is closed or unknown in all of them is not shown.")
                .add(table(matrix))
                .section(
                        "The most exposed workload",
                        "Every line on this map is true of "
                                + report.workloads(matrix.columns().getFirst().workloads())
                                + ". The other workloads differ, as the table shows.",
                        wantsMap() ? map : null);
    }

    private boolean wantsMap() {
        return report.full() || report.frame().outlineOrUsual().included().contains(Frame.Chapter.BOUNDARY);
    }

    private Flow table(Matrix matrix) {
        List<Matrix.Column> columns =
                matrix.columns().stream().limit(MOST_COLUMNS).toList();
        int each = Math.min(7, 56 / columns.size());
        Grid grid = new Grid().column("Reach", 17).column("Interface", 83 - each * columns.size());
        for (Matrix.Column column : columns) {
            String more = column.workloads().size() == 1
                    ? ""
                    : " +" + (column.workloads().size() - 1);
            grid.turnedColumn(
                    PageOneBudget.abridge(column.workloads().getFirst(), LONGEST_NAME - more.length()) + more, each);
        }
        List<Matrix.Row> rows = matrix.rows().stream()
                .filter(row -> row.cells().stream()
                        .limit(MOST_COLUMNS)
                        .anyMatch(cell ->
                                cell.status() != Status.CLOSED && (cell.status() != Status.UNEXAMINED || cell.open())))
                .toList();
        Map<String, Text> legend = new LinkedHashMap<>();
        rows.stream().limit(MOST_ROWS).forEach(row -> {
            Reach reach = row.verdict().reach();
            List<Object> cells = new ArrayList<>(List.of(
                    row.verdict().role() == Role.ASSUMED || row.verdict().isSpareDefence()
                            ? Text.muted(row.verdict().role().title())
                            : row.cells().stream().anyMatch(Matrix.Cell::open)
                                    ? Marks.of(reach)
                                    : Text.muted(reach.title()),
                    Text.of(PageOneBudget.abridge(row.verdict().title(), 70))
                            .linkedTo(Links.anchor(Subject.of(row.verdict().key())))
                            .in(Ink.TEXT)));
            row.cells().stream().limit(MOST_COLUMNS).forEach(cell -> cells.add(mark(cell, row.verdict(), legend)));
            grid.row(cells.toArray());
        });
        int unprinted = matrix.columns().stream()
                .skip(MOST_COLUMNS)
                .mapToInt(column -> column.workloads().size())
                .sum();
        // Upright titles are not repeated on a second page, so each page gets a table of its own.
        List<Block> pages = grid.table().rows().stream()
                .gather(Gatherers.windowFixed(ROWS_ON_A_PAGE))
                .<Block>map(part ->
                        new Block.Together(List.of(new Block.Table(grid.table().columns(), part))))
                .toList();
        return new Flow()
                .add(pages)
                .rest(rows.size() - MOST_ROWS, "more interface")
                .note(Text.all(
                        Text.join(
                                "; ",
                                legend.entrySet().stream()
                                        .map(entry -> Text.all(entry.getValue(), "\u00a0" + entry.getKey()))
                                        .toList()),
                        ". An empty cell is closed, or declared to be."))
                .note(Text.join(
                        Text.BREAK,
                        columns.stream()
                                .filter(column -> column.workloads().size() > 1)
                                .map(column -> Text.all(
                                        "These share a column: ",
                                        Text.some(", ", column.workloads(), 8, name -> name),
                                        "."))
                                .toList()))
                .rest(unprinted, "more workload");
    }

    private static Text mark(Matrix.Cell cell, InterfaceVerdict verdict, Map<String, Text> legend) {
        if (cell.status() == Status.CLOSED) {
            return Text.EMPTY;
        }
        if (cell.open() && verdict.isSpareDefence()) {
            legend.putIfAbsent("a defence that is missing", Text.muted("–"));
            return Text.muted("–");
        }
        boolean unexamined = cell.status() == Status.UNEXAMINED;
        Text shape = !unexamined
                ? Marks.shape(cell.status())
                : cell.open()
                        ? Text.of("●")
                                .styled(Text.Style.MARK)
                                .in(Matrix.grave(verdict.reach()) ? Ink.DANGER : Ink.WARNING)
                        : Text.muted("?");
        legend.putIfAbsent(
                !unexamined
                        ? English.inSentence(cell.status().title())
                        : cell.open() ? "open, and not tested" : "not known",
                shape);
        if (Boolean.TRUE.equals(cell.readOnly())) {
            legend.putIfAbsent("read-only", Text.muted("r"));
            return Text.all(shape, Text.muted("r"));
        }
        return shape;
    }
}
