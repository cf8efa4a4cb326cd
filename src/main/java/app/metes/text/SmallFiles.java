package app.metes.text;

import app.metes.model.BadInput;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;

/** Reads files that are held in memory whole, refusing one that is too large to be what it should. */
public final class SmallFiles {
    private SmallFiles() {}

    public static byte[] read(Path path, int limit, String kind) {
        if (Files.isDirectory(path)) {
            throw new BadInput(path + " is a folder, not " + kind + ".");
        }
        try (InputStream in = Files.newInputStream(path)) {
            if (Files.size(path) > limit) {
                throw tooLarge(path.toString(), limit, kind);
            }
            return read(in, limit, path.toString(), kind);
        } catch (IOException e) {
            throw BadInput.of(path, e);
        }
    }

    public static byte[] read(InputStream in, int limit, String name, String kind) throws IOException {
        byte[] bytes = in.readNBytes(limit);
        if (in.read() >= 0) {
            throw tooLarge(name, limit, kind);
        }
        return bytes;
    }

    private static BadInput tooLarge(String name, int limit, String kind) {
        return new BadInput(name + " is larger than " + (limit >> 20) + " MB, the limit for " + kind + ".");
    }
}
