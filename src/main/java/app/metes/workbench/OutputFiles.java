package app.metes.workbench;

import app.metes.model.BadInput;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** Refuses an output's name before the work of making it begins. */
final class OutputFiles {
    private OutputFiles() {}

    static void requireFolder(Path out) {
        Path folder = out.toAbsolutePath().getParent();
        if (folder != null && !Files.isDirectory(folder)) {
            throw new BadInput(out + ": the folder " + folder + " does not exist. Create it first.");
        }
    }

    static void requireApart(Path out, @Nullable Path input, String what) {
        try {
            if (input != null && Files.exists(out) && Files.exists(input) && Files.isSameFile(out, input)) {
                throw new BadInput(out + " is " + what + ", and is never overwritten. Choose another name.");
            }
        } catch (IOException e) {
            throw BadInput.of(out, e);
        }
    }
}
