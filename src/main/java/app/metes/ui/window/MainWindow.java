package app.metes.ui.window;

import app.metes.model.Term;
import app.metes.ui.workspace.WindowServices;
import app.metes.ui.workspace.Workspace;
import java.util.Optional;
import javafx.application.ColorScheme;
import javafx.application.Platform;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.StackPane;
import javafx.stage.Stage;
import org.jspecify.annotations.Nullable;

/** One window: its header and status bar, and between them the start page, an engagement or a signed PDF. */
public final class MainWindow {
    private final Stage stage;
    private final WindowServices services;
    private final Documents documents;
    private final ObjectProperty<@Nullable WorkspaceView> view = new SimpleObjectProperty<>();
    private final BorderPane frame = new BorderPane();
    private final Menus menus;
    private final Header header;
    private final StatusBar status;
    private final Scene scene;

    public MainWindow(Stage stage, WindowServices services) {
        this.stage = stage;
        this.services = services;
        // Before any control exists, or JavaFX would first read its own theme.
        theme().applyBase();
        documents = new Documents(services, this);
        menus = new Menus(services, documents, this);
        header = new Header(menus.bar());
        status = new StatusBar(services, menus::changeAuthor);
        frame.setTop(header);
        frame.setBottom(status);
        DropLayer drops = new DropLayer(services, documents);
        StackPane root = new StackPane(
                frame, drops, new SheetLayer(services.sheets()), new NoticeBar(services.noticeProperty()));
        drops.watch(root);
        root.addEventHandler(KeyEvent.KEY_PRESSED, key -> {
            if (key.getCode() == KeyCode.ESCAPE) {
                services.noticeProperty().set(null);
            }
        });
        WindowBounds.restore(stage, services.settings());
        // With no size of its own, it would first be laid out at the size that it prefers.
        scene = new Scene(root, stage.getWidth(), stage.getHeight());
        theme().apply(scene);
        stage.setScene(scene);
        stage.titleProperty().bind(header.titleProperty().map(title -> title.isEmpty() ? "Metes" : title + " – Metes"));
        stage.setOnCloseRequest(request -> {
            request.consume();
            quit();
        });
        stage.focusedProperty().subscribe(() -> workspace().ifPresent(Workspace::flush));
    }

    public Documents documents() {
        return documents;
    }

    public Optional<Workspace> workspace() {
        return Optional.ofNullable(view.get()).map(WorkspaceView::workspace);
    }

    public void use(Theme theme) {
        services.remember(settings -> settings.set("theme", theme.id()));
        theme.apply(scene);
    }

    /** The one that the user chose, or else the desktop's. */
    Theme theme() {
        return services.settings()
                .text("theme")
                .flatMap(name -> Term.parse(Theme.class, name))
                .orElseGet(() ->
                        Platform.getPreferences().getColorScheme() == ColorScheme.DARK ? Theme.DARK : Theme.LIGHT);
    }

    /** Closes the window once all that was typed is in the file. */
    public void quit() {
        documents.leave(() -> {
            WindowBounds.remember(stage, services.settings());
            services.run(
                    "",
                    _ -> {
                        services.settings().write();
                        return stage;
                    },
                    Stage::close);
        });
    }

    ObservableValue<@Nullable WorkspaceView> viewProperty() {
        return view;
    }

    void showPage(String title, String where, Node page) {
        view.set(null);
        frame.setCenter(page);
        header.showTitle(title);
        status.show(where);
    }

    void showWorkspace(Workspace workspace, Node banner) {
        WorkspaceView opened = new WorkspaceView(workspace, banner);
        view.set(opened);
        frame.setCenter(opened);
        header.show(workspace, menus::search);
        status.show(workspace);
    }
}
