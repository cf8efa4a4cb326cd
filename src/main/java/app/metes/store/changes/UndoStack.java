package app.metes.store.changes;

import app.metes.model.record.Section;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;

/** The edits that can be undone and redone, as the log itself shows. Nothing is undone across a merge or a purge. */
public final class UndoStack {
    private final Deque<Change> done = new ArrayDeque<>();
    private final Deque<Change> undone = new ArrayDeque<>();

    UndoStack() {}

    public Optional<Change> toUndo() {
        return Optional.ofNullable(done.peek());
    }

    public Optional<Change> toRedo() {
        return Optional.ofNullable(undone.peek());
    }

    /** Makes the draft an undo or redo of this edit. */
    public static ChangeDraft concerning(Change edit, ChangeDraft draft) {
        return draft.target(edit.id());
    }

    public static boolean concernsEvidence(Change edit) {
        return edit.header().writes().keySet().stream().anyMatch(id -> RecordIds.sectionOf(id) == Section.EVIDENCE);
    }

    void follow(Change change) {
        switch (change.header().kind()) {
            case EDIT -> {
                done.push(change);
                undone.clear();
            }
            case UNDO -> move(done, undone);
            case REDO -> move(undone, done);
            case CREATE, MERGE, PURGE, RECOVER -> {
                done.clear();
                undone.clear();
            }
            case BLANK -> {}
        }
    }

    private static void move(Deque<Change> from, Deque<Change> to) {
        if (!from.isEmpty()) {
            to.push(from.pop());
        }
    }
}
