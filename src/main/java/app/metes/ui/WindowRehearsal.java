package app.metes.ui;

import app.metes.ui.window.MainWindow;
import app.metes.ui.workspace.ScreenId;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.Iterator;
import java.util.stream.Stream;
import javafx.animation.KeyFrame;
import javafx.animation.Timeline;
import javafx.application.Application;
import javafx.application.Platform;
import javafx.stage.Stage;
import javafx.util.Duration;
import org.jspecify.annotations.Nullable;

/** Opens an engagement, visits every screen and closes again, for the ahead-of-time cache to record. */
public final class WindowRehearsal extends Application {
    private final MetesApplication application = new MetesApplication();

    public static void launch(@Nullable Path file) {
        MetesApplication.launch(WindowRehearsal.class, file);
    }

    @Override
    public void init() {
        application.init();
    }

    @Override
    public void start(Stage stage) {
        stage.setOpacity(0);
        MainWindow window = application.show(stage, getParameters().getRaw());
        // Sign off comes last and is not waited for, so that the classes that make PDFs stay out of the cache.
        Iterator<ScreenId> screens = Stream.of(ScreenId.values())
                .sorted(Comparator.comparing(ScreenId.SIGN_OFF::equals))
                .iterator();
        Timeline tour = new Timeline(new KeyFrame(
                Duration.millis(150),
                _ -> window.workspace()
                        .filter(workspace -> workspace.assessment().isPresent()
                                && (workspace.services().isIdle() || !screens.hasNext()))
                        .ifPresent(workspace -> {
                            if (screens.hasNext()) {
                                workspace.go(screens.next());
                            } else {
                                Platform.exit();
                            }
                        })));
        tour.setCycleCount(400);
        tour.setOnFinished(_ -> Platform.exit());
        tour.play();
    }
}
