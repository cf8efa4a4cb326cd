package app.metes.ui.form;

import app.metes.ui.widget.Buttons;
import app.metes.ui.widget.Layouts;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import org.kordamp.ikonli.feather.Feather;

/** Several chosen values, each of which can be taken away. */
final class ChipsEditor<V> implements Editor {
    private static final int AT_ONCE = 30;

    final FlowPane chips = Parts.flow();
    final Button add = Parts.action("Add", Feather.PLUS, this::pick);
    private final Slot<List<V>> slot;
    private final Choices<V> choices;
    private final String name;
    private List<Choice<V>> shown = List.of();

    ChipsEditor(Slot<List<V>> slot, Choices<V> choices, String name) {
        this.slot = slot;
        this.choices = choices;
        this.name = name;
        add.setAccessibleText("Add to " + name);
        chips.getChildren().add(add);
    }

    @Override
    public void refresh() {
        List<Choice<V>> listed =
                values().isEmpty() ? List.of() : choices.listed().get();
        List<Choice<V>> now = values().stream()
                .map(value -> new Choice<>(value, Choice.nameOf(value, listed)))
                .toList();
        if (!now.equals(shown)) {
            shown = now;
            chips.getChildren().remove(0, chips.getChildren().size() - 1);
            chips.getChildren().addAll(0, batch(now));
        }
    }

    /** Hundreds of chips at once would stall the window. */
    private List<Node> batch(List<Choice<V>> values) {
        List<Node> nodes =
                new ArrayList<>(values.stream().limit(AT_ONCE).map(this::chip).toList());
        if (values.size() > AT_ONCE) {
            Hyperlink more = Buttons.link("and " + (values.size() - AT_ONCE) + " more", () -> {});
            more.setOnAction(_ -> {
                chips.getChildren()
                        .addAll(chips.getChildren().indexOf(more), batch(values.subList(AT_ONCE, values.size())));
                chips.getChildren().remove(more);
            });
            nodes.add(more);
        }
        return nodes;
    }

    private Node chip(Choice<V> choice) {
        Label text = new Label(choice.text());
        text.setMaxWidth(380);
        Button remove = Parts.icon("Remove " + choice.text(), Feather.X, () -> {
            add.requestFocus();
            slot.change(name, values -> Lists.without(values, choice.value()));
        });
        remove.disableProperty().bind(add.disableProperty());
        return Layouts.styled(new HBox(text, remove), "value-chip");
    }

    private void pick() {
        List<Choice<V>> rest = choices.listed().get().stream()
                .filter(choice -> choice.value() != null && !values().contains(choice.value()))
                .toList();
        Picker.show(add, rest, choices.typed(), value -> {
            if (value != null) {
                slot.change(name, values -> Lists.including(values, value));
            }
        });
    }

    private List<V> values() {
        return Objects.requireNonNullElse(slot.get(), List.of());
    }
}
