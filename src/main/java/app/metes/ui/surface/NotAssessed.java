package app.metes.ui.surface;

import app.metes.ui.widget.Buttons;
import app.metes.ui.widget.EmptyState;
import app.metes.ui.workspace.Workspace;
import javafx.scene.Node;
import org.kordamp.ikonli.feather.Feather;

/** Stands where verdicts belong while there are none, so that unread evidence never looks like no evidence. */
public final class NotAssessed {
    private NotAssessed() {}

    public static boolean applies(Workspace workspace) {
        return workspace.assessment().isEmpty()
                && !workspace.snapshot().evidence().isEmpty();
    }

    public static Node view(Workspace workspace) {
        return new EmptyState(
                Feather.LOADER,
                "Not assessed yet",
                "Verdicts appear once the evidence has been read. The status bar shows the progress.",
                Buttons.plain("Assess again", workspace::assessAgain));
    }
}
