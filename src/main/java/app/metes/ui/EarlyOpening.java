package app.metes.ui;

import app.metes.ui.window.Documents;
import app.metes.ui.workspace.WindowServices;
import app.metes.workbench.Engagement;
import app.metes.workbench.FileKind;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;

/** Opens the engagement that the command line names while JavaFX is still starting. */
final class EarlyOpening {
    private static final Map<Path, CompletableFuture<Optional<Engagement>>> BEGUN = new ConcurrentHashMap<>();

    private EarlyOpening() {}

    static void begin(Path file) {
        BEGUN.put(
                file,
                CompletableFuture.supplyAsync(
                        () -> tryOpen(file), Thread.ofPlatform().daemon()::start));
    }

    /** Anything but a sound engagement is opened again in the usual way, which explains what is wrong. */
    static void finish(Path file, WindowServices services, Documents documents) {
        CompletableFuture<Optional<Engagement>> opening = BEGUN.remove(file);
        if (opening == null) {
            documents.open(file);
            return;
        }
        services.run(
                "Opening " + file.getFileName(),
                _ -> opening.join(),
                opened -> opened.ifPresentOrElse(
                        engagement -> documents.enter("", _ -> engagement, _ -> {}), () -> documents.open(file)));
    }

    private static Optional<Engagement> tryOpen(Path file) {
        try {
            return FileKind.of(file) == FileKind.ENGAGEMENT ? Optional.of(Engagement.open(file)) : Optional.empty();
        } catch (RuntimeException _) {
            return Optional.empty();
        }
    }
}
