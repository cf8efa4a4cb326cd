package app.metes;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;

/** All that the JVMs of one run share. {@code ./test} empties it first, and any other run gets a new one, so nothing is stale. */
public final class RunFolder {
    private static final Path FOLDER = create();

    public interface Builder {
        void buildIn(Path folder) throws IOException;
    }

    private RunFolder() {}

    /** Copies the files of this name into a folder. The first to ask for them builds them. */
    public static synchronized void copy(String name, Builder builder, Path folder) throws IOException {
        Path built = FOLDER.resolve(name);
        try (FileChannel turn = FileChannel.open(FOLDER.resolve(name + ".lock"), CREATE, WRITE)) {
            turn.lock();
            if (Files.notExists(built)) {
                Path partial = Files.createTempDirectory(FOLDER, name);
                builder.buildIn(partial);
                Files.move(partial, built);
            }
        }
        try (Stream<Path> files = Files.list(built)) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                Files.copy(file, folder.resolve(file.getFileName()));
            }
        }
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
