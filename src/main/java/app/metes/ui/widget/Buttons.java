package app.metes.ui.widget;

import atlantafx.base.theme.Styles;
import java.util.Optional;
import java.util.function.Supplier;
import javafx.geometry.Orientation;
import javafx.scene.control.Button;
import javafx.scene.control.ContentDisplay;
import javafx.scene.control.Control;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** Buttons that keep their whole label and have an accessible name. */
public final class Buttons {
    private Buttons() {}

    public static Button plain(String label, Runnable action) {
        Button button = new Button(label);
        button.setMnemonicParsing(false);
        button.setMinWidth(Region.USE_PREF_SIZE);
        button.setOnAction(_ -> action.run());
        return button;
    }

    public static Button plain(String label, Ikon icon, Runnable action) {
        Button button = plain(label, action);
        button.setGraphic(new FontIcon(icon));
        return button;
    }

    /** The one thing that a view is for. */
    public static Button primary(String label, Runnable action) {
        return styled(plain(label, action), Styles.ACCENT);
    }

    public static Button primary(String label, Ikon icon, Runnable action) {
        return styled(plain(label, icon, action), Styles.ACCENT);
    }

    /** An icon alone. The name is its tooltip and is read aloud. */
    public static Button icon(String name, Ikon icon, Runnable action) {
        Button button = styled(plain("", icon, action), Styles.FLAT, Styles.BUTTON_ICON);
        button.setAccessibleText(name);
        tip(button, () -> name);
        return button;
    }

    /** A tooltip is a window of its own, so it is made only when the pointer comes. Null shows none. */
    public static void tip(Control control, Supplier<@Nullable String> text) {
        control.setOnMouseEntered(_ -> control.setTooltip(
                Optional.ofNullable(text.get()).map(Tooltip::new).orElse(null)));
    }

    public static Hyperlink link(String label, Runnable action) {
        Hyperlink link = new Hyperlink(label);
        link.setMnemonicParsing(false);
        link.setWrapText(true);
        link.setMinHeight(Region.USE_PREF_SIZE);
        link.setOnAction(_ -> action.run());
        return link;
    }

    /** A whole row or card that can be clicked. */
    public static Button tile(String name, Region content, Runnable action) {
        Button tile = new Button("", content) {
            @Override
            public Orientation getContentBias() {
                return Orientation.HORIZONTAL;
            }

            @Override
            protected double computePrefHeight(double width) {
                double inner = width < 0 ? -1 : width - snappedLeftInset() - snappedRightInset();
                return content.prefHeight(inner) + snappedTopInset() + snappedBottomInset();
            }

            @Override
            protected void layoutChildren() {
                super.layoutChildren();
                content.resizeRelocate(
                        snappedLeftInset(),
                        snappedTopInset(),
                        getWidth() - snappedLeftInset() - snappedRightInset(),
                        getHeight() - snappedTopInset() - snappedBottomInset());
            }
        };
        tile.setContentDisplay(ContentDisplay.GRAPHIC_ONLY);
        tile.setMinSize(0, Region.USE_PREF_SIZE);
        tile.setMaxSize(Double.MAX_VALUE, Double.MAX_VALUE);
        tile.setAccessibleText(name);
        tile.setOnAction(_ -> action.run());
        return styled(tile, "choice-tile");
    }

    private static Button styled(Button button, String... styles) {
        button.getStyleClass().addAll(styles);
        return button;
    }

    /** A tile that leads on to more, and shows so with a chevron. */
    public static Button onward(String name, HBox content, Runnable action) {
        Label chevron = Labels.line("", "chevron");
        chevron.setGraphic(new FontIcon(Feather.CHEVRON_RIGHT));
        chevron.setMinWidth(Region.USE_PREF_SIZE);
        content.getChildren().add(chevron);
        return tile(name, content, action);
    }

    /** A link to where the user came from. */
    public static Hyperlink back(String label, Runnable action) {
        Hyperlink link = link(label, action);
        link.setGraphic(new FontIcon(Feather.CHEVRON_LEFT));
        link.setAccessibleText("Back to: " + label);
        link.setWrapText(false);
        return Layouts.styled(link, "back-link");
    }
}
