package app.metes.ui.window;

import app.metes.model.English;
import app.metes.model.assessment.Assessment;
import app.metes.model.record.Comment;
import app.metes.model.record.ControlReview;
import app.metes.model.record.Reply;
import app.metes.model.record.Snapshot;
import app.metes.model.record.WorkingCopy;
import app.metes.ui.widget.Labels;
import app.metes.ui.widget.Layouts;
import app.metes.ui.workspace.ScreenId;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.geometry.Insets;
import javafx.geometry.Pos;
import javafx.scene.control.Label;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** The screens in use, each with a count of what it holds or of what needs attention there. The others are one click away. */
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

    private final Set<ScreenId> visited = EnumSet.noneOf(ScreenId.class);
    private final Set<ScreenId> inUse = EnumSet.noneOf(ScreenId.class);
    private final ToggleButton more = new ToggleButton("", new FontIcon(Feather.MORE_HORIZONTAL));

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
        more.setId("rail-more");
        more.setMaxWidth(Double.MAX_VALUE);
        more.selectedProperty().subscribe(this::showThoseInUse);
        getChildren().add(more);
    }

    void mark(ScreenId current) {
        visited.add(current);
        showThoseInUse();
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
            if (tally.obstacles() > 0 || hasContent(destination, snapshot, assessment) || tally.records() > 0) {
                inUse.add(destination);
            }
        });
        showThoseInUse();
    }

    /** A screen that has appeared stays, so that the others do not move under the pointer. */
    private void showThoseInUse() {
        long unused = 0;
        for (ScreenId screen : ScreenId.values()) {
            boolean wanted = inUse.contains(screen) || visited.contains(screen);
            Layouts.show(Objects.requireNonNull(entries.get(screen)).getParent(), wanted || more.isSelected());
            unused += wanted ? 0 : 1;
        }
        more.setText(more.isSelected() ? "Fewer screens" : English.count(unused, "more screen"));
        Layouts.show(more, unused > 0);
    }

    private static boolean hasContent(ScreenId screen, Snapshot snapshot, Optional<Assessment> assessment) {
        return switch (screen) {
            case MAP -> !snapshot.evidence().isEmpty();
            case SIGNALS ->
                assessment.stream()
                        .anyMatch(found -> !found.leads().isEmpty()
                                || found.signals().stream().anyMatch(signal -> signal.count() > 0));
            case CONTROLS -> !snapshot.all(ControlReview.class).isEmpty();
            case REVIEW ->
                Stream.of(Comment.class, Reply.class, WorkingCopy.class)
                        .anyMatch(type -> !snapshot.all(type).isEmpty());
            case DISAGREEMENTS, DEPENDENCIES, OPTIONS, HISTORY -> false;
            default -> true;
        };
    }
}
