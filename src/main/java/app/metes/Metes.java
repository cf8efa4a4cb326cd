package app.metes;

import app.metes.cli.MetesCommand;
import app.metes.cli.Surroundings;
import app.metes.ui.MetesApplication;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** Starts Metes. It is not a JavaFX class, so that commands run with no display. */
public final class Metes {
    private Metes() {}

    public static void main(String[] arguments) {
        System.exit(MetesCommand.run(
                new Surroundings(
                        System::getenv,
                        Metes::openWindow,
                        Surroundings.writer(System.out),
                        Surroundings.writer(System.err)),
                arguments));
    }

    private static void openWindow(@Nullable Path file) {
        MetesApplication.launch(file);
    }
}
