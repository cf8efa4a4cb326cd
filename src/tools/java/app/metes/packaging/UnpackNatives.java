package app.metes.packaging;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.Locale;
import java.util.jar.Attributes;
import java.util.jar.Manifest;
import java.util.stream.Stream;

/**
 * Moves this platform's native libraries out of the jars in lib/ into native/, and drops the other platforms'. Left
 * inside, they would be unpacked at every start into a temporary folder, which may forbid running them.
 */
final class UnpackNatives {
    public static void main(String[] arguments) throws IOException {
        Path app = Path.of(arguments[0]);
        Path natives = Files.createDirectories(app.resolve("native"));
        try (Stream<Path> jars = Files.list(app.resolve("lib"))) {
            for (Path jar : jars.toList()) {
                try (FileSystem contents = FileSystems.newFileSystem(jar)) {
                    moveOut(contents, natives);
                    unsignAndUnseal(contents);
                    if (jar.getFileName().toString().startsWith("zstd-jni")) {
                        keepToJni(contents);
                    }
                }
            }
        }
    }

    private static void moveOut(FileSystem jar, Path natives) throws IOException {
        for (Path library : find(jar, "/", ".so", ".dll", ".dylib")) {
            if (ownFolders().contains(library.getParent().toString())) {
                Files.copy(library, natives.resolve(nameOf(library)), StandardCopyOption.REPLACE_EXISTING);
            }
            Files.delete(library);
        }
    }

    /** The launcher must give zstd's whole path, so its name is the same in every version and on every platform. */
    private static String nameOf(Path library) {
        String name = library.getFileName().toString();
        return name.startsWith("libzstd-jni") ? "zstd-jni.library" : name;
    }

    /** Where JavaFX, SQLite and zstd keep the libraries for this platform. */
    private static List<String> ownFolders() {
        boolean arm = System.getProperty("os.arch").equals("aarch64");
        String sqlite = arm ? "aarch64" : "x86_64";
        String zstd = arm ? "aarch64" : "amd64";
        String system = System.getProperty("os.name").toLowerCase(Locale.ROOT);
        if (system.startsWith("windows")) {
            return List.of("/", "/org/sqlite/native/Windows/" + sqlite, "/win/" + zstd);
        }
        if (system.startsWith("mac")) {
            return List.of("/", "/org/sqlite/native/Mac/" + sqlite, "/darwin/" + sqlite);
        }
        return List.of("/", "/org/sqlite/native/Linux/" + sqlite, "/linux/" + zstd);
    }

    /** zstd's classes for newer JDKs bind the same library through java.lang.foreign, which is far slower to start. */
    private static void keepToJni(FileSystem jar) throws IOException {
        for (Path newer : find(jar, "/META-INF", ".class")) {
            Files.delete(newer);
        }
    }

    /**
     * The ahead-of-time cache leaves out the classes of a signed jar, and a sealed jar's stop the JVM once the folder has
     * moved. The package's checksums cover the jars instead.
     */
    private static void unsignAndUnseal(FileSystem jar) throws IOException {
        for (Path signature : find(jar, "/META-INF", ".SF", ".DSA", ".RSA")) {
            Files.delete(signature);
        }
        Path file = jar.getPath("/META-INF/MANIFEST.MF");
        Manifest manifest;
        try (InputStream in = Files.newInputStream(file)) {
            manifest = new Manifest(in);
        }
        boolean sealed = manifest.getMainAttributes().remove(Attributes.Name.SEALED) != null;
        if (sealed || !manifest.getEntries().isEmpty()) {
            manifest.getEntries().clear();
            try (OutputStream out = Files.newOutputStream(file)) {
                manifest.write(out);
            }
        }
    }

    private static List<Path> find(FileSystem jar, String folder, String... endings) throws IOException {
        try (Stream<Path> entries = Files.walk(jar.getPath(folder))) {
            return entries.filter(entry -> Stream.of(endings).anyMatch(entry.toString()::endsWith))
                    .toList();
        }
    }
}
