package app.metes.ui;

import app.metes.model.BadInput;
import app.metes.ui.window.MainWindow;
import app.metes.ui.window.Theme;
import app.metes.ui.workspace.NativeFileDialogs;
import app.metes.ui.workspace.Settings;
import app.metes.ui.workspace.WindowServices;
import app.metes.workbench.UserFolder;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.logging.Level;
import java.util.logging.Logger;
import javafx.application.Application;
import javafx.scene.image.Image;
import javafx.stage.Stage;
import org.jspecify.annotations.Nullable;

/** The window, as JavaFX starts it. */
public final class MetesApplication extends Application {
    /** JavaFX warns that it is on the class path, which is no concern of the user's. The logger must stay referenced. */
    private static final Logger JAVAFX_LOG = Logger.getLogger("javafx");

    private final Settings settings = Settings.read(UserFolder.path());

    /** Opens the window, on this file if one is given, and returns when it has closed. */
    public static void launch(@Nullable Path file) {
        if (System.getProperty("os.name", "").startsWith("Linux")
                && Objects.toString(System.getenv("DISPLAY"), "").isEmpty()) {
            throw new BadInput("There is no display to open the window on. The commands need none: see metes --help.");
        }
        launch(MetesApplication.class, file);
    }

    /** Runs this application, or one that wraps it to rehearse or measure it. */
    public static void launch(Class<? extends Application> application, @Nullable Path file) {
        if (file != null) {
            EarlyOpening.begin(file);
        }
        JAVAFX_LOG.setLevel(Level.SEVERE);
        // Pictures are decoded with AWT, which must not open the display beside JavaFX.
        System.getProperties().putIfAbsent("java.awt.headless", "true");
        launch(application, file == null ? new String[0] : new String[] {file.toString()});
    }

    @Override
    public void init() {
        Theme.loadFonts();
    }

    @Override
    public void start(Stage stage) {
        MainWindow window = show(stage, getParameters().getRaw());
        if (getParameters().getRaw().isEmpty()) {
            FinderFiles.sendTo(window.documents()::open);
        }
    }

    /** Shows the window on the first of these files, or on the start page. */
    public MainWindow show(Stage stage, List<String> files) {
        WindowServices services = new WindowServices(settings, new NativeFileDialogs(stage));
        Thread.currentThread().setUncaughtExceptionHandler((_, failure) -> services.fail(failure));
        MainWindow window = new MainWindow(stage, services);
        if (files.isEmpty()) {
            window.documents().close();
        } else {
            EarlyOpening.finish(Path.of(files.getFirst()), services, window.documents());
        }
        stage.getIcons()
                .add(new Image(Objects.requireNonNull(MetesApplication.class.getResource("icon.png"))
                        .toExternalForm()));
        stage.show();
        return window;
    }
}
