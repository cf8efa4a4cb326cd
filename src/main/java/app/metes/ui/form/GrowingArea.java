package app.metes.ui.form;

import javafx.css.PseudoClass;
import javafx.geometry.Orientation;
import javafx.scene.Parent;
import javafx.scene.TraversalDirection;
import javafx.scene.control.TextArea;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.text.Text;
import org.jspecify.annotations.Nullable;

/** A text area as tall as its text. Tab leaves it, as it does any other field. */
public final class GrowingArea extends TextArea {
    private static final double SIDES = 24;
    private static final double TOP_AND_BOTTOM = 12;
    private static final double TALLEST = 420;

    private final Text measure = new Text();
    private @Nullable SpellingMarks marks;

    public GrowingArea(int fewestLines) {
        setPrefRowCount(fewestLines);
        setWrapText(true);
        setPrefColumnCount(8);
        setMinHeight(USE_PREF_SIZE);
        getStyleClass().add("growing");
        textProperty().subscribe(this::requestLayout);
        letTabLeave(this);
    }

    public static void letTabLeave(TextArea area) {
        area.addEventFilter(KeyEvent.KEY_PRESSED, key -> {
            if (key.getCode() == KeyCode.TAB && !key.isShortcutDown()) {
                area.requestFocusTraversal(key.isShiftDown() ? TraversalDirection.PREVIOUS : TraversalDirection.NEXT);
                key.consume();
            }
        });
    }

    void overlay(SpellingMarks spelling) {
        marks = spelling;
    }

    @Override
    protected void layoutChildren() {
        super.layoutChildren();
        if (marks != null) {
            // The skin sets the children when it arrives, so the marks join only afterwards.
            if (marks.getParent() == null) {
                getChildren().add(marks);
            }
            getChildren().forEach(child -> {
                if (child instanceof Parent inner) {
                    inner.layout();
                }
            });
            marks.draw();
        }
    }

    @Override
    public Orientation getContentBias() {
        return Orientation.HORIZONTAL;
    }

    @Override
    protected double computePrefHeight(double width) {
        measure.setFont(getFont());
        measure.setText("\n".repeat(getPrefRowCount() - 1));
        double least = measure.getLayoutBounds().getHeight();
        measure.setText(getText());
        measure.setWrappingWidth(Math.max(0, (width < 0 ? getWidth() : width) - SIDES));
        double needed = Math.ceil(Math.max(least, measure.getLayoutBounds().getHeight())) + TOP_AND_BOTTOM;
        pseudoClassStateChanged(PseudoClass.getPseudoClass("overflowing"), needed > TALLEST);
        return Math.min(TALLEST, needed);
    }
}
