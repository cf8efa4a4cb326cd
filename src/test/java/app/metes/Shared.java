package app.metes;

import java.nio.file.Path;
import org.junit.jupiter.api.Assumptions;

/** The reference folder beside the checkout. A test that needs it is skipped where it is absent. */
public final class Shared {
    private Shared() {}

    /** A file or folder of public input files, such as {@code config/docker-inspect}. */
    public static Path corpus(String relative) {
        return root().resolve("corpus").resolve(relative);
    }

    public static Path workedExample() {
        return root().resolve("examples/coding-worker");
    }

    private static Path root() {
        String folder = System.getProperty("metes.corpus", "");
        Assumptions.assumeFalse(folder.isBlank(), "no reference folder given in metes.corpus");
        return Path.of(folder);
    }
}
