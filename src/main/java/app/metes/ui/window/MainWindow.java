package app.metes.ui.window;

import app.metes.ui.workspace.Desk;
import app.metes.ui.workspace.Workspace;
import app.metes.workbench.Engagement;
import java.nio.file.Path;
import java.util.Optional;
import javafx.scene.Scene;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.StackPane;
import javafx.stage.Stage;
import org.jspecify.annotations.Nullable;

/** One window. */
public final class MainWindow {
    private final Desk desk;
    private final BorderPane frame = new BorderPane();
    private final Scene scene;
    private @Nullable Workspace workspace;

    public MainWindow(Stage stage, Desk desk) {
        this.desk = desk;
        scene = new Scene(new StackPane(frame, new SheetLayer(desk.sheets()), new NoticeBar(desk.noticeProperty())));
        use(Theme.LIGHT);
        stage.setScene(scene);
    }

    public void open(Path path) {
        desk.run("Opening", _ -> Engagement.open(path), engagement -> {
            workspace = new Workspace(desk, engagement);
            frame.setCenter(new WorkspaceView(workspace));
        });
    }

    public void use(Theme theme) {
        theme.apply(scene);
    }

    public Optional<Workspace> workspace() {
        return Optional.ofNullable(workspace);
    }
}
