package app.metes.bench;

import app.metes.ui.MetesApplication;
import java.nio.file.Path;
import javafx.application.Application;
import javafx.application.Platform;
import javafx.scene.Scene;

/** Starts the named window, on a file if one follows. The JVM refuses a JavaFX class as the main class on the class path. */
public final class Launch {
    private Launch() {}

    public static void main(String[] arguments) throws ClassNotFoundException {
        Class<? extends Application> window = Class.forName(arguments[0]).asSubclass(Application.class);
        if (arguments.length == 1) {
            Application.launch(window);
        } else {
            MetesApplication.launch(window, Path.of(arguments[1]));
        }
        System.exit(0);
    }

    /** Prints the time once the scene has next been laid out, and ends. */
    static void finishAfterPulse(Scene scene) {
        scene.addPostLayoutPulseListener(() -> {
            System.out.println(System.currentTimeMillis());
            Platform.exit();
        });
        Platform.requestNextPulse();
    }
}
