package app.metes.ui.window;

import app.metes.ui.workspace.Settings;
import java.util.Optional;
import javafx.geometry.Rectangle2D;
import javafx.stage.Screen;
import javafx.stage.Stage;

/** The window's size and place between runs. */
final class WindowBounds {
    private static final double NARROWEST = 1000;
    private static final double LOWEST = 560;

    private WindowBounds() {}

    static void restore(Stage stage, Settings settings) {
        double x = settings.number("window.x", -1e6);
        double y = settings.number("window.y", -1e6);
        // The display that it was last on may have been unplugged.
        Optional<Screen> last =
                Screen.getScreensForRectangle(x + 40, y + 10, 100, 20).stream().findFirst();
        Rectangle2D room = last.orElseGet(Screen::getPrimary).getVisualBounds();
        stage.setMinWidth(Math.min(NARROWEST, room.getWidth()));
        stage.setMinHeight(Math.min(LOWEST, room.getHeight()));
        stage.setWidth(Math.clamp(settings.number("window.width", 1440), stage.getMinWidth(), room.getWidth()));
        stage.setHeight(Math.clamp(settings.number("window.height", 900), stage.getMinHeight(), room.getHeight()));
        if (last.isPresent()) {
            stage.setX(x);
            stage.setY(y);
        }
        stage.setMaximized(settings.flag("window.maximised", false));
    }

    static void remember(Stage stage, Settings settings) {
        settings.set("window.maximised", stage.isMaximized());
        if (!stage.isMaximized() && !stage.isIconified()) {
            settings.set("window.x", Math.round(stage.getX()));
            settings.set("window.y", Math.round(stage.getY()));
            settings.set("window.width", Math.round(stage.getWidth()));
            settings.set("window.height", Math.round(stage.getHeight()));
        }
    }
}
