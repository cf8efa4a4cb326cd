package app.metes.ui.form;

import app.metes.model.assessment.Subject;
import app.metes.model.record.Edit;
import app.metes.model.record.Entry;
import app.metes.ui.workspace.Workspace;
import java.util.stream.Stream;

/** Adds a record that was started somewhere else, and goes to it. */
public final class NewRecord {
    private NewRecord() {}

    public static void open(Workspace workspace, Entry entry, Edit... alongside) {
        workspace.flush();
        workspace.edit(
                "Add " + RecordWording.name(entry),
                Stream.concat(Stream.of(new Edit.Add(entry)), Stream.of(alongside))
                        .toList());
        workspace.show(Subject.of(entry));
    }
}
