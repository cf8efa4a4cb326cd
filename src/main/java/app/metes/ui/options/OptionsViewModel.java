package app.metes.ui.options;

import app.metes.model.Records;
import app.metes.model.record.Edit;
import app.metes.model.record.Option;
import app.metes.model.record.Section;
import app.metes.ui.form.NewRecord;
import app.metes.ui.form.RecordWording;
import app.metes.ui.workspace.Workspace;
import java.util.List;

/** The options of an engagement. */
record OptionsViewModel(Workspace workspace) {
    List<String> labels() {
        return workspace.snapshot().all(Option.class).stream()
                .map(Option::label)
                .toList();
    }

    void add() {
        NewRecord.open(
                workspace, Records.blank(Option.class, workspace.snapshot().nextKey(Section.OPTIONS)));
    }

    void remove(Option option) {
        workspace.edit("Remove " + RecordWording.name(option), new Edit.Remove(option));
        workspace.services().tell("Removed " + RecordWording.name(option) + ". Undo brings it back.");
    }
}
