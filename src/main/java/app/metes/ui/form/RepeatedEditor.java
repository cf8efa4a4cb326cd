package app.metes.ui.form;

import app.metes.ui.widget.Layouts;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.IntFunction;
import javafx.scene.layout.Pane;

/** One small form for each item of a list. Forms are kept while their items change, so that the caret stays put. */
final class RepeatedEditor<T> implements Editor {
    private final Slot<List<T>> slot;
    private final Pane holder;
    private final IntFunction<Form<T>> newForm;
    private final List<Form<T>> forms = new ArrayList<>();

    RepeatedEditor(Slot<List<T>> slot, Pane holder, IntFunction<Form<T>> newForm) {
        this.slot = slot;
        this.holder = holder;
        this.newForm = newForm;
    }

    @Override
    public void refresh() {
        int count = Objects.requireNonNullElse(slot.get(), List.of()).size();
        while (forms.size() > count) {
            Form<T> last = forms.removeLast();
            last.reset();
            holder.getChildren().remove(last);
        }
        while (forms.size() < count) {
            forms.add(newForm.apply(forms.size()));
            holder.getChildren().add(forms.getLast());
        }
        Layouts.show(holder, count > 0);
        forms.forEach(Form::refresh);
    }

    @Override
    public void commit() {
        forms.forEach(Form::commit);
    }

    @Override
    public void reset() {
        forms.forEach(Form::reset);
    }

    @Override
    public List<String> problems() {
        return forms.stream().flatMap(form -> form.problems().stream()).toList();
    }
}
