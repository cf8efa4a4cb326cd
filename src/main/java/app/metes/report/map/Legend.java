package app.metes.report.map;

import app.metes.model.assessment.InterfaceVerdict;
import app.metes.model.assessment.Status;
import java.util.List;
import java.util.Set;
import java.util.function.DoubleConsumer;
import java.util.stream.Collectors;

/** Explains the marks and lines that a map uses, and no others. */
final class Legend {
    private static final double SIZE = 10.5;
    private static final double ROW = 19;

    private final Sketch sketch;
    private final double width;
    private double x;
    private double y;

    Legend(Sketch sketch, double top, double width) {
        this.sketch = sketch;
        this.width = width;
        this.y = top + ROW / 2;
    }

    /** Returns its lower edge. */
    double draw(List<InterfaceVerdict> interfaces) {
        Set<Status> used = interfaces.stream()
                .filter(verdict -> !verdict.isSpareDefence())
                .map(InterfaceVerdict::status)
                .collect(Collectors.toSet());
        for (Status status : Status.WORST_FIRST) {
            if (used.contains(status)) {
                String text = status.title();
                entry(12, text, at -> sketch.mark(status, at + 6, y));
            }
        }
        if (interfaces.stream().anyMatch(InterfaceVerdict::isSpareDefence)) {
            entry(12, "A defence that the claim does not need", at -> sketch.dash(at + 6, y));
        }
        nextRow();
        if (interfaces.stream().anyMatch(InterfaceVerdict::authorised)) {
            entry(22, "May be tested", at -> sketch.tileBox(new Figure.Area(at + 1, y - 6, 20, 12), true, false));
        }
        passage(used.contains(Status.CROSSED), Status.CROSSED, "Got through");
        passage(used.contains(Status.HELD), Status.HELD, "Stopped");
        passage(
                used.contains(Status.UNEXAMINED) || used.contains(Status.INCONCLUSIVE),
                Status.UNEXAMINED,
                "Not settled");
        passage(
                used.contains(Status.PERMITTED) || used.contains(Status.EXCLUDED),
                Status.PERMITTED,
                "Outside the claim");
        return y + ROW / 2;
    }

    private void passage(boolean used, Status status, String text) {
        if (used) {
            entry(30, text, at -> {
                sketch.line(Figure.Stroke.solid(Ink.TEXT, 2), at + 5, y - 8.5, at + 5, y + 8.5);
                sketch.passage(status, Ink.of(status), at + 5, at + 30, y);
            });
        }
    }

    private void entry(double sampleWidth, String text, DoubleConsumer sample) {
        double needed = sampleWidth + 5 + TextFit.width(text, SIZE);
        if (x + needed > width) {
            nextRow();
        }
        sample.accept(x);
        sketch.label(x + sampleWidth + 5, y + 3.7, width, text, SIZE, false, Ink.MUTED);
        x += needed + 12;
    }

    private void nextRow() {
        if (x > 0) {
            x = 0;
            y += ROW;
        }
    }
}
