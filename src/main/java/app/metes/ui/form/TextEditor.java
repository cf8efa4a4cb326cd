package app.metes.ui.form;

import app.metes.model.BadInput;
import app.metes.ui.workspace.WindowServices;
import app.metes.ui.workspace.Workspace;
import java.util.List;
import java.util.Optional;
import javafx.animation.PauseTransition;
import javafx.event.ActionEvent;
import javafx.scene.control.TextField;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.util.Duration;
import org.jspecify.annotations.Nullable;

/** Keeps a text control and a slot in step. Typed text is written after a pause, on Enter and on leaving the field. */
final class TextEditor<V> implements Editor {
    private final WindowServices services;
    private final Slot<V> slot;
    private final Syntax<V> syntax;
    private final TextInputControl control;
    private final LabelledField field;
    private final PauseTransition pause = new PauseTransition(Duration.millis(1200));
    private final Runnable commit = this::commit;
    private boolean unwritten;
    private boolean showing;

    TextEditor(Workspace workspace, Slot<V> slot, Syntax<V> syntax, TextInputControl control, LabelledField field) {
        services = workspace.services();
        this.slot = slot;
        this.syntax = syntax;
        this.control = control;
        this.field = field;
        control.setPromptText(syntax.example());
        control.editableProperty().bind(workspace.readOnlyProperty().not());
        control.textProperty().addListener((_, _, _) -> {
            if (!showing) {
                onTyping(workspace);
            }
        });
        pause.setOnFinished(_ -> commit());
        control.focusedProperty().addListener((_, _, focused) -> {
            if (!focused) {
                commit();
                refresh();
            }
        });
        control.addEventFilter(KeyEvent.KEY_PRESSED, this::onKey);
        control.addEventHandler(ActionEvent.ACTION, _ -> commit());
    }

    private void onTyping(Workspace workspace) {
        unwritten = true;
        if (slot.isDraft()) {
            commit();
        } else {
            workspace.beforeLeaving(commit);
        }
        field.showProblem(null);
        // Half a key would rename the record, and every reference to it.
        if (!syntax.required()) {
            pause.playFromStart();
        }
    }

    private void onKey(KeyEvent key) {
        if (key.getCode() == KeyCode.ENTER && control instanceof TextField) {
            commit();
        } else if (key.getCode() == KeyCode.ESCAPE && field.problem().isPresent()) {
            address().ifPresent(address -> UnreadText.drop(services, address));
            reset();
            refresh();
            key.consume();
        }
    }

    @Override
    public void refresh() {
        if (unwritten) {
            return;
        }
        String stored = written(slot.get());
        Optional<UnreadText> unread = address().flatMap(address -> UnreadText.find(services, address, stored));
        String text = unread.map(UnreadText::typed).orElse(stored);
        if (!text.equals(control.getText()) && !(control.isFocused() && alreadySays(text))) {
            showing = true;
            control.setText(text);
            showing = false;
        }
        unread.ifPresent(kept -> {
            unwritten = true;
            field.showProblem(kept.problem());
        });
    }

    /** A trailing space or another spelling of the same value is left alone under the caret. */
    private boolean alreadySays(String text) {
        try {
            return text.equals(written(typed()));
        } catch (BadInput _) {
            return false;
        }
    }

    @Override
    public void commit() {
        pause.stop();
        if (!unwritten) {
            return;
        }
        Optional<String> address = address();
        try {
            V value = typed();
            if (value == null && syntax.required()) {
                throw new BadInput("This cannot be left empty.");
            }
            // Cleared only afterwards: the refresh that the edit sets off must not move the caret.
            slot.set(field.name(), value);
            unwritten = false;
            address.ifPresent(at -> UnreadText.drop(services, at));
        } catch (BadInput refusal) {
            field.showProblem(refusal.getMessage());
            UnreadText unread = new UnreadText(control.getText(), String.valueOf(refusal.getMessage()));
            address.ifPresent(at -> unread.keep(services, at, written(slot.get())));
        }
    }

    @Override
    public void reset() {
        pause.stop();
        unwritten = false;
        field.showProblem(null);
    }

    @Override
    public List<String> problems() {
        return field.problem().map(problem -> field.name() + ": " + problem).stream()
                .toList();
    }

    private Optional<String> address() {
        return slot.address().map(record -> record + "/" + control.getId());
    }

    private @Nullable V typed() {
        return control.getText().isBlank() ? null : syntax.read().apply(control.getText());
    }

    private String written(@Nullable V value) {
        return value == null ? "" : syntax.write().apply(value);
    }
}
