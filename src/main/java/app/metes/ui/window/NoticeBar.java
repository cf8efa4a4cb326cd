package app.metes.ui.window;

import app.metes.ui.widget.Buttons;
import app.metes.ui.widget.Command;
import app.metes.ui.widget.Labels;
import app.metes.ui.widget.Mark;
import app.metes.ui.widget.Tone;
import app.metes.ui.workspace.Notice;
import javafx.animation.PauseTransition;
import javafx.beans.property.ObjectProperty;
import javafx.geometry.Insets;
import javafx.geometry.Pos;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.util.Duration;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/** The latest message, floating above the status bar so that nothing under the pointer moves. */
final class NoticeBar extends HBox {
    private final PauseTransition fade = new PauseTransition(Duration.seconds(7));

    NoticeBar(ObjectProperty<@Nullable Notice> latest) {
        setId("notice");
        getStyleClass().add("notice");
        setMaxSize(USE_PREF_SIZE, USE_PREF_SIZE);
        StackPane.setAlignment(this, Pos.BOTTOM_CENTER);
        StackPane.setMargin(this, new Insets(0, 24, 84, 24));
        fade.setOnFinished(_ -> latest.set(null));
        latest.subscribe(notice -> show(notice, () -> latest.set(null)));
    }

    private void show(@Nullable Notice notice, Runnable dismiss) {
        fade.stop();
        setVisible(notice != null);
        getChildren().clear();
        if (notice == null) {
            return;
        }
        Mark mark = switch (notice.tone()) {
            case GOOD -> Mark.good("Done");
            case BAD -> Mark.bad("Failed");
            case WARNING -> Mark.warning("Warning");
            case INFO, NEUTRAL -> Mark.info("Note");
        };
        Label text = Labels.body(notice.text());
        text.setMaxWidth(560);
        getChildren().addAll(mark.shape(), text);
        for (Command command : notice.actions()) {
            getChildren().add(Buttons.plain(command.label(), () -> {
                dismiss.run();
                command.run().run();
            }));
        }
        getChildren().add(Buttons.icon("Dismiss", Feather.X, dismiss));
        if (notice.tone() != Tone.BAD && notice.tone() != Tone.WARNING) {
            fade.playFromStart();
        }
    }
}
