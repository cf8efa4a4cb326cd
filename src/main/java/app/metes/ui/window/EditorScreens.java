package app.metes.ui.window;

import app.metes.ui.widget.ScreenHeader;
import app.metes.ui.workspace.Destination;
import app.metes.ui.workspace.Screen;
import app.metes.ui.workspace.Workspace;
import javafx.scene.Node;

/** Builds the screens on which records are edited. */
final class EditorScreens {
    private EditorScreens() {}

    static Screen create(Destination destination, Workspace workspace) {
        return new Screen() {
            @Override
            public Node view() {
                return new ScreenHeader(destination.title(), workspace.author());
            }

            @Override
            public void refresh() {}
        };
    }
}
