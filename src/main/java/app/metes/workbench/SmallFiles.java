package app.metes.workbench;

import app.metes.model.BadInput;
import app.metes.text.Limits;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;

/** Reads a file that is held whole, such as a plan or a configuration. */
final class SmallFiles {
    private SmallFiles() {}

    static byte[] read(Path path) {
        if (Files.isDirectory(path)) {
            throw new BadInput(path + " is a folder, where a file is needed.");
        }
        try (InputStream in = Files.newInputStream(path)) {
            byte[] bytes = in.readNBytes(Math.toIntExact(Limits.DOCUMENT_BYTES) + 1);
            if (bytes.length > Limits.DOCUMENT_BYTES) {
                throw new BadInput(path + ": it is larger than " + (Limits.DOCUMENT_BYTES >> 20)
                        + " MB, the limit for this kind of file.");
            }
            return bytes;
        } catch (IOException e) {
            throw BadInput.of(path, e);
        }
    }
}
