package app.metes.ui.form;

import app.metes.ui.widget.Badge;
import app.metes.ui.widget.Buttons;
import app.metes.ui.widget.Labels;
import app.metes.ui.widget.Layouts;
import app.metes.ui.widget.Mark;
import java.util.Map;
import java.util.Objects;
import javafx.beans.InvalidationListener;
import javafx.beans.WeakInvalidationListener;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Pos;
import javafx.scene.control.ContentDisplay;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** Draws a {@link Row}. The list holds only labels, so a row can change without disturbing the selection. */
final class RowCell extends ListCell<String> {
    private final ObservableValue<Map<String, Row>> rows;
    private final Label title = Labels.line("");
    private final Label detail = Layouts.growing(Labels.line("", "field-hint"));
    private final Badge badge = new Badge();
    private final VBox lines = new VBox(2, title, Layouts.row(detail, badge));

    private final InvalidationListener redraw = _ -> draw();

    RowCell(ObservableValue<Map<String, Row>> rows) {
        this.rows = rows;
        setPrefWidth(0);
        Buttons.tip(this, () -> getGraphic() == null ? null : title.getText() + "\n" + detail.getText());
        setContentDisplay(ContentDisplay.GRAPHIC_ONLY);
        lines.setMinWidth(0);
        lines.setAlignment(Pos.CENTER_LEFT);
        lines.prefWidthProperty().bind(widthProperty().subtract(22));
        rows.addListener(new WeakInvalidationListener(redraw));
    }

    RowCell wrapping() {
        title.setWrapText(true);
        title.setMinHeight(USE_PREF_SIZE);
        return this;
    }

    @Override
    protected double computePrefHeight(double width) {
        return title.isWrapText() && getGraphic() != null
                ? lines.prefHeight((width > 0 ? width : getListView().getWidth() - 28) - 22) + 16
                : super.computePrefHeight(width);
    }

    @Override
    protected void updateItem(@Nullable String label, boolean empty) {
        super.updateItem(label, empty);
        draw();
    }

    private void draw() {
        Row row = rows.getValue().get(Objects.toString(getItem(), ""));
        setGraphic(row == null ? null : lines);

        if (row == null) {
            setAccessibleText(null);
            return;
        }
        title.setText(row.title());
        detail.setText(row.detail());

        Mark mark = row.mark();
        Layouts.show(badge, mark != null);
        if (mark != null) {
            badge.show(mark);
        }
        setAccessibleText(RecordWording.joined(row.title(), row.detail(), mark == null ? null : mark.word()));
    }
}
