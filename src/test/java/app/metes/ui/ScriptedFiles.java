package app.metes.ui;

import app.metes.ui.workspace.FileDialogs;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;

/** Answers each file dialog with the next paths that a test has queued. */
public final class ScriptedFiles implements FileDialogs {
    private final Queue<List<Path>> answers = new ConcurrentLinkedQueue<>();

    private volatile Runnable answered = () -> {};

    void onAnswer(Runnable listener) {
        answered = listener;
    }

    public void willChoose(Path... paths) {
        answers.add(List.of(paths));
    }

    @Override
    public Optional<Path> open(String title, String... patterns) {
        return openMany(title).stream().findFirst();
    }

    @Override
    public List<Path> openMany(String title) {
        answered.run();
        return Objects.requireNonNull(answers.poll(), "No answer was queued for: " + title);
    }

    @Override
    public Optional<Path> save(String title, String suggestedName) {
        return open(title);
    }

    @Override
    public Optional<Path> folder(String title) {
        return open(title);
    }
}
