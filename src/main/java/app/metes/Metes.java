package app.metes;

import app.metes.cli.MetesCommand;
import app.metes.cli.Surroundings;
import app.metes.model.record.Snapshot;
import app.metes.secret.Masking;
import app.metes.store.WarmUp;
import app.metes.ui.MetesApplication;
import app.metes.workbench.CacheSecret;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** Starts Metes. It is not a JavaFX class, so that commands run with no display. */
public final class Metes {
    private Metes() {}

    public static void main(String[] arguments) {
        warmUp(arguments);
        System.exit(MetesCommand.run(
                new Surroundings(
                        System::getenv,
                        Metes::openWindow,
                        Surroundings.writer(System.out),
                        Surroundings.writer(System.err)),
                arguments));
    }

    /** Another core does this while picocli reads the arguments. A command that may answer from the cache may never need Jackson. */
    static void warmUp(String... arguments) {
        if (arguments.length < 2 || arguments[0].startsWith("-")) {
            return;
        }
        if (!arguments[0].equals("status") && !arguments[0].equals("search")) {
            WarmUp.model();
        }
        Thread.ofPlatform().daemon().name("metes-warm-up").start(() -> {
            WarmUp.libraries();
            CacheSecret.warmUp();
            Masking.BY_TEXT.maskAll(Snapshot.EMPTY);
            Masking.BY_TEXT.mask("Any text");
        });
    }

    private static void openWindow(@Nullable Path file) {
        MetesApplication.launch(file);
    }
}
