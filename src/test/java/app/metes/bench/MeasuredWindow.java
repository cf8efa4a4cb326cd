package app.metes.bench;

import app.metes.ui.MetesApplication;
import app.metes.ui.window.MainWindow;
import java.util.List;
import javafx.animation.AnimationTimer;
import javafx.application.Application;
import javafx.stage.Stage;

/** Metes's window on an engagement. It ends when the assessment shows or, with STALL_TOUR set, after a tour. */
public final class MeasuredWindow extends Application {
    private final MetesApplication application = new MetesApplication();

    @Override
    public void init() {
        application.init();
    }

    @Override
    public void start(Stage stage) {
        List<String> arguments = getParameters().getRaw();
        MainWindow window = application.show(stage, arguments);
        new AnimationTimer() {
            @Override
            public void handle(long now) {
                window.workspace()
                        .filter(workspace -> workspace.assessment().isPresent())
                        .ifPresent(workspace -> {
                            stop();
                            if (System.getenv("STALL_TOUR") == null) {
                                Launch.finishAfterPulse(stage.getScene());
                            } else {
                                Thread.ofPlatform().daemon().start(new StallTour(workspace));
                            }
                        });
            }
        }.start();
    }
}
