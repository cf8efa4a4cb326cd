package app.metes.ui.form;

import app.metes.model.Key;
import app.metes.model.Term;
import app.metes.model.catalogue.InterfaceKey;
import app.metes.ui.widget.Dropdown;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** A list that drops from a control and narrows as the user types. Enter or a click picks. */
public final class Picker<V> {
    private static final int ROW_HEIGHT = 28;
    private static final int FILTER_HEIGHT = 52;
    private static final int MOST_ROWS = 10;

    private final TextField filter = Parts.named("picker-filter", new TextField());
    private final ListView<Choice<V>> list = Parts.named("picker-list", new ListView<>());
    private final VBox box = new VBox(filter, list);
    private final Dropdown popup = new Dropdown(box);
    private final Consumer<@Nullable V> picked;

    private Picker(Consumer<@Nullable V> picked) {
        this.picked = picked;
    }

    public static <V> void show(Region under, List<Choice<V>> choices, Consumer<V> picked) {
        show(under, choices, _ -> List.of(), value -> Optional.ofNullable(value).ifPresent(picked));
    }

    /** @param typed further choices that the typed text itself spells out */
    public static <V> void show(
            Region under,
            List<Choice<V>> choices,
            Function<String, List<Choice<V>>> typed,
            Consumer<@Nullable V> picked) {
        new Picker<>(picked).open(under, choices, typed);
    }

    private void open(Region under, List<Choice<V>> choices, Function<String, List<Choice<V>>> typed) {
        filter.setPromptText("Type to narrow the list");
        filter.setAccessibleText("Narrow the list");
        filter.textProperty().subscribe(text -> {
            List<Choice<V>> found = matching(choices, text);
            list.getItems().setAll(found.isEmpty() ? typed.apply(text.strip()) : found);
            list.getSelectionModel().selectFirst();
        });
        list.setAccessibleText("Choices");
        list.setPlaceholder(Parts.hint(choices.isEmpty() ? "There is nothing to choose yet." : "Nothing matches."));
        list.setFixedCellSize(ROW_HEIGHT);
        list.setFocusTraversable(false);
        list.setPrefHeight(Math.clamp(choices.size(), 2, MOST_ROWS) * ROW_HEIGHT + 4);
        list.setCellFactory(_ -> row());
        int longest = choices.stream()
                .mapToInt(choice -> choice.text().length())
                .max()
                .orElse(40);

        box.setPrefWidth(Math.clamp(Math.max(under.getWidth(), 40 + 6.4 * longest), 240, 760));
        box.addEventFilter(KeyEvent.KEY_PRESSED, this::onKey);
        popup.showUnder(under, box.getPrefWidth(), list.getPrefHeight() + FILTER_HEIGHT);
        filter.requestFocus();
    }

    private ListCell<Choice<V>> row() {
        ListCell<Choice<V>> cell = new ListCell<>();
        cell.setPrefWidth(0);
        cell.itemProperty().subscribe(choice -> cell.setText(choice == null ? null : choice.text()));
        cell.setOnMouseClicked(_ -> pick(cell.getItem()));
        return cell;
    }

    /** Choices with every typed word, and first those whose value is exactly what was typed. */
    private static <V> List<Choice<V>> matching(List<Choice<V>> choices, String text) {
        List<String> words = List.of(text.strip().toLowerCase(Locale.ROOT).split("\\s+"));
        return choices.stream()
                .filter(choice -> words.stream()
                        .allMatch((choice.text() + " " + keyOf(choice)).toLowerCase(Locale.ROOT)::contains))
                .sorted(Comparator.comparing(choice -> !text.strip().equalsIgnoreCase(keyOf(choice))))
                .toList();
    }

    /** What a plan would call the value, for those who think in keys. */
    private static String keyOf(Choice<?> choice) {
        return switch (choice.value()) {
            case Key key -> key.text();
            case InterfaceKey key -> key.toString();
            case Term term -> term.id();
            case null, default -> "";
        };
    }

    private void onKey(KeyEvent key) {
        switch (key.getCode()) {
            case DOWN -> list.getSelectionModel().selectNext();
            case UP -> list.getSelectionModel().selectPrevious();
            case ENTER -> pick(list.getSelectionModel().getSelectedItem());
            case TAB -> popup.hide();
            default -> {
                return;
            }
        }
        list.scrollTo(Math.max(0, list.getSelectionModel().getSelectedIndex() - MOST_ROWS / 2));
        key.consume();
    }

    private void pick(@Nullable Choice<V> choice) {
        if (choice != null) {
            popup.hide();
            picked.accept(choice.value());
        }
    }
}
