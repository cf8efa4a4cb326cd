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
import java.util.Map;
import java.util.jar.Attributes;
import java.util.jar.Manifest;
import java.util.stream.Stream;

/**
 * Moves one platform's native libraries out of the jars in lib/ into native/, and drops the other platforms'. Left
 * inside, they would be unpacked at every start into a temporary folder, which may forbid running them.
 */
final class UnpackNatives {
    /** Where JavaFX, SQLite and zstd keep their libraries, by JavaFX's name for each system. */
    private static final Map<String, List<String>> FOLDERS = Map.of(
            "linux", List.of("/", "/org/sqlite/native/Linux/x86_64", "/linux/amd64"),
            "linux-aarch64", List.of("/", "/org/sqlite/native/Linux/aarch64", "/linux/aarch64"),
            "win", List.of("/", "/org/sqlite/native/Windows/x86_64", "/win/amd64"),
            "mac", List.of("/", "/org/sqlite/native/Mac/x86_64", "/darwin/x86_64"),
            "mac-aarch64", List.of("/", "/org/sqlite/native/Mac/aarch64", "/darwin/aarch64"));

    public static void main(String[] arguments) throws IOException {
        Path app = Path.of(arguments[0]);
        Path natives = Files.createDirectories(app.resolve("native"));
        try (Stream<Path> listed = Files.list(app.resolve("lib"))) {
            List<Path> jars = listed.toList();
            List<String> wanted = foldersFor(jars);
            for (Path jar : jars) {
                try (FileSystem contents = FileSystems.newFileSystem(jar)) {
                    moveOut(contents, wanted, natives);
                    unsignAndUnseal(contents);
                    if (jar.getFileName().toString().startsWith("zstd-jni")) {
                        keepToJni(contents);
                    }
                }
            }
        }
    }

    private static void moveOut(FileSystem jar, List<String> wanted, Path natives) throws IOException {
        for (Path library : find(jar, "/", ".so", ".dll", ".dylib")) {
            if (wanted.contains(library.getParent().toString())) {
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

    /** The system is the one whose JavaFX Maven chose, or was told to choose. */
    private static List<String> foldersFor(List<Path> jars) {
        return FOLDERS.entrySet().stream()
                .filter(system ->
                        jars.stream().anyMatch(jar -> jar.toString().endsWith("-" + system.getKey() + ".jar")))
                .findFirst()
                .orElseThrow(() -> new IllegalStateException("Metes runs only on " + FOLDERS.keySet()))
                .getValue();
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
