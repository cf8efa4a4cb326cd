package app.metes;

import app.metes.cli.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;

/** What {@code metes demo} builds: each sample, its signed PDF and the certificate. It is built once for a whole run. */
public final class Samples {
    private Samples() {}

    public static void copyTo(Path folder) throws IOException {
        Path built = RunFolder.once("samples", place -> Run.metes("demo", place).succeeded());
        try (Stream<Path> files = Files.list(built)) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                Files.copy(file, folder.resolve(file.getFileName()));
            }
        }
    }
}
