package app.metes.ui.window;

import app.metes.ui.widget.Labels;
import app.metes.ui.workspace.WindowServices;
import java.io.File;
import java.nio.file.Path;
import java.util.List;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.input.DragEvent;
import javafx.scene.input.TransferMode;
import javafx.scene.layout.StackPane;

/** Takes files dropped anywhere on the window, and says what dropping will do. */
final class DropLayer extends StackPane {
    private final WindowServices services;
    private final Documents documents;
    private final Label purpose = Labels.line("", "heading");

    DropLayer(WindowServices services, Documents documents) {
        this.services = services;
        this.documents = documents;
        getStyleClass().add("drop-layer");
        getChildren().add(purpose);
        setMouseTransparent(true);
        setVisible(false);
    }

    void watch(Node root) {
        root.addEventFilter(DragEvent.DRAG_OVER, drag -> {
            if (wanted(drag)) {
                purpose.setText(documents.dropPurpose());
                setVisible(true);
                drag.acceptTransferModes(TransferMode.COPY);
                drag.consume();
            }
        });
        root.addEventHandler(DragEvent.DRAG_EXITED, _ -> setVisible(false));
        root.addEventFilter(DragEvent.DRAG_DROPPED, drag -> {
            setVisible(false);
            if (wanted(drag)) {
                List<Path> paths = drag.getDragboard().getFiles().stream()
                        .map(File::toPath)
                        .toList();
                drag.setDropCompleted(true);
                drag.consume();
                // The program that the files came from waits until this handler returns.
                Platform.runLater(() -> documents.drop(paths));
            }
        });
    }

    private boolean wanted(DragEvent drag) {
        return drag.getDragboard().hasFiles() && services.sheets().isEmpty();
    }
}
