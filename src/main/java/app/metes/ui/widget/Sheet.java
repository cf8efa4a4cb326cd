package app.metes.ui.widget;

import app.metes.model.BadInput;
import javafx.beans.binding.BooleanExpression;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.ReadOnlyBooleanWrapper;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.geometry.Pos;
import javafx.scene.AccessibleRole;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;

/** A question that covers the window until it is answered. Escape cancels it. */
public final class Sheet extends VBox {
    /** The style class of the control that takes the keyboard, where that is not the first. */
    public static final String FIRST_FOCUS = "first-focus";

    private final HBox buttons = Layouts.styled(Layouts.row(Layouts.spacer()), "sheet-buttons");
    private final Label problem = Labels.body("", "problem");
    private final Button cancel = Buttons.plain("Cancel", this::close);
    private final BooleanProperty working = new SimpleBooleanProperty();
    private final ReadOnlyBooleanWrapper closed = new ReadOnlyBooleanWrapper();

    public Sheet(String title, Node... content) {
        getStyleClass().add("question-sheet");
        setAccessibleRole(AccessibleRole.DIALOG);
        setAccessibleText(title);
        setMaxSize(USE_PREF_SIZE, USE_PREF_SIZE);
        setPrefWidth(520);
        setMinSize(0, 0);
        Layouts.show(problem, false);
        buttons.getChildren().add(cancel);
        ScrollPane body = Layouts.scrolling(Layouts.styled(new VBox(12, content), "sheet-body"));
        getChildren().addAll(Labels.body(title, "sheet-title"), body, problem, buttons);
    }

    @Override
    protected double computePrefHeight(double width) {
        // A scroll pane ignores the wrapping of its content when it states its own height.
        ScrollPane body = (ScrollPane) getChildren().get(1);
        double inner = getPrefWidth() - snappedLeftInset() - snappedRightInset();
        return super.computePrefHeight(getPrefWidth())
                - body.prefHeight(-1)
                + body.getContent().prefHeight(inner)
                + 2;
    }

    public Sheet wide(double width) {
        setPrefWidth(width);
        return this;
    }

    /** Adds the main button, which closes the sheet and then acts. */
    public Sheet confirm(String label, Runnable action) {
        return confirm(label, new SimpleBooleanProperty(true), action);
    }

    public Sheet confirm(String label, BooleanExpression possible, Runnable action) {
        return attempt(label, possible, () -> {
            close();
            action.run();
        });
    }

    /** Adds a main button that leaves the sheet open, for an action that ends in {@link #close} or {@link #refuse}. */
    public Sheet attempt(String label, BooleanExpression possible, Runnable action) {
        Button button = Buttons.primary(label, () -> {
            try {
                action.run();
            } catch (BadInput refusal) {
                refuse(String.valueOf(refusal.getMessage()));
            }
        });
        button.disableProperty().bind(possible.not().or(working));
        addEventHandler(KeyEvent.KEY_PRESSED, key -> {
            if (key.getCode() == KeyCode.ENTER && !(key.getTarget() instanceof ButtonBase)) {
                key.consume();
                button.fire();
            }
        });
        buttons.getChildren().add(button);
        return this;
    }

    public Sheet attempt(String label, Runnable action) {
        return attempt(label, new SimpleBooleanProperty(true), action);
    }

    /** Adds a lesser button on the left. */
    public Sheet aside(Node button) {
        buttons.getChildren().addFirst(button);
        return this;
    }

    /** For content that scrolls by itself: it shrinks with the window. */
    public Sheet stretching() {
        ((ScrollPane) getChildren().get(1)).setFitToHeight(true);
        return this;
    }

    /** With no title and no buttons, near the top. A click outside closes it. */
    public Sheet bare() {
        Layouts.show(getChildren().getFirst(), false);
        Layouts.show(buttons, false);
        StackPane.setAlignment(this, Pos.TOP_CENTER);
        return this;
    }

    public void clickedOutside() {
        if (!buttons.isVisible()) {
            close();
        }
    }

    /** For a sheet that only informs. */
    public Sheet closeOnly() {
        cancel.setText("Close");
        return this;
    }

    /** Holds the main button until the work ends in {@link #close} or {@link #refuse}. */
    public void startWorking(String what) {
        working.set(true);
        Tone.NEUTRAL.colour(problem).setText(what + "…");
        Layouts.show(problem, true);
    }

    public void refuse(String reason) {
        working.set(false);
        Tone.BAD.colour(problem);
        problem.setText(reason);
        Layouts.show(problem, true);
    }

    /** For when the answer has changed, so that the refusal no longer fits it. */
    public void forgetRefusal() {
        Layouts.show(problem, working.get());
    }

    public void close() {
        closed.set(true);
    }

    public ReadOnlyBooleanProperty closedProperty() {
        return closed.getReadOnlyProperty();
    }
}
