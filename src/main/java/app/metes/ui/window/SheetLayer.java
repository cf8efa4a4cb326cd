package app.metes.ui.window;

import app.metes.ui.widget.Sheet;
import java.util.Optional;
import javafx.application.Platform;
import javafx.collections.ObservableList;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.StackPane;
import org.jspecify.annotations.Nullable;

/** Shows the front sheet over the window, and keeps the keyboard inside it. */
final class SheetLayer extends StackPane {
    private final ObservableList<Sheet> sheets;
    private @Nullable Node focusedBefore;

    SheetLayer(ObservableList<Sheet> sheets) {
        this.sheets = sheets;
        getStyleClass().add("sheet-layer");
        setVisible(false);
        sheets.subscribe(this::showFront);
        // A filter, since a list or a table would take Escape for itself.
        addEventFilter(KeyEvent.KEY_PRESSED, key -> {
            if (key.getCode() == KeyCode.ESCAPE && !sheets.isEmpty()) {
                key.consume();
                sheets.getLast().close();
            }
        });
        addEventHandler(KeyEvent.KEY_PRESSED, key -> {
            if (key.isShortcutDown() || key.isAltDown() || key.getCode().isFunctionKey()) {
                // The menus' shortcuts wait until the question is answered.
                key.consume();
            }
        });
        setOnMouseClicked(click -> {
            if (click.getTarget() == this && !sheets.isEmpty()) {
                sheets.getLast().clickedOutside();
            }
        });
        sceneProperty().flatMap(Scene::focusOwnerProperty).addListener((_, _, _) -> Platform.runLater(this::keepFocus));
    }

    private void showFront() {
        if (!isVisible()) {
            focusedBefore = getScene().getFocusOwner();
        }
        setVisible(!sheets.isEmpty());
        if (sheets.isEmpty()) {
            getChildren().clear();
            if (focusedBefore != null) {
                focusedBefore.requestFocus();
            }
        } else {
            getChildren().setAll(sheets.getLast());
            applyCss();
            keepFocus();
        }
    }

    private void keepFocus() {
        if (!sheets.isEmpty() && !Focus.isWithin(this)) {
            Optional.ofNullable(lookup("." + Sheet.FIRST_FOCUS))
                    .or(() -> Focus.firstIn(sheets.getLast()))
                    .orElse(this)
                    .requestFocus();
        }
    }
}
