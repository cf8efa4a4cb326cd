package app.metes.ui.form;

import app.metes.model.assessment.Subject;
import app.metes.model.record.Edit;
import app.metes.model.record.Keyed;
import app.metes.model.record.Review;
import app.metes.model.record.Section;
import app.metes.plan.References;
import app.metes.ui.widget.Buttons;
import app.metes.ui.widget.EmptyState;
import app.metes.ui.widget.Layouts;
import app.metes.ui.widget.StagedLayout;
import app.metes.ui.workspace.Screen;
import app.metes.ui.workspace.Workspace;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ScrollPane;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/** The records of one section in a list, with a form for the selected one, and buttons to add and remove. */
public final class RecordList<R extends Keyed> implements Screen {
    private final Workspace workspace;
    private final RecordBook<R> book;
    private final Section section;
    private final Form<R> form;
    private final ListDetail view;
    private final Consumer<Form<R>> layout;
    private @Nullable ScrollPane detail;
    private boolean switching;

    /** @param layout adds the fields; it is called when a record is first shown */
    public RecordList(Workspace workspace, RecordBook<R> book, Consumer<Form<R>> layout) {
        this.workspace = workspace;
        this.book = book;
        this.layout = layout;
        section = Section.of(book.type());
        form = Form.of(workspace, book.type());
        String add = "New " + section.noun();
        Button first = Parts.editing(workspace, Buttons.primary(add, Feather.PLUS, this::add));
        Invitation invitation = book.invitation();
        EmptyState empty = new EmptyState(invitation.icon(), invitation.title(), invitation.explanation(), first);
        view = new ListDetail(section.title(), empty, this::showRecord);
        view.tools(
                Parts.editing(workspace, Parts.action(add, Feather.PLUS, this::add)),
                Layouts.spacer(),
                Parts.icon(
                        "Comment on this " + section.noun(),
                        Feather.MESSAGE_CIRCLE,
                        () -> form.record().ifPresent(entry -> workspace.comment(Subject.of(entry), null))),
                Parts.editing(workspace, Parts.icon("Remove this " + section.noun(), Feather.TRASH_2, this::remove)));
        view.onDelete(this::remove);
        if (Parts.forReading(workspace)) {
            view.wholeTitles();
        }
    }

    @Override
    public Node view() {
        return view;
    }

    @Override
    public void refresh() {
        if (!switching) {
            form.record().ifPresent(shown -> view.follow(shown.label()));
        }
        List<R> entries = workspace.snapshot().all(book.type());
        view.show(
                Parts.forReading(workspace)
                        ? book.worstFirst(entries)
                        : entries.stream().map(book::row).toList());
        form.refresh();
        explain();
    }

    @Override
    public void select(Subject subject) {
        view.select(subject.label());
        StagedLayout.finish();
        // A scroll pane's content joins the scene only with its skin, and cannot take the focus before.
        view.applyCss();
        form.focusIfUnnamed();
    }

    private void showRecord(String label) {
        // Showing another record first writes the last one, and that edit refreshes this list.
        switching = true;
        form.show(label);
        switching = false;
        if (detail == null) {
            layout.accept(form);
            detail = Parts.page(form.unfolding());
            view.detail(detail);
            form.refresh();
        }
        detail.setVvalue(0);
        explain();
    }

    private void explain() {
        workspace.explainConclusion();
        form.record().ifPresent(book::explain);
    }

    private void add() {
        workspace.flush();
        R entry = book.fresh(workspace.snapshot().nextKey(section));
        workspace.edit("Add " + RecordWording.name(entry), new Edit.Add(entry));
        select(Subject.of(entry));
    }

    private Optional<String> inUse(R entry) {
        List<String> uses = References.to(workspace.snapshot(), entry.key()).stream()
                .filter(use -> !(use.entry() instanceof Review))
                .map(References.Use::describe)
                .toList();
        return uses.isEmpty()
                ? Optional.empty()
                : Optional.of(entry.label() + " cannot be removed while it is used by "
                        + String.join(", ", uses.subList(0, Math.min(4, uses.size())))
                        + (uses.size() > 4 ? " and others." : "."));
    }

    /** A signal or lead that was turned into this record goes back to awaiting review. */
    private List<Edit> removal(R entry) {
        return Stream.concat(
                        References.to(workspace.snapshot(), entry.key()).stream()
                                .map(References.Use::entry),
                        Stream.of(entry))
                .<Edit>map(Edit.Remove::new)
                .toList();
    }

    private void remove() {
        workspace.flush();
        form.record()
                .filter(_ -> !workspace.readOnly())
                .ifPresent(entry -> book.keptBecause(entry)
                        .or(() -> inUse(entry))
                        .ifPresentOrElse(workspace.services()::warn, () -> {
                            workspace.edit("Remove " + RecordWording.name(entry), removal(entry));
                            workspace
                                    .services()
                                    .tell("Removed " + RecordWording.name(entry) + ". Undo brings it back.");
                        }));
    }
}
