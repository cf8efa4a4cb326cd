package app.metes.ui.workspace;

import app.metes.workbench.Engagement;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;

/** Changes what the window shows. */
public interface Opener {
    /** Asks for a file, and opens it. */
    void choose();

    /** Opens an engagement, a bundle or a signed PDF. Anything else gets a quick look. */
    void open(Path path);

    /** Asks what a new engagement needs, and then imports this evidence into it. */
    void create(List<Path> evidence);

    /** Shows the engagement that this work opens. */
    void enter(String title, Work<Engagement> opening, Consumer<Workspace> then);

    /** Returns to the start page. */
    void close();
}
