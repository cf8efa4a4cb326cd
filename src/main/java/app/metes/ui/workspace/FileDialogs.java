package app.metes.ui.workspace;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** Asks for files. Each answer is empty where the user cancels. */
public interface FileDialogs {
    /** @param patterns such as {@code *.pdf}; none means any file */
    Optional<Path> open(String title, String... patterns);

    List<Path> openMany(String title);

    Optional<Path> save(String title, String suggestedName);

    /** Suggests a name made from these words, and adds the extension where the user leaves it out. */
    default Optional<Path> saveAs(String title, String words, String extension) {
        String name = words.toLowerCase(Locale.ROOT)
                .replaceAll("[^\\p{L}\\p{N}]+", " ")
                .strip()
                .replace(' ', '-');
        return save(title, (name.isEmpty() ? "untitled" : name) + extension).map(chosen -> {
            if (chosen.getFileName().toString().contains(".")) {
                return chosen;
            }
            // The dialog asked about replacing only the name as typed.
            Path whole = chosen.resolveSibling(chosen.getFileName() + extension);
            return Files.exists(whole) ? chosen : whole;
        });
    }

    Optional<Path> folder(String title);
}
