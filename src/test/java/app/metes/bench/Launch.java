package app.metes.bench;

import java.util.Arrays;
import javafx.application.Application;
import javafx.application.Platform;
import javafx.scene.Scene;

/** Starts the named window. The JVM refuses a JavaFX class as the main class on the class path. */
public final class Launch {
    private Launch() {}

    public static void main(String[] arguments) throws ClassNotFoundException {
        Application.launch(
                Class.forName(arguments[0]).asSubclass(Application.class),
                Arrays.copyOfRange(arguments, 1, arguments.length));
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
