package app.metes.workbench;

import app.metes.model.BadInput;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** Keeps an output from replacing a file that it is made from. */
public final class OutputFiles {
    private OutputFiles() {}

    public static void requireApart(Path out, @Nullable Path input, String what) {
        try {
            if (input != null && Files.exists(out) && Files.exists(input) && Files.isSameFile(out, input)) {
                throw new BadInput(out + " is " + what + ", and is never overwritten. Choose another name.");
            }
        } catch (IOException e) {
            throw BadInput.of(out, e);
        }
    }
}
