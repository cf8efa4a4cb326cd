package app.metes.ui.workspace;

import app.metes.model.English;
import app.metes.model.Field;
import app.metes.model.Key;
import app.metes.model.assessment.Assessment;
import app.metes.model.assessment.Subject;
import app.metes.model.assessment.Why;
import app.metes.model.fact.Place;
import app.metes.model.record.Comment;
import app.metes.model.record.Edit;
import app.metes.model.record.Keeping;
import app.metes.model.record.Reference;
import app.metes.model.record.Retraction;
import app.metes.model.record.Revision;
import app.metes.model.record.Section;
import app.metes.model.record.Snapshot;
import app.metes.model.record.WorkingCopy;
import app.metes.ui.widget.Command;
import app.metes.ui.widget.Mark;
import app.metes.ui.widget.Sheet;
import app.metes.ui.widget.Tone;
import app.metes.workbench.Engagement;
import app.metes.workbench.assess.Assessed;
import app.metes.workbench.edit.Redo;
import app.metes.workbench.edit.Undo;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.ReadOnlyBooleanWrapper;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ChangeListener;
import javafx.beans.value.WeakChangeListener;
import org.jspecify.annotations.Nullable;

/** The open engagement as the screens see it. Only {@link #engagement} and {@link #mask} may be used off the JavaFX thread. */
public final class Workspace {
    private final WindowServices services;
    private final Engagement engagement;
    private final EditWriter writing;
    private final Assessing assessing;
    private final ReadOnlyObjectWrapper<@Nullable Assessment> assessment = new ReadOnlyObjectWrapper<>();
    private final ReadOnlyBooleanWrapper readOnly = new ReadOnlyBooleanWrapper();
    private final ObjectProperty<@Nullable WhyContent> explanation = new SimpleObjectProperty<>();
    private final ObjectProperty<@Nullable String> focus = new SimpleObjectProperty<>();
    private final Set<Runnable> unsaved = new LinkedHashSet<>();
    private final Set<Job<?>> jobs = new HashSet<>();
    private Consumer<Navigation> navigator = _ -> {};
    private Consumer<Subject> descent = _ -> {};
    private final ChangeListener<String> authorChanged =
            (_, _, name) -> engagement().author(name);
    private BiConsumer<Subject, @Nullable Place> commenting = (_, _) -> {};
    private Consumer<Consumer<Workspace>> keepingComments = action -> action.accept(this);
    private Runnable afterWork = () -> {};
    private boolean closed;

    public Workspace(WindowServices services, Engagement engagement, @Nullable HeadStart headStart) {
        this.services = services;
        this.engagement = engagement;
        assessing = new Assessing(services, engagement);
        writing = new EditWriter(services, engagement, assessing::request);
        writing.saving().subscribe(saving -> readOnly.set(engagement.readOnly() || saving == Saving.LOST));
        assessing.latest().subscribe(assessed -> assessment.set(assessed == null ? null : assessed.assessment()));
        writing.snapshot()
                .subscribe((before, after) -> traceNotice(before, after, "").ifPresent(services.noticeProperty()::set));
        engagement.author(services.author());
        engagement.shown().workingCopy().map(WorkingCopy::revision).ifPresent(assessing::prefer);
        services.authorProperty().addListener(new WeakChangeListener<>(authorChanged));
        assessing.begin(headStart, writing);
    }

    public WindowServices services() {
        return services;
    }

    /** For the workbench's actions, inside {@link #run} or {@link #load}. */
    public Engagement engagement() {
        return engagement;
    }

    /** The frame's title, or else the file's name. */
    public String title() {
        return mask(Objects.requireNonNullElse(
                snapshot().frame().title(), String.valueOf(engagement.path().getFileName())));
    }

    /** The records, with edits that are still being written. */
    public Snapshot snapshot() {
        return writing.snapshot().get();
    }

    public ReadOnlyObjectProperty<Snapshot> snapshotProperty() {
        return writing.snapshot();
    }

    /** Empty until the first one is made. It may lag a moment behind the records. */
    public Optional<Assessment> assessment() {
        return Optional.ofNullable(assessment.get());
    }

    public ReadOnlyObjectProperty<@Nullable Assessment> assessmentProperty() {
        return assessment.getReadOnlyProperty();
    }

    /** The assessment with its records. Unlike the workspace, it may be used off the JavaFX thread. */
    public Optional<Assessed> assessed() {
        return Optional.ofNullable(assessing.latest().get());
    }

    /** Also runs when a change of the records leaves the assessment as it was. */
    public void whenAssessed(Runnable listener) {
        assessing.latest().subscribe(listener);
    }

    /** The revision being assessed: the one chosen, or else the last. */
    public Optional<Revision> revision() {
        return snapshot().find(Revision.class, assessing.revision()).or(snapshot()::lastRevision);
    }

    /** The records, with the decisions of the revision in view. */
    public Snapshot decided() {
        return revision().map(inView -> snapshot().asOf(inView.key())).orElseGet(this::snapshot);
    }

    /** Null follows the last revision. */
    public void chooseRevision(@Nullable Key revision) {
        flush();
        assessing.choose(revision);
    }

    public void assessAgain() {
        assessing.request();
    }

    public boolean readOnly() {
        return readOnly.get();
    }

    public ReadOnlyBooleanProperty readOnlyProperty() {
        return readOnly.getReadOnlyProperty();
    }

    public ReadOnlyObjectProperty<Saving> savingProperty() {
        return writing.saving();
    }

    public String author() {
        return services.author();
    }

    /** For text from the records or the history. Evidence and the assessment come with their secrets hidden already. */
    public String mask(String text) {
        return assessing.mask(text);
    }

    /** Shows the edits at once, writes them in order as one undoable change, and assesses again. */
    public void edit(String summary, List<Edit> edits) {
        if (edits.stream().allMatch(edit -> edit.entry() instanceof Comment)
                ? !engagement.takesComments()
                : engagement.readOnly()) {
            services.warn("This engagement is read-only, so the change was not made.");
        } else if (!closed && !edits.isEmpty()) {
            writing.edit(summary, new Keeping(snapshot()).madeOn(assessing.revision(), edits));
        }
    }

    public void edit(String summary, Edit edit) {
        edit(summary, List.of(edit));
    }

    public void undo() {
        step(() -> new Undo(engagement).run(), "Undone: ", "There is nothing to undo.");
    }

    public void redo() {
        step(() -> new Redo(engagement).run(), "Redone: ", "There is nothing to redo.");
    }

    /** Long work, with progress and cancel. It starts after earlier edits, and the records are read again before {@code done}. */
    public <T> Job<T> run(String title, Work<T> work, Consumer<T> done) {
        return run(title, work, done, services::fail);
    }

    public <T> Job<T> run(String title, Work<T> work, Consumer<T> done, Consumer<Throwable> failed) {
        flush();
        return start(
                title,
                writing.ifShownRight(work),
                result -> {
                    writing.catchUp();
                    afterWork.run();
                    done.accept(result);
                },
                failure -> {
                    writing.catchUp();
                    failed.accept(failure);
                });
    }

    /** As {@link #run}, for the answer to a sheet: success closes it, and a failure is shown in it. */
    public <T> void attempt(Sheet sheet, String title, Work<T> work, Consumer<T> done) {
        flush();
        services.attempt(sheet, title, writing.afterEdits(writing.ifShownRight(work)), result -> {
            writing.catchUp();
            afterWork.run();
            done.accept(result);
        });
    }

    /** A quiet read that changes nothing. */
    public <T> Job<T> load(Work<T> work, Consumer<T> done) {
        return start("", work, done, failure -> {
            if (!(failure instanceof CancellationException)) {
                services.fail(failure);
            }
        });
    }

    public <T> Job<T> load(Work<T> work, Consumer<T> done, Consumer<Throwable> failed) {
        return start("", work, done, failed);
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

    public void go(ScreenId to) {
        navigator.accept(new Navigation(to, null, null, null));
    }

    /** Goes to the screen of a record, and selects it. */
    public void show(Subject subject) {
        navigator.accept(new Navigation(ScreenId.of(subject), subject, null, null));
    }

    /** Goes to a record, and puts the keyboard in one of its fields. A part that a button opens is opened. */
    public <R> void show(Subject subject, Field<R, ?> field) {
        navigator.accept(new Navigation(ScreenId.of(subject), subject, null, field.name()));
    }

    /** Opens evidence at its line. */
    public void open(Reference reference) {
        navigator.accept(new Navigation(ScreenId.EVIDENCE, null, reference, null));
    }

    /** Asks for a comment on a verdict, a record or lines of evidence. */
    public void comment(Subject about, @Nullable Place lines) {
        commenting.accept(about, lines);
    }

    public void onComment(BiConsumer<Subject, @Nullable Place> commenting) {
        this.commenting = commenting;
    }

    /** Acts in this workspace, or else in the working copy that an open bundle starts for it. */
    public void whereCommentsAreKept(Consumer<Workspace> action) {
        keepingComments.accept(action);
    }

    public void keepCommentsIn(Consumer<Consumer<Workspace>> startCopy) {
        keepingComments = startCopy;
    }

    public void onNavigation(Consumer<Navigation> navigator) {
        this.navigator = navigator;
    }

    /** For a change that is neither in the records nor in the file. */
    public void refreshScreen() {
        afterWork.run();
    }

    /** Long work can change the file without changing a record, as filing a PDF does. */
    public void afterWork(Runnable refresh) {
        afterWork = refresh;
    }

    /** Fills the why pane. A screen calls this from its refresh, and when its selection changes. */
    public void explain(String title, @Nullable Mark mark, Why why, Command... actions) {
        explanation.set(new WhyContent(title, mark, why, List.of(actions), List.of()));
    }

    /** With nothing selected, the why pane explains the conclusion. */
    public void explainConclusion() {
        explanation.set(null);
    }

    /** Has the why pane descend from the conclusion to a protection or a part of the claim. */
    public void descendTo(Subject subject) {
        explainConclusion();
        descent.accept(subject);
    }

    public void onDescent(Consumer<Subject> descent) {
        this.descent = descent;
    }

    public ObjectProperty<@Nullable WhyContent> explanationProperty() {
        return explanation;
    }

    /** The workload on which the tables and the map focus. It does not change what is assessed. */
    public ObjectProperty<@Nullable String> focusProperty() {
        return focus;
    }

    /** Writes what was typed, and then says whether every change has reached the file. */
    public void finishWriting(Consumer<Boolean> allWritten) {
        flush();
        writing.inTurn(() -> true, _ -> allWritten.accept(!writing.hasStranded()));
    }

    /** Hands over the changes that could not reach the file, to be made in a copy. */
    public List<EditBatch> takeUnwritten() {
        return writing.takeStranded();
    }

    /** Stops its work and closes the file. */
    public void close(Runnable then) {
        flush();
        closed = true;
        assessing.stop();
        jobs.forEach(Job::stop);
        writing.close(then);
    }

    private <T> Job<T> start(String title, Work<T> work, Consumer<T> done, Consumer<Throwable> failed) {
        if (closed) {
            return new Job<>(title, work);
        }
        jobs.removeIf(Job::isDone);
        Job<T> job = services.jobs().start(title, writing.afterEdits(work), whileOpen(done), whileOpen(failed));
        jobs.add(job);
        return job;
    }

    private <T> Consumer<T> whileOpen(Consumer<T> ending) {
        return result -> {
            if (!closed) {
                ending.accept(result);
            }
        };
    }

    private void step(Supplier<Optional<String>> action, String done, String nothing) {
        flush();
        writing.inTurn(action, summary -> {
            Snapshot before = snapshot();
            writing.catchUp();
            String text = summary.map(what -> done + mask(what)).orElse(nothing);
            traceNotice(before, snapshot(), English.sentence(text) + " ")
                    .ifPresentOrElse(
                            services.noticeProperty()::set,
                            () -> services.noticeProperty().set(new Notice(Tone.NEUTRAL, text, List.of())));
        });
    }

    /** Where evidence that raised an obstacle has just been undone, removed or moved. */
    private Optional<Notice> traceNotice(Snapshot before, Snapshot after, String opening) {
        return after.all(Retraction.class).stream()
                .filter(trace -> before.find(Retraction.class, trace.key()).isEmpty()
                        || trace.evidence().stream()
                                .anyMatch(item ->
                                        before.find(Section.EVIDENCE, item.id()).isPresent()
                                                && after.find(Section.EVIDENCE, item.id())
                                                        .isEmpty()))
                .findFirst()
                .map(trace -> new Notice(
                        Tone.WARNING,
                        opening
                                + "That evidence had raised an obstacle, so a trace of it stays. It blocks a pass until you explain it, or bring the evidence back.",
                        List.of(new Command("See the trace", () -> show(Subject.of(trace))))));
    }
}
