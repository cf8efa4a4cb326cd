package app.metes.ui.form;

import javafx.scene.layout.VBox;

/** A column that works out its height once for each width. JavaFX asks many times in one layout, and each answer wraps all the text again. */
class MeasuredBox extends VBox {
    private double measuredAt = -1;
    private double height;

    @Override
    public void requestLayout() {
        measuredAt = -1;
        super.requestLayout();
    }

    @Override
    protected double computePrefHeight(double width) {
        if (width <= 0 || width != measuredAt) {
            height = super.computePrefHeight(width);
            measuredAt = width;
        }
        return height;
    }

    @Override
    protected double computeMinHeight(double width) {
        return prefHeight(width);
    }
}
