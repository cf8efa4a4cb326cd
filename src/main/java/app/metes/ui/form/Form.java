package app.metes.ui.form;

import app.metes.model.Field;
import app.metes.model.Key;
import app.metes.model.Records;
import app.metes.model.record.Citation;
import app.metes.model.record.Entry;
import app.metes.model.record.Judgement;
import app.metes.ui.widget.DayField;
import app.metes.ui.widget.Labels;
import app.metes.ui.widget.Layouts;
import app.metes.ui.widget.Mark;
import app.metes.ui.widget.StagedLayout;
import app.metes.ui.workspace.Workspace;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.TextField;
import javafx.scene.control.TextInputControl;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Pane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/**
 * A column of editors for one record. Each method adds a field, named by its accessor, with a label and a hint:
 * {@code form.text(Case::title, "Title", "What is tried")}. Call {@link #refresh} when the records change.
 * In an engagement that can only be read, each field is its text.
 */
public final class Form<R> extends MeasuredBox implements Editor {

    static final String HEADING = "form-heading";

    private final Workspace workspace;
    private final Class<R> type;
    private final Slot<R> slot;
    private final String path;
    private final List<Editor> editors = new ArrayList<>();
    private final List<Node> controls = new ArrayList<>();

    private final @Nullable ReadingPage reading;
    private Pane target = this;

    private Form(Workspace workspace, Class<R> type, Slot<R> slot, String path) {
        this.workspace = workspace;
        this.type = type;
        this.slot = slot;
        this.path = path;
        reading = Parts.forReading(workspace) && !slot.isDraft() ? new ReadingPage() : null;
        getStyleClass().addAll("form", reading == null ? "editing" : "reading");
    }

    /** For the one record of a section such as the frame, or for a keyed record once {@link #show} has named it. */
    public static <R extends Entry> Form<R> of(Workspace workspace, Class<R> type) {
        return of(workspace, type, new RecordSlot<>(workspace, type));
    }

    public static <R> Form<R> of(Workspace workspace, Class<R> type, Slot<R> slot) {
        Form<R> form = new Form<>(workspace, type, slot, "");
        if (slot instanceof Draft<R> draft) {
            draft.value().addListener((_, _, _) -> form.refresh());
        }
        return form;
    }

    /** Writes what was typed for the record shown until now, and shows the one with this label. */
    public void show(String label) {
        commit();
        problems().stream()
                .findFirst()
                .ifPresent(problem ->
                        workspace.services().warn("This stays in its field, and does not count yet. " + problem));
        reset();
        if (slot instanceof RecordSlot<?> stored) {
            stored.point(label);
        }
        refresh();
    }

    public Optional<R> record() {
        return Optional.ofNullable(slot.get());
    }

    public <V> Slot<V> slot(Field<R, V> field) {
        return slot.field(type, field);
    }

    public void heading(String title, String purpose, Node... actions) {
        HBox line = Layouts.row(Layouts.growing(Labels.heading(title)));
        line.getChildren().addAll(actions);
        VBox heading = Layouts.styled(new VBox(line), HEADING);
        if (!purpose.isEmpty() && reading == null) {
            heading.getChildren().add(Parts.hint(purpose));
        }
        add(heading);
    }

    /** One line of text. */
    public LabelledField text(Field<R, String> field, String label, String hint) {
        return typed(field, Syntax.TEXT, label, hint);
    }

    /** A number, date, time or short list, on one line. */
    public <V> LabelledField typed(Field<R, V> field, Syntax<V> syntax, String label, String hint) {
        return edit(field, syntax, syntax.dated() ? new DayField() : new TextField(), label, hint);
    }

    /** A sentence or a few, in a field that grows. */
    public void sentences(Field<R, String> field, String label, String hint) {
        edit(field, Syntax.TEXT, prose(1), label, hint);
    }

    public <V> void lines(Field<R, V> field, Syntax<V> syntax, String label, String hint) {
        edit(field, syntax, new GrowingArea(1), label, hint);
    }

    /** Long text in Markdown, with a preview. */
    public void markdown(Field<R, String> field, String label, String hint) {
        if (reading != null) {
            add(reading.field(path + field.name(), label, slot(field)::get, ReadingPage::markdown));
            return;
        }
        GrowingArea area = prose(2);
        edit(field, Syntax.TEXT, area, label, hint).offerPreview(area);
    }

    /** The record's key, narrow enough to stand {@link #beside} its title. References follow when it changes. */
    public void key(Field<R, Key> field) {
        typed(field, Syntax.KEY, "Key", "").narrow(84);
    }

    public <V> LabelledField choice(Field<R, V> field, Choices<V> choices, String label, String hint) {
        if (reading != null) {
            return words(reading, field, label, value -> choices.namesOf(List.of(value)));
        }
        ChoiceEditor<V> editor = new ChoiceEditor<>(workspace, slot(field), choices, label);
        LabelledField labelled =
                new LabelledField(label, hint, control(field, Parts.editing(workspace, editor.button)));
        add(editor, labelled);
        return labelled;
    }

    /** A list of references. */
    public <V> LabelledField several(Field<R, List<V>> field, Choices<V> choices, String label, String hint) {
        if (reading != null) {
            return words(reading, field, label, choices::namesOf);
        }
        ChipsEditor<V> editor = new ChipsEditor<>(slot(field), choices, label);
        control(field, Parts.editing(workspace, editor.add));
        LabelledField labelled = new LabelledField(label, hint, editor.chips);
        add(editor, labelled);
        return labelled;
    }

    public void flag(Field<R, Boolean> field, String label, String hint) {
        if (reading != null) {
            // One that is not set says nothing: a critical finding blocks a pass without it.
            drawn(
                    record -> Boolean.TRUE.equals(field.get(record)) ? label : null,
                    set -> List.of(Layouts.marked(Mark.info("Set"), Labels.body(set))));
            return;
        }
        Slot<Boolean> flag = slot(field);
        CheckBox box = control(field, Parts.editing(workspace, new CheckBox(label)));
        box.setAccessibleHelp(hint);
        box.setOnAction(_ -> flag.set(label, box.isSelected()));
        add(
                () -> box.setSelected(Boolean.TRUE.equals(flag.get())),
                Layouts.styled(new VBox(box, Parts.hint(hint)), "flag"));
    }

    public void citations(Field<R, List<Citation>> field, String label, String hint) {
        CitationsEditor editor = new CitationsEditor(workspace, slot(field), path + field.name());
        if (reading != null) {
            add(reading.field(path + field.name(), label, slot(field)::get, editor::asText));
            return;
        }
        add(editor, new LabelledField(label, hint, editor.rows));
    }

    /** The fields of a record inside this one, which is null while they are all empty. */
    public <W> void nested(Field<R, W> field, Class<W> inner, Consumer<Form<W>> fields) {
        Form<W> form = inner(inner, slot(field).nullWhenBlank(inner), field.name(), fields);
        add(form, form);
    }

    /** A record inside this one that a button opens, starting from {@code first}. */
    public <W> void optional(
            Field<R, W> field, Class<W> inner, String action, Supplier<W> first, Consumer<Form<W>> fields) {
        Slot<W> started = new Part<>(slot(field), value -> value == null ? first.get() : value, (_, value) -> value);
        OptionalEditor<W> editor = Parts.named(
                path + field.name(),
                new OptionalEditor<>(
                        workspace, slot(field), action, () -> inner(inner, started, field.name(), fields)));
        add(editor, editor);
    }

    /** A person's decision, with their reason and evidence. */
    public void judgement(Field<R, Judgement> field, String action, String hint) {
        judgement(field, action, hint, "With none, the report says \"assessor's word\"");
    }

    /** A decision that counts only once it cites evidence. */
    public void citedJudgement(Field<R, Judgement> field, String action, String hint) {
        judgement(field, action, hint, "It counts only once something is cited");
    }

    private void judgement(Field<R, Judgement> field, String action, String hint, String evidenceHint) {
        optional(field, Judgement.class, action, () -> new Judgement(workspace.author(), null, List.of()), form -> {
            form.sentences(Judgement::reason, "Reason", hint);
            form.text(Judgement::by, "Decided by", "The report names this person");
            form.citations(Judgement::cites, "Evidence", evidenceHint);
        });
    }

    /** A form for each item of a list, laid into {@code holder}. Forms are kept while their items change, so that the caret stays put. */
    public <T> void each(Field<R, List<T>> field, Class<T> item, Pane holder, Consumer<Form<T>> fields) {
        Slot<List<T>> list = slot(field);
        List<Form<T>> forms = new ArrayList<>();
        add(
                new EditorGroup(() -> forms, () -> {
                    int count =
                            Objects.requireNonNullElse(list.get(), List.of()).size();
                    while (forms.size() > count) {
                        forms.getLast().reset();
                        holder.getChildren().remove(forms.removeLast());
                    }
                    while (forms.size() < count) {
                        forms.add(
                                inner(item, Slot.item(list, forms.size()), field.name() + "-" + forms.size(), fields));
                        holder.getChildren().add(forms.getLast());
                    }
                    Layouts.show(holder, count > 0);
                }),
                Parts.named(path + field.name(), holder));
    }

    /** A form for each value of a map, with its name. Removing the value removes the name. */
    public <T> void eachNamed(Field<R, Map<String, T>> field, Class<T> item, BiConsumer<String, Form<T>> fields) {
        Slot<Map<String, T>> map = slot(field);
        Map<String, Form<T>> forms = new TreeMap<>();
        VBox holder = new VBox(8);
        add(
                new EditorGroup(forms::values, () -> {
                    Set<String> names = Objects.requireNonNullElse(map.get(), Map.<String, T>of())
                            .keySet();
                    if (!names.equals(forms.keySet())) {
                        forms.keySet().retainAll(names);
                        names.forEach(name -> forms.computeIfAbsent(
                                name,
                                _ -> inner(
                                        item,
                                        Slot.value(map, name),
                                        field.name() + "-" + name,
                                        form -> fields.accept(name, form))));
                        holder.getChildren().setAll(forms.values());
                    }
                    Layouts.show(holder, !names.isEmpty());
                }),
                holder);
    }

    /** A button that adds a blank item to a list. */
    public <T> Button addition(String text, Field<R, List<T>> field, Class<T> item) {
        return Parts.editing(workspace, Parts.action(text, Feather.PLUS, () -> {
            workspace.flush();
            slot(field).change(field.name(), items -> Lists.plus(items, Records.blank(item)));
        }));
    }

    /** A button that removes this form's record from the list that holds it. */
    public Button removal(String name) {
        return Parts.editing(workspace, Parts.icon(name, Feather.X, () -> {
            // The later items move up into these forms, so nothing may still be waiting in any of them.
            workspace.flush();
            reset();
            slot.set(name, null);
        }));
    }

    /** A button that acts on the record shown, once what was typed has been written. */
    public Button action(String text, Feather icon, Consumer<R> action) {
        return Parts.editing(workspace, Parts.action(text, icon, () -> {
            workspace.flush();
            record().ifPresent(action);
        }));
    }

    /** Puts the fields that are added meanwhile on one row. */
    public void beside(Runnable fields) {
        into(new Columns(12), fields);
    }

    /** Shows the fields that are added meanwhile only for a record that needs them. An absent part counts as blank. */
    public void when(Predicate<R> needed, Runnable fields) {
        VBox group = Layouts.styled(new MeasuredBox(), "form");
        into(group, fields);
        Optional<R> absent = Entry.class.isAssignableFrom(type) ? Optional.empty() : Optional.of(Records.blank(type));
        editors.add(() -> record().or(() -> absent).ifPresent(shown -> Layouts.show(group, needed.test(shown))));
        editors.getLast().refresh();
    }

    /** Something drawn from the record or from its verdict, and redrawn when that changes. */
    public <T> void drawn(Function<R, @Nullable T> value, Function<T, List<? extends Node>> drawing) {
        Redrawn<T> part = new Redrawn<>(drawing);
        add(() -> part.show(record().map(value).orElse(null)), part);
    }

    public void watch(Consumer<R> watcher) {
        editors.add(() -> record().ifPresent(watcher));
        record().ifPresent(watcher);
    }

    public void add(Node node) {
        target.getChildren().add(node);
        if (reading != null && target == this) {
            reading.holds(node);
        }
    }

    /** The finished form, whose fields join the window a few at a time. */
    public Form<R> unfolding() {
        if (reading != null) {
            getChildren().add(reading.foot());
        }
        List<Node> fields = List.copyOf(getChildren());
        getChildren().clear();
        StagedLayout.add(this, fields);
        return this;
    }

    /** Puts the caret in the first field that is not the key. */
    public void focus() {
        firstField().ifPresent(Node::requestFocus);
    }

    /** Puts the caret in the first field that is not the key, where that is still empty. */
    public void focusIfUnnamed() {
        firstField()
                .filter(field -> field instanceof TextInputControl text && text.getLength() == 0)
                .ifPresent(Node::requestFocus);
    }

    /** Writes what has been typed, and says whether all of it could be read. */
    public boolean complete() {
        commit();
        return problems().isEmpty();
    }

    @Override
    public void refresh() {
        editors.forEach(Editor::refresh);
        if (reading != null) {
            reading.tidy();
        }
    }

    @Override
    public void commit() {
        editors.forEach(Editor::commit);
    }

    @Override
    public void reset() {
        editors.forEach(Editor::reset);
    }

    @Override
    public List<String> problems() {
        return editors.stream().flatMap(editor -> editor.problems().stream()).toList();
    }

    private GrowingArea prose(int fewestLines) {
        GrowingArea area = new GrowingArea(fewestLines);
        area.overlay(new SpellingMarks(workspace.services(), area));
        return area;
    }

    private Optional<Node> firstField() {
        return controls.stream()
                .filter(control -> !"key".equals(control.getId()))
                .findFirst();
    }

    private <V> LabelledField edit(
            Field<R, V> field, Syntax<V> syntax, TextInputControl input, String label, String hint) {
        if (reading != null) {
            return words(
                    reading,
                    field,
                    label,
                    value -> syntax.write().apply(value).lines().toList());
        }
        LabelledField labelled = new LabelledField(label, hint, control(field, input));
        add(new TextEditor<>(workspace, slot(field), syntax, input, labelled), labelled);
        return labelled;
    }

    private <V> LabelledField words(
            ReadingPage page, Field<R, V> field, String label, Function<V, List<String>> lines) {
        return add(page.field(
                path + field.name(),
                label,
                () -> record().map(field::get).map(lines).orElse(null),
                ReadingPage::list));
    }

    private LabelledField add(ReadingPage.Shown shown) {
        add(shown.editor(), shown.field());
        return shown.field();
    }

    private <N extends Node> N control(Field<R, ?> field, N control) {
        controls.add(control);
        return Parts.named(path + field.name(), control);
    }

    private <W> Form<W> inner(Class<W> inner, Slot<W> part, String name, Consumer<Form<W>> fields) {
        Form<W> form = new Form<>(workspace, inner, part, path + name + "-");
        fields.accept(form);
        return Parts.named(path + name, form);
    }

    private void into(Pane pane, Runnable fields) {
        Pane outer = target;
        add(pane);
        target = pane;
        fields.run();
        target = outer;
    }

    private void add(Editor editor, Node node) {
        editors.add(editor);
        add(node);
        editor.refresh();
    }
}
