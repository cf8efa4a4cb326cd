package app.metes.ui.window;

import app.metes.ui.workspace.Settings;
import java.util.Optional;
import javafx.geometry.Point2D;
import javafx.geometry.Rectangle2D;
import javafx.stage.Screen;
import javafx.stage.Stage;
import org.jspecify.annotations.Nullable;

/** The window's size and place between runs. */
final class WindowBounds {
    private static final double NARROWEST = 1000;
    private static final double LOWEST = 560;
    private static final double USUAL_HEIGHT = 900;

    /** Some desktops add the title bar only after the window has been given its size. */
    private static final double TITLE_BAR = 40;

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
        Rectangle2D place = fit(
                room,
                last.isPresent() ? new Point2D(x, y) : null,
                Math.max(stage.getMinWidth(), settings.number("window.width", 1440)),
                Math.max(stage.getMinHeight(), settings.number("window.height", USUAL_HEIGHT)));
        stage.setX(place.getMinX());
        stage.setY(place.getMinY());
        stage.setWidth(place.getWidth());
        stage.setHeight(place.getHeight());
        stage.setMaximized(settings.flag("window.maximised", room.getHeight() < USUAL_HEIGHT));
    }

    /** Wholly on the screen, title bar included, and in the middle unless it has a place of its own. */
    static Rectangle2D fit(Rectangle2D room, @Nullable Point2D corner, double wantedWidth, double wantedHeight) {
        double width = Math.min(wantedWidth, room.getWidth());
        double height = Math.min(wantedHeight, room.getHeight() - TITLE_BAR);
        double spareX = room.getWidth() - width;
        double spareY = room.getHeight() - TITLE_BAR - height;
        return new Rectangle2D(
                room.getMinX() + (corner == null ? spareX / 2 : Math.clamp(corner.getX() - room.getMinX(), 0, spareX)),
                room.getMinY() + (corner == null ? spareY / 2 : Math.clamp(corner.getY() - room.getMinY(), 0, spareY)),
                width,
                height);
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
