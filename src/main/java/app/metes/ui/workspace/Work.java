package app.metes.ui.workspace;

import app.metes.model.Progress;
import java.io.IOException;

/** What runs off the JavaFX thread. */
@FunctionalInterface
public interface Work<T> {
    T run(Progress progress) throws IOException;
}
