package app.metes.report.map;

import app.metes.model.assessment.Status;
import app.metes.report.map.Figure.Area;
import app.metes.report.map.Figure.Point;
import app.metes.report.map.Figure.Stroke;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Collects figures, and knows the shape and the line that stand for each status. */
final class Sketch {
    private final List<Figure> figures = new ArrayList<>();

    List<Figure> figures() {
        return List.copyOf(figures);
    }

    void box(Area area, double radius, @Nullable Ink fill, @Nullable Stroke stroke) {
        figures.add(new Figure.Box(area, radius, fill, stroke));
    }

    void line(Stroke stroke, double... coordinates) {
        figures.add(new Figure.Line(points(coordinates), stroke));
    }

    void label(double x, double baseline, double space, String text, double size, boolean bold, Ink ink) {
        figures.add(new Figure.Label(x, baseline, TextFit.shorten(text, size, space), size, bold, ink));
    }

    /** A shape ten units across, centred here, that tells the status without colour. */
    void mark(Status status, double x, double y) {
        mark(status, Ink.of(status), x, y);
    }

    void mark(Status status, Ink ink, double x, double y) {
        Stroke thin = Stroke.solid(ink, 1.3);
        Stroke heavy = Stroke.solid(ink, 2.1);
        Area round = new Area(x - 4.5, y - 4.5, 9, 9);
        Area square = new Area(x - 4, y - 4, 8, 8);
        figures.addAll(
                switch (status) {
                    case CROSSED ->
                        List.of(
                                new Figure.Line(points(x - 4, y - 4, x + 4, y + 4), heavy),
                                new Figure.Line(points(x - 4, y + 4, x + 4, y - 4), heavy));
                    case HELD -> List.of(new Figure.Line(points(x - 4.5, y, x - 1.5, y + 3.5, x + 4.5, y - 4), heavy));
                    case INCONCLUSIVE ->
                        List.of(new Figure.Polygon(points(x, y - 5, x + 5, y + 4, x - 5, y + 4), ink, null));
                    case UNEXAMINED -> List.of(new Figure.Box(round, 4.5, null, thin));
                    case ASSUMED ->
                        List.of(new Figure.Polygon(points(x, y - 5, x + 5, y, x, y + 5, x - 5, y), null, thin));
                    case EXCLUDED ->
                        List.of(
                                new Figure.Box(round, 4.5, null, thin),
                                new Figure.Line(points(x - 3, y + 3, x + 3, y - 3), thin));
                    case PERMITTED -> List.of(new Figure.Box(square, 0, null, thin));
                    case CLOSED -> List.of(new Figure.Box(square, 0, ink, null));
                });
    }

    /** In place of a status's mark, for a defence that the claim does not need. */
    void dash(double x, double y) {
        line(Stroke.solid(Ink.MUTED, 1.6), x - 4, y, x + 4, y);
    }

    /** The way from the boundary, at {@code wall}, to an interface's box, at {@code end}. */
    void passage(Status status, Ink ink, double wall, double end, double y) {
        double out = Math.signum(end - wall);
        if (status == Status.HELD || status == Status.CLOSED) {
            line(Stroke.solid(Ink.RULE, 1), wall + out * 6, y, end, y);
            line(Stroke.solid(ink, 3), wall + out * 5, y - 7, wall + out * 5, y + 7);
            return;
        }
        line(Stroke.solid(Ink.PAPER, 4), wall, y - 4.5, wall, y + 4.5);
        if (status == Status.CROSSED) {
            line(Stroke.solid(ink, 2.6), wall - out * 4, y, end - out * 7, y);
            figures.add(new Figure.Polygon(points(end, y, end - out * 9, y - 5, end - out * 9, y + 5), ink, null));
        } else {
            boolean unsettled = status == Status.INCONCLUSIVE || status == Status.UNEXAMINED;
            line(new Stroke(ink, 1.2, unsettled ? 3 : 0), wall - out * 2, y, end, y);
        }
    }

    void tileBox(Area area, boolean authorised, boolean grave) {
        Stroke edge = grave ? Stroke.solid(Ink.DANGER, 1.6) : Stroke.solid(authorised ? Ink.ACCENT : Ink.RULE, 0.9);
        box(area, 2, authorised ? Ink.ACCENT_WASH : Ink.PAPER, edge);
        if (authorised) {
            box(new Area(area.x(), area.y(), 4, area.height()), 0, Ink.ACCENT, null);
        }
    }

    private static List<Point> points(double... coordinates) {
        return IntStream.range(0, coordinates.length / 2)
                .mapToObj(i -> new Point(coordinates[2 * i], coordinates[2 * i + 1]))
                .toList();
    }
}
