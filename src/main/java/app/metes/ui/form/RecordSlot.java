package app.metes.ui.form;

import app.metes.model.BadInput;
import app.metes.model.Key;
import app.metes.model.record.Edit;
import app.metes.model.record.Entry;
import app.metes.model.record.Evidence;
import app.metes.model.record.Section;
import app.metes.ui.workspace.Workspace;
import app.metes.workbench.evidence.CorrectEvidence;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The stored record that a form shows. It follows the record through a change of key, and through undoing one. */
public final class RecordSlot<R extends Entry> implements Slot<R> {
    private final Workspace workspace;
    private final Class<R> type;
    private final Function<String, @Nullable R> unstored;

    /** The labels that the record has had, the newest first. */
    private final Deque<String> labels = new ArrayDeque<>(List.of(""));

    /** Starts at the one record of a section such as the frame, and otherwise at none. */
    public RecordSlot(Workspace workspace, Class<R> type) {
        this(workspace, type, _ -> null);
    }

    /** @param unstored what to show for a label that has no record yet; editing that stores it */
    public RecordSlot(Workspace workspace, Class<R> type, Function<String, @Nullable R> unstored) {
        this.workspace = workspace;
        this.type = type;
        this.unstored = unstored;
    }

    void point(String label) {
        labels.clear();
        labels.add(label);
    }

    @Override
    public @Nullable R get() {
        return labels.stream()
                .flatMap(label -> workspace.snapshot().find(Section.of(type), label).stream())
                .map(type::cast)
                .findFirst()
                .orElseGet(() -> unstored.apply(labels.getFirst()));
    }

    @Override
    public void set(String what, @Nullable R after) {
        R before = get();
        if (before == null || after == null || after.equals(before)) {
            return;
        }
        Edit edit = Edit.put(workspace.snapshot(), after);
        if (!after.label().equals(before.label())) {
            refuseIfTaken(after);
            labels.addFirst(after.label());
            edit = new Edit.Update(before, after);
            if (before instanceof Evidence was && after instanceof Evidence moved) {
                // In another revision or source it is read together with other files, and counts towards their limit.
                workspace.run(
                        "Reading " + was.name(),
                        _ -> new CorrectEvidence(workspace.engagement()).run(was, moved),
                        _ -> {});
                return;
            }
        }
        workspace.edit("Edit " + RecordWording.name(before) + ": " + what.toLowerCase(Locale.ROOT), edit);
    }

    @Override
    public Optional<String> address() {
        return Optional.of(workspace.engagement().path().toAbsolutePath().normalize() + "#"
                + Section.of(type).id() + "/" + labels.getFirst());
    }

    private void refuseIfTaken(Entry renamed) {
        workspace.snapshot().findAny(Key.of(renamed.label())).ifPresent(other -> {
            throw new BadInput(
                    other instanceof Evidence
                            ? "The same file is already there for that revision and source."
                            : "That key belongs to " + RecordWording.name(other) + ". Choose another.");
        });
    }
}
