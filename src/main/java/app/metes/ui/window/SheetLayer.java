package app.metes.ui.window;

import app.metes.ui.widget.Sheet;
import java.util.Optional;
import javafx.application.Platform;
import javafx.collections.ListChangeListener;
import javafx.collections.ObservableList;
import javafx.scene.Node;
import javafx.scene.Parent;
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
        sheets.addListener((ListChangeListener<Sheet>) _ -> showFront());
        addEventHandler(KeyEvent.KEY_PRESSED, key -> {
            if (key.getCode() == KeyCode.ESCAPE && !sheets.isEmpty()) {
                key.consume();
                sheets.getLast().close();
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
            return;
        }
        getChildren().setAll(sheets.getLast());
        applyCss();
        keepFocus();
    }

    private void keepFocus() {
        if (sheets.isEmpty()) {
            return;
        }
        for (Node node = getScene().getFocusOwner(); node != null; node = node.getParent()) {
            if (node == this) {
                return;
            }
        }
        firstControl(sheets.getLast()).orElse(this).requestFocus();
    }

    private static Optional<Node> firstControl(Node node) {
        if (!node.isVisible() || node.isDisabled()) {
            return Optional.empty();
        }
        if (node.isFocusTraversable()) {
            return Optional.of(node);
        }
        return node instanceof Parent parent
                ? parent.getChildrenUnmodifiable().stream()
                        .flatMap(child -> firstControl(child).stream())
                        .findFirst()
                : Optional.empty();
    }
}
