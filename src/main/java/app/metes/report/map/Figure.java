package app.metes.report.map;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** One thing to draw. The origin is at the top left, and a null fill or stroke is not drawn. */
public sealed interface Figure {
    /** A circle is a square whose radius is half its side. */
    record Box(
            Area area,
            double radius,
            @Nullable Ink fill,
            @Nullable Stroke stroke) implements Figure {}

    record Line(List<Point> points, Stroke stroke) implements Figure {}

    record Polygon(
            List<Point> points,
            @Nullable Ink fill,
            @Nullable Stroke stroke) implements Figure {}

    /** One line of text that starts at x and stands on the baseline. It has been shortened to fit. */
    record Label(double x, double baseline, String text, double size, boolean bold, Ink ink) implements Figure {}

    /** @param dash the length of each dash and gap, or zero for a solid line */
    record Stroke(Ink ink, double width, double dash) {
        static Stroke solid(Ink ink, double width) {
            return new Stroke(ink, width, 0);
        }
    }

    record Point(double x, double y) {}

    record Area(double x, double y, double width, double height) {
        public double right() {
            return x + width;
        }

        public double bottom() {
            return y + height;
        }
    }
}
