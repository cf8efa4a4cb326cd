package app.metes;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.Closeable;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Consumer;

/** All that the JVMs of one run share. {@code ./test} empties it first, and any other run gets a new one, so nothing is stale. */
public final class RunFolder {
    private static final Path FOLDER = create();

    private RunFolder() {}

    /** Waits until no other JVM holds this name. */
    public static Closeable lock(String name) throws IOException {
        FileChannel channel = FileChannel.open(FOLDER.resolve(name + ".lock"), CREATE, WRITE);
        channel.lock();
        return channel;
    }

    /** A folder that the first to ask fills. Nobody may change it afterwards. */
    public static synchronized Path once(String name, Consumer<Path> fill) throws IOException {
        Path made = FOLDER.resolve(name);
        try (var _ = lock(name)) {
            if (Files.notExists(made)) {
                Path partial = Files.createTempDirectory(FOLDER, name);
                fill.accept(partial);
                Files.move(partial, made);
            }
        }
        return made;
    }

    private static Path create() {
        String given = System.getProperty("metes.run");
        try {
            return given == null
                    ? Files.createTempDirectory(Path.of("target").toAbsolutePath(), "test-run")
                    : Files.createDirectories(Path.of(given));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
