package app.metes.ui.window;

import app.metes.model.Term;
import atlantafx.base.theme.PrimerDark;
import atlantafx.base.theme.PrimerLight;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import javafx.application.Application;
import javafx.scene.Scene;
import javafx.scene.text.Font;

/** The window's fonts and colours. */
public enum Theme implements Term {
    LIGHT,
    DARK;

    private static final String FONTS = "/com/formdev/flatlaf/fonts/";

    public static void loadFonts() {
        for (String face : List.of(
                "roboto/Roboto-Regular",
                "roboto/Roboto-Medium",
                "roboto/Roboto-Bold",
                "roboto/Roboto-Italic",
                "jetbrains_mono/JetBrainsMono-Regular")) {
            Font.loadFont(address(FONTS + face + ".ttf"), 13);
        }
        // Finding the system's fonts is slow, and another core can do it while the window is built.
        Thread.ofPlatform().daemon().name("metes-fonts").start(Font::getDefault);
    }

    void applyBase() {
        Application.setUserAgentStylesheet(
                (this == DARK ? new PrimerDark() : new PrimerLight()).getUserAgentStylesheetBSS());
    }

    public void apply(Scene scene) {
        applyBase();
        scene.getStylesheets()
                .setAll(Stream.of(id(), "widgets", "window", "editors", "surface")
                        .map(sheet -> address("/app/metes/ui/" + sheet + ".css"))
                        .toList());
    }

    private static String address(String resource) {
        return Objects.requireNonNull(Theme.class.getResource(resource), resource)
                .toExternalForm();
    }
}
