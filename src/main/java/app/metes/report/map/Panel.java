package app.metes.report.map;

import app.metes.model.assessment.InterfaceVerdict;
import app.metes.model.assessment.Status;
import app.metes.report.map.Figure.Area;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.stream.Gatherers;

/**
 * One zone as it is drawn: a title, a box for each tile, and a line that counts what is closed.
 *
 * @param closed those outside the authorised surface, which get no box of their own
 */
record Panel(Zone zone, List<Tile> tiles, List<InterfaceVerdict> closed, double width) {
    static final double PADDING = 7;
    private static final double TITLE = 23;
    private static final double LINE = 14;
    private static final double GAP = 4;
    private static final double TEXT_LEFT = 24;
    private static final double FOOTNOTE = 17;

    double height() {
        double rows = rows().stream().mapToDouble(row -> rowHeight(row) + GAP).sum();
        return TITLE + rows + (tiles.isEmpty() || !closed.isEmpty() ? FOOTNOTE : 0) + PADDING - GAP;
    }

    /** Draws it with its top left corner here, and says where each tile went. */
    List<BoundaryMap.Target> draw(Sketch sketch, double x, double top, BiConsumer<Tile, Area> placed) {
        List<BoundaryMap.Target> targets = new ArrayList<>();
        double space = width - 2 * PADDING;
        sketch.label(x + PADDING, top + 16, space, zone.title, 11.5, true, Ink.ACCENT);
        double y = top + TITLE;
        for (List<Tile> row : rows()) {
            for (int i = 0; i < row.size(); i++) {
                Tile tile = row.get(i);
                Area area = new Area(x + PADDING + i * (tileWidth() + PADDING), y, tileWidth(), rowHeight(row));
                draw(sketch, tile, area);
                placed.accept(tile, area);
                targets.add(new BoundaryMap.Target(area, tile.keys(), tile.description()));
            }
            y += rowHeight(row) + GAP;
        }
        if (!closed.isEmpty()) {
            String text = closed.size() + " closed";
            sketch.mark(Status.CLOSED, x + PADDING + 5, y + 7);
            sketch.label(x + PADDING + 14, y + 10.6, space - 10, text, 10, false, Ink.MUTED);
            Area area = new Area(x + PADDING, y, space, LINE);
            targets.add(new BoundaryMap.Target(area, new Tile(closed).keys(), text));
        } else if (tiles.isEmpty()) {
            sketch.label(x + PADDING, y + 10, space, "The evidence shows nothing here", 10, false, Ink.MUTED);
        }
        return targets;
    }

    private void draw(Sketch sketch, Tile tile, Area area) {
        sketch.tileBox(area, tile.authorised(), tile.grave());
        if (tile.spare()) {
            sketch.dash(area.x() + 14, area.y() + 11.5);
        } else {
            sketch.mark(tile.status(), tile.ink(), area.x() + 14, area.y() + 11.5);
        }
        double x = area.x() + TEXT_LEFT;
        double baseline = area.y() + 15.5;
        for (String line : lines(tile)) {
            sketch.label(x, baseline, textWidth(), line, 12, false, Ink.TEXT);
            baseline += LINE;
        }
        sketch.label(x, baseline - 1, textWidth(), tile.standing(), 10, tile.grave(), tile.ink());
    }

    private List<String> lines(Tile tile) {
        String whole = String.join(" ", tile.name());
        if (TextFit.width(whole, 12) <= textWidth()) {
            return List.of(whole);
        }
        int space = whole.lastIndexOf(' ', whole.length() * 2 / 3);
        return tile.name().size() == 1 && space > 0
                ? List.of(whole.substring(0, space), whole.substring(space + 1))
                : tile.name();
    }

    private List<List<Tile>> rows() {
        return tiles.stream().gather(Gatherers.windowFixed(columns())).toList();
    }

    private double rowHeight(List<Tile> row) {
        return 20
                + LINE * row.stream().mapToInt(tile -> lines(tile).size()).max().orElse(1);
    }

    private int columns() {
        return zone.side == Zone.Side.BELOW ? 3 : 1;
    }

    private double tileWidth() {
        return (width - PADDING) / columns() - PADDING;
    }

    private double textWidth() {
        return tileWidth() - TEXT_LEFT - 4;
    }
}
