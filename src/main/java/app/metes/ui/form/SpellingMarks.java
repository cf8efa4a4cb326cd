package app.metes.ui.form;

import app.metes.ui.widget.Command;
import app.metes.ui.workspace.Speller;
import app.metes.ui.workspace.WindowServices;
import app.metes.workbench.spelling.Spelling;
import java.util.List;
import javafx.animation.PauseTransition;
import javafx.geometry.Point2D;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.control.TextArea;
import javafx.scene.input.ContextMenuEvent;
import javafx.scene.shape.LineTo;
import javafx.scene.shape.MoveTo;
import javafx.scene.shape.Path;
import javafx.scene.shape.PathElement;
import javafx.scene.text.Text;
import javafx.util.Duration;

/** Underlines the misspelt words of a text area, once it has the keyboard. The context menu offers corrections. */
final class SpellingMarks extends Path {
    private static final int MOST_MARKED = 200;

    private final Speller speller;
    private final TextArea area;
    private final PauseTransition pause = new PauseTransition(Duration.millis(400));
    private List<Spelling.Slip> slips = List.of();

    SpellingMarks(WindowServices services, TextArea area) {
        speller = services.speller();
        this.area = area;
        getStyleClass().add("misspelt");
        setManaged(false);
        setMouseTransparent(true);
        pause.setOnFinished(_ -> check());
        area.focusedProperty().addListener((_, _, _) -> check());
        area.textProperty().addListener((_, _, text) -> {
            show(slips.stream()
                    .filter(slip -> area.isFocused() && text.startsWith(slip.word(), slip.start()))
                    .toList());
            if (area.isFocused()) {
                pause.playFromStart();
            }
        });
        area.scrollTopProperty().addListener((_, _, _) -> area.requestLayout());
        area.addEventFilter(ContextMenuEvent.CONTEXT_MENU_REQUESTED, this::offer);
    }

    /** Call once the area has laid its text out. */
    void draw() {
        getElements().clear();
        if (!slips.isEmpty() && area.lookup(".text") instanceof Text text) {
            slips.stream().limit(MOST_MARKED).forEach(slip -> underline(text, slip));
        }
    }

    private void underline(Text text, Spelling.Slip slip) {
        PathElement[] box = text.rangeShape(slip.start(), slip.end());
        if (box.length < 4 || !(box[0] instanceof MoveTo start) || !(box[2] instanceof LineTo end)) {
            return;
        }
        Point2D from = area.sceneToLocal(text.localToScene(start.getX(), end.getY()));
        if (from.getY() > 4 && from.getY() < area.getHeight() - 2) {
            getElements().add(new MoveTo(from.getX(), from.getY()));
            for (int step = 1; step * 2 < end.getX() - start.getX(); step++) {
                getElements().add(new LineTo(from.getX() + step * 2, from.getY() - step % 2 * 1.5));
            }
        }
    }

    private void check() {
        String text = area.getText();
        if (area.isEditable() && !text.isBlank()) {
            speller.ask(spelling -> spelling.check(text), found -> {
                if (text.equals(area.getText())) {
                    // The last word may be only half typed.
                    show(found.stream()
                            .filter(slip -> !area.isFocused() || slip.end() < text.length())
                            .toList());
                }
            });
        }
    }

    private void show(List<Spelling.Slip> found) {
        if (!found.equals(slips)) {
            slips = found;
            area.requestLayout();
        }
    }

    private void offer(ContextMenuEvent asked) {
        int at = !asked.isKeyboardTrigger() && area.lookup(".text") instanceof Text text
                ? text.hitTest(text.sceneToLocal(asked.getSceneX(), asked.getSceneY()))
                        .getCharIndex()
                : area.getCaretPosition();
        slips.stream()
                .filter(slip -> at >= slip.start() && at <= slip.end())
                .findFirst()
                .ifPresent(slip -> {
                    asked.consume();
                    speller.ask(
                            spelling -> spelling.suggest(slip.word()),
                            words -> menu(slip, words).show(area, asked.getScreenX(), asked.getScreenY()));
                });
    }

    private ContextMenu menu(Spelling.Slip slip, List<String> words) {
        ContextMenu menu = new ContextMenu();
        words.forEach(word -> menu.getItems().add(Parts.item(new Command(word, () -> {
            if (slips.contains(slip)) {
                area.replaceText(slip.start(), slip.end(), word);
            }
        }))));
        if (!words.isEmpty()) {
            menu.getItems().add(new SeparatorMenuItem());
        }
        menu.getItems()
                .add(Parts.item(new Command(
                        "Add to my words",
                        () -> speller.ask(
                                spelling -> {
                                    spelling.learn(slip.word());
                                    return slip;
                                },
                                _ -> check()))));
        return menu;
    }
}
