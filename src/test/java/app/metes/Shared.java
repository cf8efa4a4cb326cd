package app.metes;

import java.nio.file.Path;
import org.junit.jupiter.api.Assumptions;

/** Input files that many tests read. A test that needs the public ones is skipped where they are absent. */
public final class Shared {
    private Shared() {}

    /** A file or folder of public input files, such as {@code config/docker-inspect}. */
    public static Path corpus(String relative) {
        return root().resolve("corpus").resolve(relative);
    }

    public static Path workedExample() {
        return Path.of("src/test/resources/worked-example");
    }

    private static Path root() {
        String folder = System.getProperty("metes.corpus", "");
        Assumptions.assumeFalse(folder.isBlank(), "no reference folder given in metes.corpus");
        return Path.of(folder);
    }
}
