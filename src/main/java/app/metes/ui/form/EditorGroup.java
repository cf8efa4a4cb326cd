package app.metes.ui.form;

import java.util.Collection;
import java.util.List;
import java.util.function.Supplier;

/** Editors that come and go with the value that they show.
 *
 * @param arrange adds and drops editors, before each refresh
 */
record EditorGroup(Supplier<Collection<? extends Editor>> members, Runnable arrange) implements Editor {
    @Override
    public void refresh() {
        arrange.run();
        members.get().forEach(Editor::refresh);
    }

    @Override
    public void commit() {
        List.copyOf(members.get()).forEach(Editor::commit);
    }

    @Override
    public void reset() {
        members.get().forEach(Editor::reset);
    }

    @Override
    public List<String> problems() {
        return members.get().stream()
                .flatMap(member -> member.problems().stream())
                .toList();
    }
}
