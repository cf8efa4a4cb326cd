package app.metes.ui.form;

import app.metes.ui.widget.Buttons;
import app.metes.ui.widget.Labels;
import app.metes.ui.widget.Tone;
import atlantafx.base.theme.Styles;
import java.util.Optional;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.TextArea;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyCodeCombination;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** A control with its label, its hint and a place for what is wrong with its value. */
public final class LabelledField extends MeasuredBox {
    private static final KeyCombination PREVIEW = new KeyCodeCombination(KeyCode.P, KeyCombination.SHORTCUT_DOWN);

    private final String name;
    private final Node control;
    private final HBox caption = new HBox();
    private final Label problem = Tone.BAD.colour(Labels.body("", "field-problem"));

    LabelledField(String name, String hint, Node control) {
        this.name = name;
        this.control = control;
        Label label = new Label(name);
        label.getStyleClass().add("field-name");
        label.setMinWidth(USE_PREF_SIZE);
        label.setLabelFor(control);
        Label help = Parts.hint(hint);
        help.setMaxWidth(Double.MAX_VALUE);
        HBox.setHgrow(help, Priority.ALWAYS);
        caption.getChildren().addAll(label, help);
        caption.getStyleClass().add("field-caption");
        control.setAccessibleText(name);
        control.setAccessibleHelp(hint);
        getStyleClass().add("field");
        getChildren().addAll(caption, control);
    }

    String name() {
        return name;
    }

    /** Keeps it to this width, beside fields that share the rest. */
    public void narrow(double width) {

        setMaxWidth(width);
    }

    /** Puts a small action at the end of the label's line. */
    public void offer(Node action) {
        caption.getChildren().add(action);
    }

    void showProblem(@Nullable String text) {
        getChildren().remove(problem);
        control.pseudoClassStateChanged(Styles.STATE_DANGER, text != null);
        if (text != null) {
            problem.setText(text);
            problem.setGraphic(new FontIcon(Feather.ALERT_CIRCLE));
            getChildren().add(problem);
        }
    }

    Optional<String> problem() {
        return getChildren().contains(problem) ? Optional.of(problem.getText()) : Optional.empty();
    }

    /** Offers to show the text as it will read, under the field and kept up with the typing. */
    void offerPreview(TextArea area) {
        MarkdownView preview = new MarkdownView();
        Button toggle = Parts.action("Preview", Feather.EYE, () -> {
            if (!getChildren().remove(preview)) {
                preview.show(area.getText());
                getChildren().add(preview);
            }
        });
        toggle.setAccessibleText("Preview " + name);
        Buttons.tip(
                toggle,
                () -> "Markdown works here: **bold**, `code`, lists and tables (" + PREVIEW.getDisplayText() + ")");
        toggle.visibleProperty()
                .bind(area.textProperty().isNotEmpty().and(hoverProperty().or(focusWithinProperty())));
        area.textProperty().addListener((_, _, text) -> {
            if (preview.getParent() != null) {
                preview.show(text);
            }
        });
        area.addEventFilter(KeyEvent.KEY_PRESSED, key -> {
            if (PREVIEW.match(key)) {
                key.consume();
                toggle.fire();
            }
        });
        toggle.setFocusTraversable(false);
        offer(toggle);
    }
}
