package app.metes.ui;

import com.sun.glass.ui.Application;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;

/**
 * Takes the engagements that macOS's Finder opens with Metes. It sends them as an event and not as arguments, and JavaFX
 * has no public way to hear it.
 */
final class FinderFiles extends Application.EventHandler {
    private final Application.EventHandler usual;
    private final Consumer<Path> opener;

    private FinderFiles(Application.EventHandler usual, Consumer<Path> opener) {
        this.usual = usual;
        this.opener = opener;
    }

    /** JavaFX repeats an event that came before the window did. */
    static void sendTo(Consumer<Path> opener) {
        Application glass = Application.GetApplication();
        glass.setEventHandler(new FinderFiles(glass.getEventHandler(), opener));
    }

    /** The JVM's own arguments can arrive in this way too. */
    @Override
    public void handleOpenFilesAction(Application glass, long time, String[] files) {
        Stream.of(files)
                .filter(file ->
                        file.startsWith("/") && file.toLowerCase(Locale.ROOT).endsWith(".metes"))
                .findFirst()
                .map(Path::of)
                .ifPresent(opener);
    }

    @Override
    public void handleQuitAction(Application glass, long time) {
        usual.handleQuitAction(glass, time);
    }

    @Override
    public void handlePreferencesChanged(Map<String, Object> preferences) {
        usual.handlePreferencesChanged(preferences);
    }
}
