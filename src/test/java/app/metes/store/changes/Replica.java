package app.metes.store.changes;

import static org.assertj.core.api.Assertions.assertThat;

import app.metes.model.BadInput;
import app.metes.model.Key;
import app.metes.model.catalogue.InterfaceKey;
import app.metes.model.record.Authority;
import app.metes.model.record.Case;
import app.metes.model.record.Disagreement;
import app.metes.model.record.Edit;
import app.metes.model.record.Fixture;
import app.metes.model.record.Frame;
import app.metes.model.record.InterfaceNote;
import app.metes.model.record.Snapshot;
import app.metes.store.Examples;
import java.util.List;
import java.util.Optional;
import java.util.Random;

/** A copy of an engagement in memory, edited at random over so few keys and values that copies often collide. */
final class Replica {
    private final Random random;
    ChangeLog log;

    Replica(ChangeLog start, Random random) {
        this.log = new ChangeLog(start.changes());
        this.random = random;
    }

    static ChangeLog union(ChangeLog ours, ChangeLog theirs) {
        return new Union(ours, theirs, _ -> true, "merger", "Merge").log();
    }

    static Snapshot recordsOf(ChangeLog log) {
        return new Projection(log).snapshot();
    }

    void work(int steps) {
        for (int i = 0; i < steps; i++) {
            switch (random.nextInt(10)) {
                case 0 ->
                    log.undoStack()
                            .toUndo()
                            .ifPresent(edit -> append(UndoStack.concerning(edit, new ChangeDraft()), ChangeKind.UNDO));
                case 1 ->
                    log.undoStack()
                            .toRedo()
                            .ifPresent(edit -> append(UndoStack.concerning(edit, new ChangeDraft()), ChangeKind.REDO));
                default -> edit();
            }
        }
    }

    private void edit() {
        Projection now = new Projection(log);
        try {
            ChangeDraft draft =
                    Editing.draft(log, now, anyEdit(now.snapshot()).stream().toList(), "author");
            if (!draft.isEmpty()) {
                append(draft, ChangeKind.EDIT);
            }
        } catch (BadInput refused) {
            assertThat(refused).hasMessageFindingMatch("taken|refers? to it|Withdraw|Resolve");
        }
    }

    private void append(ChangeDraft draft, ChangeKind kind) {
        log.append(draft.seal(kind, log.heads(), "author", "Edit"));
    }

    private Optional<Edit> anyEdit(Snapshot records) {
        String number = String.valueOf(random.nextInt(4));
        String text = "text " + random.nextInt(3);
        Optional<Case> tested = anyOf(records.cases());
        return switch (random.nextInt(12)) {
            case 0, 1 -> Optional.of(new Edit.Add(Examples.aCase("C" + number, text)));
            case 2 -> Optional.of(new Edit.Add(Examples.aFixture("F" + number, text)));
            case 3 -> Optional.of(new Edit.Add(Examples.approving("A" + number)));
            case 4 -> tested.map(one -> Edit.set(one, Case::title, text));
            case 5 -> tested.map(one -> Edit.set(one, Case::key, Key.of("C" + number)));
            case 6 ->
                tested.flatMap(
                        one -> anyOf(records.all(Fixture.class)).map(used -> Edit.set(one, Case::fixture, used.key())));
            case 7 ->
                anyOf(records.all(Authority.class))
                        .map(one -> Edit.set(
                                one,
                                Authority::cases,
                                records.cases().stream()
                                        .map(Case::key)
                                        .filter(_ -> random.nextBoolean())
                                        .toList()));
            case 8 -> anyOf(records.entries()).map(Edit.Remove::new);
            case 9 ->
                Optional.of(Edit.set(records.noteOn(InterfaceKey.parse("tool:" + number)), InterfaceNote::note, text));
            case 10 ->
                anyOf(records.all(Disagreement.class))
                        .map(one -> Edit.set(
                                one,
                                Disagreement::resolution,
                                new Disagreement.Resolution(Disagreement.Ending.SETTLED, "author", text)));
            default -> Optional.of(Edit.set(records.frame(), Frame::assumptions, List.of(text, number)));
        };
    }

    private <T> Optional<T> anyOf(List<T> items) {
        return items.isEmpty() ? Optional.empty() : Optional.of(items.get(random.nextInt(items.size())));
    }
}
