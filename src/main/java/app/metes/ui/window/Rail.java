package app.metes.ui.window;

import app.metes.model.assessment.Assessment;
import app.metes.model.record.Snapshot;
import app.metes.ui.widget.Labels;
import app.metes.ui.workspace.ScreenId;
import java.util.EnumMap;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.geometry.Insets;
import javafx.geometry.Pos;
import javafx.scene.control.Label;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.javafx.FontIcon;

/** The list of screens, with a count of what each holds or of what needs attention there. */
final class Rail extends VBox {
    private static final Map<ScreenId, String> STAGES = Map.of(
            ScreenId.FRAME,
            "Scope",
            ScreenId.CASES,
            "Observe",
            ScreenId.FINDINGS,
            "Decide",
            ScreenId.SIGN_OFF,
            "Hand over");

    private final Map<ScreenId, ToggleButton> entries = new EnumMap<>(ScreenId.class);
    private final Map<ScreenId, Label> counts = new EnumMap<>(ScreenId.class);

    Rail(Consumer<ScreenId> go) {
        getStyleClass().add("rail");
        for (ScreenId destination : ScreenId.values()) {
            if (STAGES.containsKey(destination)) {
                getChildren().add(Labels.caption(STAGES.get(destination)));
            }
            ToggleButton entry = new ToggleButton(destination.title(), new FontIcon(destination.icon()));
            entry.setId("rail-" + destination.name().toLowerCase(Locale.ROOT).replace('_', '-'));
            entry.setMaxWidth(Double.MAX_VALUE);
            entry.setOnAction(_ -> go.accept(destination));
            Label count = Labels.line("", "count");
            count.setMouseTransparent(true);
            StackPane.setAlignment(count, Pos.CENTER_RIGHT);
            StackPane.setMargin(count, new Insets(0, 6, 0, 0));
            entries.put(destination, entry);
            counts.put(destination, count);
            getChildren().add(new StackPane(entry, count));
        }
    }

    void mark(ScreenId current) {
        entries.forEach((destination, entry) -> entry.setSelected(destination == current));
    }

    void focus(ScreenId destination) {
        Objects.requireNonNull(entries.get(destination)).requestFocus();
    }

    void count(Snapshot snapshot, Optional<Assessment> assessment) {
        counts.forEach((destination, label) -> {
            RailCount tally = RailCount.of(destination, snapshot, assessment);
            label.setText(tally.text());
            label.setVisible(!tally.text().isEmpty());
            tally.tone().colour(label);
            Objects.requireNonNull(entries.get(destination)).setAccessibleText(destination.title() + tally.spoken());
        });
    }
}
