package app.metes.report.pdf;

import app.metes.report.map.BoundaryMap;
import app.metes.report.map.Figure;
import app.metes.report.map.Ink;
import app.metes.report.map.PrintColours;
import java.io.IOException;
import java.util.List;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDPageContentStream;
import org.apache.pdfbox.pdmodel.PDResources;
import org.apache.pdfbox.pdmodel.common.PDRectangle;
import org.apache.pdfbox.pdmodel.font.PDFont;
import org.apache.pdfbox.pdmodel.graphics.color.PDColor;
import org.apache.pdfbox.pdmodel.graphics.color.PDDeviceRGB;
import org.apache.pdfbox.pdmodel.graphics.form.PDFormXObject;
import org.apache.pdfbox.pdmodel.interactive.annotation.PDAppearanceStream;
import org.apache.pdfbox.util.Matrix;
import org.jspecify.annotations.Nullable;

/** The boundary map as vectors and real text. */
record PdfMapDrawing(PDPageContentStream out, Typefaces typefaces, PrintColours palette) {
    /** How far from a corner's end its Bézier handle lies, as a share of the radius. */
    private static final float HANDLE = 0.4477f;

    static PDFormXObject draw(BoundaryMap map, PDDocument document, Typefaces typefaces, PrintColours palette)
            throws IOException {
        PDAppearanceStream form = new PDAppearanceStream(document);
        form.setResources(new PDResources());
        form.setBBox(new PDRectangle((float) map.width(), (float) map.height()));
        try (var out =
                new PDPageContentStream(document, form, form.getStream().createOutputStream(COSName.FLATE_DECODE))) {
            out.transform(new Matrix(1, 0, 0, -1, 0, (float) map.height()));
            out.setLineCapStyle(0);
            PdfMapDrawing drawing = new PdfMapDrawing(out, typefaces, palette);
            for (Figure figure : map.figures()) {
                drawing.draw(figure);
            }
        }
        return form;
    }

    private void draw(Figure figure) throws IOException {
        switch (figure) {
            case Figure.Box box -> {
                choose(box.fill(), box.stroke());
                outline(box.area(), (float) box.radius());
                paint(box.fill(), box.stroke());
            }
            case Figure.Polygon polygon -> {
                choose(polygon.fill(), polygon.stroke());
                trace(polygon.points());
                out.closePath();
                paint(polygon.fill(), polygon.stroke());
            }
            case Figure.Line line -> {
                choose(null, line.stroke());
                trace(line.points());
                out.stroke();
            }
            case Figure.Label label -> write(label);
        }
    }

    private void write(Figure.Label label) throws IOException {
        choose(label.ink(), null);
        out.beginText();
        out.setTextMatrix(new Matrix(1, 0, 0, -1, (float) label.x(), (float) label.baseline()));
        String text = RightToLeft.asDrawn(typefaces.printable(label.text())).replaceAll("\\s", " ");
        // A character that is spelt as its number must not push the label out of its box.
        out.setHorizontalScaling(Math.min(100, 100f * label.text().length() / Math.max(1, text.length())));
        PDFont current = null;
        for (int character : text.codePoints().toArray()) {
            PDFont font = typefaces.fontFor(character, label.bold());
            if (!font.equals(current)) {
                out.setFont(font, (float) label.size());
                current = font;
            }
            out.showText(Character.toString(character));
        }
        out.endText();
    }

    private void choose(@Nullable Ink fill, Figure.@Nullable Stroke stroke) throws IOException {
        if (fill != null) {
            out.setNonStrokingColor(colour(fill));
        }
        if (stroke != null) {
            out.setStrokingColor(colour(stroke.ink()));
            out.setLineWidth((float) stroke.width());
            out.setLineDashPattern(stroke.dash() == 0 ? new float[0] : new float[] {(float) stroke.dash()}, 0);
        }
    }

    private void paint(@Nullable Ink fill, Figure.@Nullable Stroke stroke) throws IOException {
        if (fill == null) {
            out.stroke();
        } else if (stroke == null) {
            out.fill();
        } else {
            out.fillAndStroke();
        }
    }

    private void trace(List<Figure.Point> points) throws IOException {
        out.moveTo((float) points.getFirst().x(), (float) points.getFirst().y());
        for (Figure.Point point : points.subList(1, points.size())) {
            out.lineTo((float) point.x(), (float) point.y());
        }
    }

    private void outline(Figure.Area area, float radius) throws IOException {
        float left = (float) area.x();
        float top = (float) area.y();
        float right = (float) area.right();
        float bottom = (float) area.bottom();
        float handle = radius * HANDLE;
        out.moveTo(left + radius, top);
        out.lineTo(right - radius, top);
        out.curveTo(right - handle, top, right, top + handle, right, top + radius);
        out.lineTo(right, bottom - radius);
        out.curveTo(right, bottom - handle, right - handle, bottom, right - radius, bottom);
        out.lineTo(left + radius, bottom);
        out.curveTo(left + handle, bottom, left, bottom - handle, left, bottom - radius);
        out.lineTo(left, top + radius);
        out.curveTo(left, top + handle, left + handle, top, left + radius, top);
        out.closePath();
    }

    private PDColor colour(Ink ink) {
        int rgb = palette.of(ink);
        return new PDColor(
                new float[] {(rgb >> 16) / 255f, (rgb >> 8 & 255) / 255f, (rgb & 255) / 255f}, PDDeviceRGB.INSTANCE);
    }
}
