package app.metes.ui.cases;

import app.metes.model.Records;
import app.metes.model.catalogue.InterfaceKey;
import app.metes.model.record.Case;
import app.metes.model.record.Section;
import app.metes.ui.form.NewRecord;
import app.metes.ui.workspace.Workspace;

/** Starts a case on an interface, and goes to it. */
public final class StartCase {
    private StartCase() {}

    public static void on(Workspace workspace, InterfaceKey key) {
        Case fresh = new CasesViewModel(workspace).fresh(workspace.snapshot().nextKey(Section.CASES));
        NewRecord.open(workspace, Records.with(fresh, Case::interfaceKey, key));
    }
}
