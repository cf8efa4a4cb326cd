package app.metes.ui.form;

import app.metes.ui.widget.Labels;
import app.metes.ui.widget.Layouts;
import app.metes.ui.workspace.Workspace;
import java.util.List;
import java.util.function.Supplier;
import javafx.scene.control.Button;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/** A part of a record that is usually absent. A button opens it, and it is stored once something in it is filled in. */
final class OptionalEditor<W> extends MeasuredBox implements Editor {
    private final Workspace workspace;
    private final Slot<W> stored;
    private final String title;
    private final Supplier<Form<W>> newForm;
    private final Button open;
    private @Nullable Form<W> form;
    private boolean opened;

    OptionalEditor(Workspace workspace, Slot<W> stored, String title, Supplier<Form<W>> newForm) {
        this.workspace = workspace;
        this.stored = stored;
        this.title = title;
        this.newForm = newForm;
        open = Parts.editing(workspace, Parts.action(title, Feather.PLUS, this::open));
        getChildren().add(open);
    }

    void open() {
        opened = true;
        refresh();
        form().focus();
    }

    private void clear() {
        reset();
        stored.set(title, null);
        refresh();
        open.requestFocus();
    }

    private Form<W> form() {
        if (form == null) {
            form = newForm.get();
            Button clear = Parts.editing(workspace, Parts.icon("Clear: " + title, Feather.X, this::clear));
            getChildren().add(Layouts.panel(Layouts.row(Layouts.growing(Labels.body(title, "strong")), clear), form));
        }
        return form;
    }

    @Override
    public void refresh() {
        boolean shown = opened || stored.get() != null;
        Layouts.show(open, !shown);
        Layouts.show(this, shown || !Parts.forReading(workspace));
        if (shown) {
            form().refresh();
        }
        if (form != null) {
            Layouts.show(getChildren().getLast(), shown);
        }
    }

    @Override
    public void commit() {
        if (form != null) {
            form.commit();
        }
    }

    @Override
    public void reset() {
        opened = false;
        if (form != null) {
            form.reset();
        }
    }

    @Override
    public List<String> problems() {
        return form == null ? List.of() : form.problems();
    }
}
