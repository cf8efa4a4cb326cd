package app.metes.ui.workspace;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** Asks for files. Each answer is empty where the user cancels. */
public interface FileDialogs {
    /** @param patterns such as {@code *.pdf}; none means any file */
    Optional<Path> open(String title, String... patterns);

    List<Path> openMany(String title);

    Optional<Path> save(String title, String suggestedName);

    Optional<Path> folder(String title);
}
