package app.metes.ui;

import java.util.ArrayList;
import java.util.List;
import javafx.collections.ListChangeListener;
import javafx.event.Event;
import javafx.event.EventHandler;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.stage.Window;

/**
 * Counts what a user does from the events that reach the window and its popups. A click is one action, as is a key that types
 * nothing, and all that is typed in one go. A drop and the answer to a file dialog reach it as calls, and are added as such.
 */
public final class ActionCount implements AutoCloseable {
    private final List<String> actions = new ArrayList<>();
    private final EventHandler<Event> filter = this::see;
    private final ListChangeListener<Window> popups = _ -> Window.getWindows().forEach(this::watch);
    private boolean typing;

    ActionCount() {
        Window.getWindows().forEach(this::watch);
        Window.getWindows().addListener(popups);
    }

    public synchronized List<String> actions() {
        return List.copyOf(actions);
    }

    synchronized void add(String action) {
        actions.add(action);
        typing = false;
    }

    @Override
    public void close() {
        Window.getWindows().removeListener(popups);
    }

    private void watch(Window window) {
        window.removeEventFilter(Event.ANY, filter);
        window.addEventFilter(Event.ANY, filter);
    }

    private synchronized void see(Event event) {
        if (event instanceof MouseEvent && event.getEventType() == MouseEvent.MOUSE_PRESSED) {
            add("click");
        } else if (event instanceof KeyEvent key && key.getEventType() == KeyEvent.KEY_TYPED) {
            if (!typing && !key.isShortcutDown() && key.getCharacter().chars().anyMatch(one -> one >= ' ')) {
                add("typing");
                typing = true;
            }
        } else if (event instanceof KeyEvent key
                && key.getEventType() == KeyEvent.KEY_PRESSED
                && !key.getCode().isModifierKey()
                && (key.isShortcutDown() || key.getText().chars().noneMatch(one -> one >= ' '))) {
            add(key.getCode().getName());
        }
    }
}
