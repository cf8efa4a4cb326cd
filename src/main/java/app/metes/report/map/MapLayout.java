package app.metes.report.map;

import app.metes.model.Key;
import app.metes.model.assessment.InterfaceVerdict;
import app.metes.model.assessment.Status;
import app.metes.report.map.Figure.Area;
import app.metes.report.map.Figure.Stroke;
import app.metes.report.map.Zone.Side;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Sets the sandbox between two columns of what it can reach, standing on the kernel. */
final class MapLayout {
    private static final double GUTTER = 24;
    private static final double GAP = 10;
    private static final double WORKLOAD = 76;
    private static final double COLUMN_LIMIT = 640;
    private static final double KERNEL_LIMIT = 140;

    private final List<InterfaceVerdict> interfaces;
    private final List<String> names;
    private final double width;
    private final double column;
    private final Sketch sketch = new Sketch();
    private final List<BoundaryMap.Target> targets = new ArrayList<>();
    private final List<String> sentences = new ArrayList<>();

    MapLayout(List<InterfaceVerdict> interfaces, List<String> names, double width) {
        this.interfaces = interfaces;
        this.names = names;
        this.width = width;
        this.column = (width - 2 * GUTTER) / 3;
    }

    BoundaryMap map(Key revision) {
        List<Panel> left = panels(Side.LEFT, column, COLUMN_LIMIT);
        List<Panel> inside = panels(Side.INSIDE, column - 8, COLUMN_LIMIT - WORKLOAD);
        List<Panel> right = panels(Side.RIGHT, column, COLUMN_LIMIT);
        Panel kernel = panels(Side.BELOW, width, KERNEL_LIMIT).getFirst();
        double height = Math.max(Math.max(height(left), height(right)), WORKLOAD + height(inside) + 6);
        Area boundary = new Area(column + GUTTER, 2, column, height - 2);

        drawSandbox(boundary, inside);
        drawColumn(left, 0, height, (tile, area) -> passage(tile, boundary.x(), area.right(), area));
        drawColumn(right, width - column, height, (tile, area) -> passage(tile, boundary.right(), area.x(), area));
        double kernelTop = height + 16;
        sketch.line(Stroke.solid(Ink.MUTED, 1.2), width / 2, height + 1, width / 2, kernelTop);
        sketch.box(new Area(0, kernelTop, width, kernel.height()), 4, Ink.PANEL, null);
        draw(kernel, 0, kernelTop, (_, _) -> {});
        double bottom = new Legend(sketch, kernelTop + kernel.height() + GAP, width).draw(interfaces);
        String description =
                "Boundary map of " + workload() + ", revision " + revision + ". " + String.join(" ", sentences);
        return new BoundaryMap(width, bottom, sketch.figures(), List.copyOf(targets), description);
    }

    private void drawSandbox(Area boundary, List<Panel> inside) {
        double x = boundary.x() + 4;
        double space = column - 8 - 2 * Panel.PADDING;
        sketch.box(boundary, 8, Ink.PAPER, Stroke.solid(Ink.TEXT, 2.2));
        sketch.label(x + Panel.PADDING, 20, space, "Sandbox boundary", 11.5, true, Ink.TEXT);
        sketch.box(new Area(x + Panel.PADDING, 28, space, 42), 3, Ink.TEXT, null);
        sketch.label(x + Panel.PADDING + 10, 44, space - 20, "Workload", 10, false, Ink.PAPER);
        sketch.label(x + Panel.PADDING + 10, 60, space - 24, workload(), 13, true, Ink.PAPER);
        double y = WORKLOAD;
        for (Panel panel : inside) {
            draw(panel, x, y, (_, _) -> {});
            y += panel.height() + GAP;
        }
    }

    /** The last panel stretches, so that the three columns end together. */
    private void drawColumn(List<Panel> panels, double x, double bottom, BiConsumer<Tile, Area> placed) {
        double y = 1;
        for (Panel panel : panels) {
            double height = panel.zone() == panels.getLast().zone() ? bottom - y : panel.height();
            sketch.box(new Area(x, y, column, height), 4, Ink.PANEL, null);
            draw(panel, x, y, placed);
            y += height + GAP;
        }
    }

    private void draw(Panel panel, double x, double y, BiConsumer<Tile, Area> placed) {
        List<BoundaryMap.Target> drawn = panel.draw(sketch, x, y, placed);
        targets.addAll(drawn);
        String contents = drawn.stream().map(BoundaryMap.Target::description).collect(Collectors.joining("; "));
        sentences.add(
                panel.zone().title + ". " + (drawn.isEmpty() ? "The evidence shows nothing here" : contents) + ".");
    }

    private void passage(Tile tile, double wall, double end, Area area) {
        if (!tile.spare()) {
            sketch.passage(tile.status(), tile.ink(), wall, end, area.y() + area.height() / 2);
        }
    }

    private List<Panel> panels(Side side, double panelWidth, double limit) {
        Map<Boolean, List<InterfaceVerdict>> counted = interfaces.stream()
                .filter(verdict -> Zone.of(verdict).side == side)
                .collect(Collectors.partitioningBy(
                        verdict -> verdict.status() == Status.CLOSED && !verdict.authorised()));
        List<InterfaceVerdict> closed = counted.getOrDefault(true, List.of());
        Function<List<Tile>, List<Panel>> arrange = tiles -> Arrays.stream(Zone.values())
                .filter(zone -> zone.side == side)
                .map(zone -> new Panel(
                        zone,
                        tiles.stream().filter(tile -> tile.zone() == zone).toList(),
                        closed.stream()
                                .filter(verdict -> Zone.of(verdict) == zone)
                                .toList(),
                        panelWidth))
                .filter(panel -> panel.zone().drawnWhenEmpty
                        || !panel.tiles().isEmpty()
                        || !panel.closed().isEmpty())
                .toList();
        return arrange.apply(TileFolding.fit(
                counted.getOrDefault(false, List.of()), tiles -> height(arrange.apply(tiles)) <= limit));
    }

    private static double height(List<Panel> panels) {
        return panels.stream().mapToDouble(Panel::height).sum() + GAP * Math.max(0, panels.size() - 1);
    }

    private String workload() {
        if (names.isEmpty()) {
            return "Untrusted code";
        }
        return names.size() > 2 ? names.getFirst() + " and " + (names.size() - 1) + " alike" : String.join(", ", names);
    }
}
