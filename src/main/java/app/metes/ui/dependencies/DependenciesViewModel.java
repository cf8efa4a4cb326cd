package app.metes.ui.dependencies;

import app.metes.model.assessment.Reason;
import app.metes.model.assessment.Why;
import app.metes.model.record.Dependency;
import app.metes.ui.form.Invitation;
import app.metes.ui.form.RecordBook;
import app.metes.ui.form.Row;
import app.metes.ui.widget.Mark;
import app.metes.ui.workspace.Workspace;
import java.util.List;
import java.util.stream.Stream;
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
                "Nothing is being waited for",
                "When a conclusion needs a log or a document that you do not have, record what is missing, who can"
                        + " supply it and when to look again.");
    }

    @Override
    public Row row(Dependency entry) {
        return Row.of(entry, mark(entry), entry.owner());
    }

    @Override
    public void explain(Dependency entry) {
        if (entry.resolved() != null) {
            workspace.explain(
                    "Dependency " + entry.label(),
                    mark(entry),
                    new Why("It is resolved, and holds nothing up.", List.of(), null));
            return;
        }
        Why why = new Why(
                entry.material()
                        ? "While a material dependency is open the claim cannot be supported."
                        : "It is open but not material, so the report lists it and the conclusion does not wait for it.",
                Stream.ofNullable(entry.prevents())
                        .map(prevents -> Reason.caution("It prevents: " + prevents))
                        .toList(),
                "Import what is missing, then mark it as resolved.");
        workspace.explain("Dependency " + entry.label(), mark(entry), why);
    }

    private static Mark mark(Dependency entry) {
        if (entry.resolved() != null) {
            return Mark.good("Resolved");
        }
        return entry.material() ? Mark.warning("Open, material") : Mark.neutral("Open");
    }
}
