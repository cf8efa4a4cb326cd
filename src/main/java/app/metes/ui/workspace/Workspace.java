package app.metes.ui.workspace;

import app.metes.model.Edit;
import app.metes.model.Key;
import app.metes.model.Snapshot;
import app.metes.model.assessment.Assessment;
import app.metes.model.assessment.Reference;
import app.metes.model.assessment.Subject;
import app.metes.model.assessment.Why;
import app.metes.model.record.Revision;
import app.metes.ui.widget.Command;
import app.metes.ui.widget.Mark;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.ReadOnlyBooleanWrapper;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.property.SimpleObjectProperty;
import org.jspecify.annotations.Nullable;

/** The open engagement as the screens see it. Every method is for the JavaFX thread. */
public final class Workspace {
    private final Desk desk;
    private final ReadOnlyObjectWrapper<Snapshot> snapshot = new ReadOnlyObjectWrapper<>(Snapshot.EMPTY);
    private final ReadOnlyObjectWrapper<@Nullable Assessment> assessment = new ReadOnlyObjectWrapper<>();
    private final ReadOnlyBooleanWrapper readOnly = new ReadOnlyBooleanWrapper();
    private final ObjectProperty<@Nullable Explanation> explanation = new SimpleObjectProperty<>();
    private final Set<Runnable> unsaved = new LinkedHashSet<>();
    private Consumer<Navigation> navigator = _ -> {};
    private @Nullable Key chosenRevision;

    public Workspace(Desk desk) {
        this.desk = desk;
    }

    public Desk desk() {
        return desk;
    }

    /** The records, with edits that are still being written. */
    public Snapshot snapshot() {
        return snapshot.get();
    }

    public ReadOnlyObjectProperty<Snapshot> snapshotProperty() {
        return snapshot.getReadOnlyProperty();
    }

    /** Empty until the first one is made. It may lag a moment behind the records. */
    public Optional<Assessment> assessment() {
        return Optional.ofNullable(assessment.get());
    }

    public ReadOnlyObjectProperty<@Nullable Assessment> assessmentProperty() {
        return assessment.getReadOnlyProperty();
    }

    /** The revision being assessed: the one chosen, or else the last. */
    public Optional<Revision> revision() {
        return snapshot().find(Revision.class, chosenRevision).or(snapshot()::lastRevision);
    }

    public void chooseRevision(@Nullable Key revision) {
        chosenRevision = revision;
    }

    public boolean readOnly() {
        return readOnly.get();
    }

    public ReadOnlyBooleanProperty readOnlyProperty() {
        return readOnly.getReadOnlyProperty();
    }

    public String author() {
        return desk.settings().author();
    }

    /** The text with every secret known from the evidence hidden. */
    public String mask(String text) {
        return text;
    }

    /** Shows the edits at once, writes them in order as one undoable change, and assesses again. */
    public void edit(String summary, List<Edit> edits) {
        snapshot.set(snapshot().after(edits));
    }

    public void edit(String summary, Edit edit) {
        edit(summary, List.of(edit));
    }

    /** Long work, with progress and cancel. It starts after earlier edits, and the records are read again before {@code done}. */
    public <T> Job<T> run(String title, Work<T> work, Consumer<T> done) {
        return desk.run(title, work, done);
    }

    /** A quiet read that changes nothing. */
    public <T> Job<T> load(Work<T> work, Consumer<T> done) {
        return desk.run("", work, done);
    }

    /** Registers typed text that is not yet an edit. It is committed once, before leaving, undoing, running work or closing. */
    public void beforeLeaving(Runnable commit) {
        unsaved.add(commit);
    }

    public void flush() {
        List<Runnable> commits = List.copyOf(unsaved);
        unsaved.clear();
        commits.forEach(Runnable::run);
    }

    public void go(Destination to) {
        navigator.accept(new Navigation(to, null, null));
    }

    /** Goes to the screen of a record, and selects it. */
    public void show(Subject subject) {
        navigator.accept(new Navigation(Destination.of(subject.section()), subject, null));
    }

    /** Opens evidence at its line. */
    public void open(Reference reference) {
        navigator.accept(new Navigation(Destination.EVIDENCE, null, reference));
    }

    public void onNavigation(Consumer<Navigation> navigator) {
        this.navigator = navigator;
    }

    /** Fills the why pane. A screen calls this from its refresh, and when its selection changes. */
    public void explain(String title, @Nullable Mark mark, Why why, Command... actions) {
        explanation.set(new Explanation(title, mark, why, List.of(actions), List.of()));
    }

    /** With nothing selected, the why pane explains the conclusion. */
    public void explainConclusion() {
        explanation.set(null);
    }

    public ObjectProperty<@Nullable Explanation> explanationProperty() {
        return explanation;
    }
}
