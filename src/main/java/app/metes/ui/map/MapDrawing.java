package app.metes.ui.map;

import app.metes.report.map.Figure;
import app.metes.report.map.Ink;
import java.util.List;
import java.util.stream.DoubleStream;
import javafx.scene.shape.Polygon;
import javafx.scene.shape.Polyline;
import javafx.scene.shape.Rectangle;
import javafx.scene.shape.Shape;
import javafx.scene.shape.StrokeLineCap;
import javafx.scene.text.Font;
import javafx.scene.text.FontWeight;
import javafx.scene.text.Text;
import org.jspecify.annotations.Nullable;

/** Turns the map's figures into shapes. Their colours come from the theme, by role. */
final class MapDrawing {
    private MapDrawing() {}

    static Shape shapeOf(Figure figure) {
        return switch (figure) {
            case Figure.Box(var area, var radius, var fill, var stroke) -> {
                Rectangle box = new Rectangle(area.x(), area.y(), area.width(), area.height());
                box.setArcWidth(radius * 2);
                box.setArcHeight(radius * 2);
                yield inked(box, fill, stroke);
            }
            case Figure.Line(var points, var stroke) -> inked(new Polyline(coordinates(points)), null, stroke);
            case Figure.Polygon(var points, var fill, var stroke) ->
                inked(new Polygon(coordinates(points)), fill, stroke);
            case Figure.Label label -> {
                Text text = new Text(label.x(), label.baseline(), label.text());
                text.setFont(Font.font("Roboto", label.bold() ? FontWeight.BOLD : FontWeight.NORMAL, label.size()));
                yield inked(text, label.ink(), null);
            }
        };
    }

    private static Shape inked(Shape shape, @Nullable Ink fill, Figure.@Nullable Stroke stroke) {
        shape.setFill(null);
        shape.setStroke(null);
        if (fill != null) {
            shape.getStyleClass().add("fill-" + fill.id());
        }
        if (stroke != null) {
            shape.getStyleClass().add("stroke-" + stroke.ink().id());
            shape.setStrokeWidth(stroke.width());
            if (stroke.dash() > 0) {
                shape.setStrokeLineCap(StrokeLineCap.BUTT);
                shape.getStrokeDashArray().setAll(stroke.dash());
            }
        }
        return shape;
    }

    private static double[] coordinates(List<Figure.Point> points) {
        return points.stream()
                .flatMapToDouble(point -> DoubleStream.of(point.x(), point.y()))
                .toArray();
    }
}
