package app.metes.ui.surface;

import app.metes.ui.widget.Layouts;
import atlantafx.base.theme.Styles;
import javafx.geometry.Pos;
import javafx.scene.control.ToggleButton;
import javafx.scene.control.ToggleGroup;
import javafx.scene.layout.HBox;

/** Two views of one screen, side by side as one control. One of them is always chosen. */
public final class ViewSwitch extends HBox {
    private final ToggleButton first;
    private final ToggleButton second;

    public ViewSwitch(String firstName, String secondName, Runnable changed) {
        first = Layouts.styled(new ToggleButton(firstName), Styles.LEFT_PILL);
        second = Layouts.styled(new ToggleButton(secondName), Styles.RIGHT_PILL);
        ToggleGroup group = new ToggleGroup();
        group.getToggles().addAll(first, second);
        first.setSelected(true);
        group.selectedToggleProperty().addListener((_, before, now) -> {
            if (now == null) {
                group.selectToggle(before);
            } else {
                changed.run();
            }
        });
        getStyleClass().add("view-switch");
        setMinWidth(USE_PREF_SIZE);
        setAlignment(Pos.CENTER_LEFT);
        getChildren().addAll(first, second);
    }

    public boolean showsSecond() {
        return isVisible() && second.isSelected();
    }

    public void show(boolean theSecond) {
        (theSecond ? second : first).setSelected(true);
    }

    public void nameSecond(String name) {
        second.setText(name);
    }
}
