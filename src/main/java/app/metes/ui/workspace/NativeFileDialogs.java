package app.metes.ui.workspace;

import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import javafx.stage.DirectoryChooser;
import javafx.stage.FileChooser;
import javafx.stage.Window;
import org.jspecify.annotations.Nullable;

/** The platform's own file dialogs, each starting where the last one ended. */
public final class NativeFileDialogs implements FileDialogs {
    private final Window owner;
    private @Nullable File lastFolder;

    public NativeFileDialogs(Window owner) {
        this.owner = owner;
    }

    @Override
    public Optional<Path> open(String title, String... patterns) {
        FileChooser chooser = chooser(title);
        if (patterns.length > 0) {
            chooser.getExtensionFilters().add(new FileChooser.ExtensionFilter(String.join(", ", patterns), patterns));
            chooser.getExtensionFilters().add(new FileChooser.ExtensionFilter("All files", "*"));
        }
        return Optional.ofNullable(chooser.showOpenDialog(owner)).map(this::remember);
    }

    @Override
    public List<Path> openMany(String title) {
        List<File> chosen = chooser(title).showOpenMultipleDialog(owner);
        return chosen == null ? List.of() : chosen.stream().map(this::remember).toList();
    }

    @Override
    public Optional<Path> save(String title, String suggestedName) {
        FileChooser chooser = chooser(title);
        chooser.setInitialFileName(suggestedName);
        return Optional.ofNullable(chooser.showSaveDialog(owner)).map(this::remember);
    }

    @Override
    public Optional<Path> folder(String title) {
        DirectoryChooser chooser = new DirectoryChooser();
        chooser.setTitle(title);
        chooser.setInitialDirectory(startingFolder());
        return Optional.ofNullable(chooser.showDialog(owner)).map(this::remember);
    }

    private FileChooser chooser(String title) {
        FileChooser chooser = new FileChooser();
        chooser.setTitle(title);
        chooser.setInitialDirectory(startingFolder());
        return chooser;
    }

    /** JavaFX refuses to open a dialog in a folder that has gone, as one on a USB stick may. */
    private @Nullable File startingFolder() {
        return lastFolder != null && lastFolder.isDirectory() ? lastFolder : null;
    }

    private Path remember(File chosen) {
        lastFolder = chosen.getParentFile();
        return chosen.toPath();
    }
}
