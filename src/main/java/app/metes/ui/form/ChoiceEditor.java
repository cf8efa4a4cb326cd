package app.metes.ui.form;

import app.metes.model.BadInput;
import app.metes.ui.widget.Layouts;
import app.metes.ui.workspace.Workspace;
import java.util.ArrayList;
import java.util.List;
import javafx.css.PseudoClass;
import javafx.scene.AccessibleRole;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** Shows one chosen value, and drops a list from which to pick another. */
final class ChoiceEditor<V> implements Editor {
    private static final PseudoClass UNSET = PseudoClass.getPseudoClass("unset");

    final Button button = Layouts.styled(new Button(), "choice-field");
    private final Label shown = Layouts.growing(new Label());
    private final Slot<V> slot;
    private final Choices<V> choices;
    private final String name;

    ChoiceEditor(Workspace workspace, Slot<V> slot, Choices<V> choices, String name) {
        this.slot = slot;
        this.choices = choices;
        this.name = name;
        HBox face = Layouts.row(shown, new FontIcon(Feather.CHEVRON_DOWN));
        face.setPrefWidth(0);
        face.minWidthProperty().bind(button.widthProperty().subtract(20));
        face.setMaxWidth(Region.USE_PREF_SIZE);
        button.setGraphic(face);
        button.setMinWidth(60);
        button.setPrefWidth(60);
        button.setMaxWidth(Double.MAX_VALUE);
        button.setAccessibleRole(AccessibleRole.COMBO_BOX);
        button.setOnAction(_ -> {
            List<Choice<V>> offered = new ArrayList<>(choices.listed().get());
            if (choices.optional() && slot.get() != null) {
                offered.add(new Choice<>(null, "None"));
            }
            Picker.show(button, offered, choices.typed(), value -> {
                try {
                    slot.set(name, value);
                } catch (BadInput refusal) {
                    workspace.services().fail(refusal);
                }
            });
        });
    }

    @Override
    public void refresh() {
        V value = slot.get();
        shown.setText(
                value == null
                        ? "Choose…"
                        : Choice.nameOf(value, choices.listed().get()));
        button.setAccessibleText(name + ": " + (value == null ? "not chosen" : shown.getText()));
        button.pseudoClassStateChanged(UNSET, value == null);
    }
}
