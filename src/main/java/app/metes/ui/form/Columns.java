package app.metes.ui.form;

import java.util.List;
import javafx.geometry.Orientation;
import javafx.scene.Node;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Region;

/**
 * Children side by side, all as high as the highest. One with a greatest width keeps it, and the others share the rest
 * equally. An HBox would measure wrapped text at its least width, and so leave gaps beneath it.
 */
public final class Columns extends Pane {
    private final double gap;

    public Columns(double gap, Node... children) {
        super(children);
        this.gap = gap;
        setMinHeight(USE_PREF_SIZE);
    }

    @Override
    public Orientation getContentBias() {
        return Orientation.HORIZONTAL;
    }

    @Override
    protected double computeMinWidth(double height) {
        return 0;
    }

    @Override
    protected double computePrefWidth(double height) {
        return 200;
    }

    @Override
    protected double computePrefHeight(double width) {
        double share = share(width < 0 ? Math.max(getWidth(), 500) : width);
        double highest = this.<Node>getManagedChildren().stream()
                .mapToDouble(child -> child.prefHeight(widthOf(child, share)))
                .max()
                .orElse(0);
        return snapSizeY(highest) + snappedTopInset() + snappedBottomInset();
    }

    @Override
    protected void layoutChildren() {
        double share = share(getWidth());
        double x = snappedLeftInset();
        for (Node child : this.<Node>getManagedChildren()) {
            child.resizeRelocate(
                    x,
                    snappedTopInset(),
                    widthOf(child, share),
                    getHeight() - snappedTopInset() - snappedBottomInset());
            x += widthOf(child, share) + gap;
        }
    }

    private double share(double width) {
        List<Node> children = getManagedChildren();
        double taken =
                children.stream().mapToDouble(child -> widthOf(child, 0) + gap).sum() - gap;
        long sharers = children.stream().filter(child -> widthOf(child, 0) == 0).count();
        return Math.max(
                1, Math.floor((width - snappedLeftInset() - snappedRightInset() - taken) / Math.max(1, sharers)));
    }

    private static double widthOf(Node child, double share) {
        return child instanceof Region region && region.getMaxWidth() > 0 && region.getMaxWidth() < Double.MAX_VALUE
                ? region.getMaxWidth()
                : share;
    }
}
