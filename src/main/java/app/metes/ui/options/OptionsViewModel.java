package app.metes.ui.options;

import app.metes.model.BadInput;
import app.metes.model.Key;
import app.metes.model.Records;
import app.metes.model.record.Edit;
import app.metes.model.record.Option;
import app.metes.model.record.Revision;
import app.metes.model.record.Section;
import app.metes.ui.evidence.ImportFlow;
import app.metes.ui.form.Choice;
import app.metes.ui.form.Choices;
import app.metes.ui.form.NewRecord;
import app.metes.ui.form.RecordWording;
import app.metes.ui.workspace.Workspace;
import app.metes.workbench.edit.ProposeRevision;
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

    Choices<Key> proposedRevisions() {
        return Choices.of(() -> Choice.records(workspace.snapshot().revisions().stream()
                .filter(revision -> revision.environment() == Revision.Environment.PROPOSED)
                .toList()));
    }

    void importConfiguration(Option option) {
        Key revision = option.revision();
        if (revision == null) {
            try {
                Revision proposed = ProposeRevision.of(workspace.snapshot(), option);
                revision = proposed.key();
                workspace.edit(
                        "Propose revision " + revision,
                        List.of(new Edit.Add(proposed), Edit.set(option, Option::revision, revision)));
            } catch (BadInput refusal) {
                workspace.services().fail(refusal);
                return;
            }
        }
        ImportFlow.choose(workspace, revision);
    }

    void remove(Option option) {
        workspace.edit("Remove " + RecordWording.name(option), new Edit.Remove(option));
        workspace.services().tell("Removed " + RecordWording.name(option) + ". Undo brings it back.");
    }
}
