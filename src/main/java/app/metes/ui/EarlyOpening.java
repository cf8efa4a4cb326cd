package app.metes.ui;

import app.metes.ui.window.Documents;
import app.metes.ui.workspace.HeadStart;
import app.metes.ui.workspace.WindowServices;
import app.metes.workbench.FileKind;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;

/** Opens and assesses the engagement that the command line names while JavaFX is still starting. */
final class EarlyOpening {
    private static final Map<Path, CompletableFuture<Optional<HeadStart>>> BEGUN = new ConcurrentHashMap<>();

    private EarlyOpening() {}

    static void begin(Path file) {
        BEGUN.put(
                file,
                CompletableFuture.supplyAsync(
                        () -> tryOpen(file), Thread.ofPlatform().daemon()::start));
    }

    /** Anything but a sound engagement is opened again in the usual way, which explains what is wrong. */
    static void finish(Path file, WindowServices services, Documents documents) {
        CompletableFuture<Optional<HeadStart>> opening = BEGUN.remove(file);
        Consumer<Optional<HeadStart>> enter = opened -> opened.ifPresentOrElse(
                begun -> documents.enter(begun.engagement(), begun, _ -> {}), () -> documents.open(file));
        if (opening == null) {
            documents.open(file);
        } else if (opening.isDone()) {
            enter.accept(opening.join());
        } else {
            services.run("Opening " + file.getFileName(), _ -> opening.join(), enter);
        }
    }

    private static Optional<HeadStart> tryOpen(Path file) {
        try {
            return FileKind.of(file) == FileKind.ENGAGEMENT ? Optional.of(HeadStart.open(file)) : Optional.empty();
        } catch (RuntimeException _) {
            return Optional.empty();
        }
    }
}
