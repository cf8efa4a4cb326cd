package app.metes.ui.evidence;

import app.metes.model.Progress;
import app.metes.model.record.Evidence;
import app.metes.ui.widget.Buttons;
import app.metes.ui.widget.Inputs;
import app.metes.ui.widget.Labels;
import app.metes.ui.widget.Layouts;
import app.metes.ui.workspace.Job;
import app.metes.ui.workspace.Workspace;
import app.metes.workbench.evidence.ReadEvidence;
import java.util.List;
import java.util.Locale;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import javafx.geometry.Pos;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/** Finds text in the item shown, and steps through the lines that hold it. */
final class Finder extends HBox {
    private static final int MOST_HITS = 10_000;

    private final Workspace workspace;
    private final TextField field = Layouts.growing(Inputs.line("", "Find exact text"));
    private final Label tally = Labels.line("", "field-hint");
    private final BiConsumer<String, Long> onHit;
    private BiFunction<String, Progress, List<Long>> search = (_, _) -> List.of();
    private @Nullable Job<?> running;
    private String searched = "";
    private List<Long> hits = List.of();
    private int current;

    /** @param onHit is given the text and its line, or line 0 when there is none */
    Finder(Workspace workspace, BiConsumer<String, Long> onHit) {
        super(4);
        this.workspace = workspace;
        this.onHit = onHit;
        setAlignment(Pos.CENTER_LEFT);
        field.setAccessibleText("Find in this file");
        field.textProperty().addListener((_, _, _) -> forget());
        field.addEventFilter(KeyEvent.KEY_PRESSED, key -> {
            if (key.getCode() == KeyCode.ENTER) {
                key.consume();
                step(key.isShiftDown() ? -1 : 1);
            }
        });
        tally.setMinWidth(USE_PREF_SIZE);
        getChildren()
                .addAll(
                        field,
                        tally,
                        Buttons.icon("Previous match", Feather.CHEVRON_UP, () -> step(-1)),
                        Buttons.icon("Next match", Feather.CHEVRON_DOWN, () -> step(1)));
    }

    void searchIn(ReadEvidence reader, Evidence item) {
        search = (text, progress) -> reader.find(item, text, MOST_HITS, progress);
        forget();
    }

    void focus() {
        field.requestFocus();
        field.selectAll();
    }

    void step(int by) {
        String text = field.getText();
        if (text.isEmpty()) {
            return;
        }
        if (text.equals(searched)) {
            showHit(current + by);
        } else if (running == null) {
            var chosen = search;
            tally.setText("Searching…");
            running = workspace.load(progress -> chosen.apply(text, progress), found -> {
                if (chosen == search && text.equals(field.getText())) {
                    running = null;
                    searched = text;
                    hits = found;
                    showHit(0);
                }
            });
        }
    }

    private void showHit(int index) {
        if (hits.isEmpty()) {
            tally.setText("Not found");
            return;
        }
        current = Math.floorMod(index, hits.size());
        tally.setText(String.format(
                Locale.UK, "%,d of %,d%s", current + 1, hits.size(), hits.size() == MOST_HITS ? "+" : ""));
        onHit.accept(searched, hits.get(current));
    }

    private void forget() {
        if (running != null) {
            running.stop();
            running = null;
        }
        searched = "";
        tally.setText("");
        onHit.accept("", 0L);
    }
}
