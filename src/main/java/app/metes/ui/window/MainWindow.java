package app.metes.ui.window;

import app.metes.ui.workspace.Desk;
import app.metes.ui.workspace.Workspace;
import java.util.Optional;
import javafx.scene.Scene;
import javafx.scene.layout.StackPane;
import javafx.stage.Stage;

/** One window. */
public final class MainWindow {
    private final Scene scene;
    private final Workspace workspace;

    public MainWindow(Stage stage, Desk desk) {
        workspace = new Workspace(desk);
        scene = new Scene(new StackPane(
                new WorkspaceView(workspace), new SheetLayer(desk.sheets()), new NoticeBar(desk.noticeProperty())));
        use(Theme.LIGHT);
        stage.setScene(scene);
    }

    public void use(Theme theme) {
        theme.apply(scene);
    }

    public Optional<Workspace> workspace() {
        return Optional.of(workspace);
    }
}
