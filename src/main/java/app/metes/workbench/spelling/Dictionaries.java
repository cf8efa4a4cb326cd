package app.metes.workbench.spelling;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The Hunspell dictionaries on this computer: those in the user's own folder, and then the system's. */
public record Dictionaries(Path userFolder) {
    private static final List<String> SYSTEM_FOLDERS = List.of(
            "/usr/share/hunspell",
            "/usr/share/myspell",
            "/usr/share/myspell/dicts",
            "/usr/local/share/hunspell",
            "/Library/Spelling",
            System.getProperty("user.home") + "/Library/Spelling");

    /** Where the user puts a dictionary's {@code .aff} and {@code .dic} files. */
    public Path folder() {
        return userFolder.resolve("dictionaries");
    }

    /** Each one's {@code .dic} file by its name, such as en_GB. */
    public SortedMap<String, Path> installed() {
        SortedMap<String, Path> found = new TreeMap<>();
        Stream.concat(Stream.of(folder()), SYSTEM_FOLDERS.stream().map(Path::of))
                .flatMap(Dictionaries::filesIn)
                .filter(file -> file.toString().endsWith(".dic") && Files.isRegularFile(affixes(file)))
                .forEach(file -> found.putIfAbsent(nameOf(file), file));
        return found;
    }

    /** @param name null for an English one, since the report is in English */
    public Optional<Spelling> open(@Nullable String name) {
        SortedMap<String, Path> all = installed();
        Stream<String> wanted = name != null
                ? Stream.of(name)
                : Stream.concat(
                        Stream.of("en_" + Locale.getDefault().getCountry(), "en_GB"),
                        all.keySet().stream().filter(other -> other.startsWith("en")));
        return wanted.map(all::get)
                .filter(Objects::nonNull)
                .findFirst()
                .map(words -> Spelling.read(affixes(words), words, folder().resolve("my-words.txt")));
    }

    private static Stream<Path> filesIn(Path folder) {
        try (Stream<Path> files = Files.list(folder)) {
            return files.toList().stream();
        } catch (IOException _) {
            return Stream.empty();
        }
    }

    private static Path affixes(Path words) {
        return words.resolveSibling(nameOf(words) + ".aff");
    }

    private static String nameOf(Path words) {
        return String.valueOf(words.getFileName()).replaceFirst("\\.dic$", "");
    }
}
