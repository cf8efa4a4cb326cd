package app.metes.ui.dependencies;

import app.metes.model.record.Dependency;
import app.metes.ui.form.Invitation;
import app.metes.ui.form.RecordBook;
import app.metes.ui.form.Row;
import app.metes.ui.widget.Mark;
import app.metes.ui.workspace.Workspace;
import app.metes.workbench.assess.Explanation;
import org.kordamp.ikonli.feather.Feather;

/** Where each dependency stands. */
record DependenciesViewModel(Workspace workspace) implements RecordBook<Dependency> {
    @Override
    public Class<Dependency> type() {
        return Dependency.class;
    }

    @Override
    public Invitation invitation() {
        return new Invitation(
                Feather.LINK,
                "You are not waiting for any evidence",
                "When a conclusion needs a log or a document that you do not have, record what is missing, who can"
                        + " supply it and when to look again.");
    }

    @Override
    public Row row(Dependency entry) {
        return Row.of(entry, mark(entry), entry.owner());
    }

    @Override
    public void explain(Dependency entry) {
        workspace.explain(
                "Dependency " + entry.label(),
                mark(entry),
                Explanation.of(entry).why());
    }

    private static Mark mark(Dependency entry) {
        if (entry.resolved() != null) {
            return Mark.good("Resolved");
        }
        return entry.material() ? Mark.warning("Blocks a pass") : Mark.neutral("Open");
    }
}
