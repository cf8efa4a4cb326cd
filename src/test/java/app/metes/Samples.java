package app.metes;

import app.metes.cli.Run;
import java.io.IOException;
import java.nio.file.Path;

/** What {@code metes demo} builds: each sample, its signed PDF and the certificate. It is built once for a whole run. */
public final class Samples {
    private Samples() {}

    public static void copyTo(Path folder) throws IOException {
        RunFolder.copy("samples", place -> Run.metes("demo", place).succeeded(), folder);
    }
}
