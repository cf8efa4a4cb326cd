package app.metes.ui.review;

import app.metes.model.English;
import app.metes.ui.widget.Badge;
import app.metes.ui.widget.Labels;
import app.metes.ui.widget.Layouts;
import app.metes.ui.widget.Mark;
import app.metes.ui.widget.Tone;
import app.metes.workbench.review.Remark;
import app.metes.workbench.review.ReviewBoard;
import app.metes.workbench.review.ReviewItem;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import javafx.scene.control.ContentDisplay;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/** The queue under its headings, with where each item stands. It holds only keys, so a row can change and stay selected. */
final class QueueList extends ListView<String> {
    private final boolean forReviewer;
    private Map<String, Line> lines = Map.of();

    /** @param heading empty except on the first of its group */
    private record Line(String heading, ReviewBoard.Topic topic) {}

    QueueList(boolean forReviewer) {
        this.forReviewer = forReviewer;
        getStyleClass().addAll("row-list", "queue");
        setId("queue");
        setAccessibleText("The review queue");
        setCellFactory(_ -> new Cell());
    }

    /** The assessor has what was said to them first. */
    void show(List<ReviewBoard.Topic> topics) {
        Predicate<ReviewBoard.Topic> discussed = topic -> !forReviewer
                && topic.remarks().stream().anyMatch(remark -> remark.comment().says() != null);
        Map<String, Line> shown = new LinkedHashMap<>();
        Set<String> headings = new HashSet<>();
        topics.stream()
                .sorted(Comparator.comparing(topic -> !discussed.test(topic)))
                .forEach(topic -> {
                    String heading = discussed.test(topic)
                            ? "Under discussion"
                            : topic.item().group().title();
                    shown.put(topic.item().key(), new Line(headings.add(heading) ? heading : "", topic));
                });
        lines = shown;
        String selected = getSelectionModel().getSelectedItem();
        if (!getItems().equals(List.copyOf(shown.keySet()))) {
            getItems().setAll(shown.keySet());
            choose(Objects.toString(selected, ""));
        }
        refresh();
    }

    Optional<ReviewBoard.Topic> selected() {
        return Optional.ofNullable(
                        lines.get(Objects.toString(getSelectionModel().getSelectedItem(), "")))
                .map(Line::topic);
    }

    /** False where it is not listed. */
    boolean choose(String key) {
        int index = getItems().indexOf(key);
        if (index >= 0 && index != getSelectionModel().getSelectedIndex()) {
            getSelectionModel().select(index);
            scrollTo(Math.max(0, index - 3));
        }
        return index >= 0;
    }

    /** The first item after this row that still needs the user, going round to the top. */
    Optional<String> openAfter(int row) {
        List<String> keys = getItems();
        return IntStream.rangeClosed(1, keys.size())
                .map(step -> (row + step) % keys.size())
                .filter(index -> index != row)
                .mapToObj(keys::get)
                .filter(key -> Optional.ofNullable(lines.get(key))
                        .filter(line -> isOpen(line.topic()))
                        .isPresent())
                .findFirst();
    }

    private boolean isOpen(ReviewBoard.Topic topic) {
        return forReviewer ? !topic.marked() && topic.item().group() != ReviewItem.Group.OTHER : topic.waiting() > 0;
    }

    private Mark markOf(ReviewBoard.Topic topic) {
        String word = topic.standing(forReviewer);
        Remark mark = topic.mark().orElse(null);
        if (!forReviewer && topic.waiting() > 0) {
            return Mark.warning(word);
        }
        if (mark == null || mark.lapsed()) {
            return new Mark(
                    mark == null ? Tone.NEUTRAL : Tone.WARNING,
                    mark != null
                            ? Feather.REFRESH_CW
                            : topic.remarks().isEmpty() ? Feather.CIRCLE : Feather.MESSAGE_CIRCLE,
                    word);
        }
        return switch (Objects.requireNonNull(mark.comment().mark())) {
            case AGREE -> new Mark(Tone.INFO, Feather.THUMBS_UP, word);
            case ASK -> new Mark(Tone.INFO, Feather.HELP_CIRCLE, word);
            case OBJECT -> new Mark(Tone.BAD, Feather.THUMBS_DOWN, word);
        };
    }

    private final class Cell extends ListCell<String> {
        private final Label heading = Labels.caption("");
        private final Label title = Labels.body("");
        private final Badge badge = new Badge();
        private final VBox all = new VBox(heading, Layouts.styled(new VBox(2, title, badge), "queue-item"));

        Cell() {
            setPrefWidth(0);
            setContentDisplay(ContentDisplay.GRAPHIC_ONLY);
            all.setMinWidth(0);
            all.prefWidthProperty().bind(widthProperty());
        }

        @Override
        protected double computePrefHeight(double width) {
            return getGraphic() == null
                    ? super.computePrefHeight(width)
                    : all.prefHeight(width > 0 ? width : QueueList.this.getWidth() - 28);
        }

        @Override
        protected void updateItem(@Nullable String key, boolean empty) {
            super.updateItem(key, empty);
            Line line = lines.get(Objects.toString(key, ""));
            setGraphic(line == null ? null : all);
            setAccessibleText(null);
            if (line != null) {
                heading.setText(line.heading());
                Layouts.show(heading, !line.heading().isEmpty());
                title.setText(English.clip(line.topic().item().title(), 110));
                badge.show(markOf(line.topic()));
                setAccessibleText(title.getText() + ": " + badge.getText());
            }
        }
    }
}
