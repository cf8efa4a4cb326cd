package app.metes.workbench;

import app.metes.model.BadInput;
import app.metes.store.AtomicFiles;
import java.nio.file.Path;
import java.util.Objects;
import java.util.stream.Stream;

/** Where Metes keeps what belongs to its user and not to an engagement. It may be missing or read-only. */
public final class UserFolder {
    private UserFolder() {}

    /** Makes this folder of the user's, where it is missing, so that only they can enter it. */
    public static boolean canWriteIn(Path folder) {
        try {
            AtomicFiles.createFolder(folder);
            return AtomicFiles.isWritable(folder);
        } catch (BadInput _) {
            return false;
        }
    }

    public static Path path() {
        String chosen = System.getProperty("metes.home", System.getenv("METES_HOME"));
        if (chosen != null && !chosen.isBlank()) {
            return Path.of(chosen);
        }
        Path home = Path.of(Objects.requireNonNullElse(System.getenv("HOME"), System.getProperty("user.home")));
        if (System.getProperty("os.name").startsWith("Mac")) {
            return home.resolve("Library/Application Support/Metes");
        }
        return Stream.of("XDG_CONFIG_HOME", "APPDATA")
                .map(System::getenv)
                .filter(folder -> folder != null && !folder.isBlank())
                .findFirst()
                .map(Path::of)
                .orElseGet(() -> home.resolve(".config"))
                .resolve("metes");
    }
}
