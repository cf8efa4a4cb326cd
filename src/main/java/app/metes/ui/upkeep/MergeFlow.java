package app.metes.ui.upkeep;

import app.metes.model.English;
import app.metes.model.assessment.Subject;
import app.metes.store.MergeSummary;
import app.metes.ui.widget.Command;
import app.metes.ui.widget.Labels;
import app.metes.ui.widget.Layouts;
import app.metes.ui.widget.Mark;
import app.metes.ui.widget.Sheet;
import app.metes.ui.workspace.Workspace;
import app.metes.workbench.assess.MaskSecrets;
import app.metes.workbench.upkeep.MergeEngagement;
import java.nio.file.Path;
import java.util.Objects;
import java.util.function.Consumer;
import javafx.scene.Node;
import javafx.scene.layout.VBox;

/** Shows what a colleague's copy would bring, and then merges it. */
public record MergeFlow(Workspace workspace) {
    public void choose() {
        workspace.services().files().open("Merge a colleague's copy", "*.metes").ifPresent(this::preview);
    }

    public void preview(Path other) {
        workspace.run(
                "Comparing the two copies",
                _ -> new MaskSecrets(workspace.engagement())
                        .run(new MergeEngagement(workspace.engagement()).preview(other), other),
                summary -> {
                    if (summary.bringsNothing()) {
                        workspace.services().tell(other.getFileName() + " holds nothing that this file lacks.");
                    } else {
                        ask(other, summary);
                    }
                });
    }

    private void ask(Path other, MergeSummary summary) {
        VBox content = new VBox(12, Labels.muted("The other file is not changed. A merge cannot be undone."));
        if (summary.erases()) {
            content.getChildren()
                    .add(
                            Layouts.marked(
                                    Mark.bad("Erases"),
                                    Labels.body(
                                            "The other copy purged or blanked something. Merging removes it from this file too, permanently.")));
        }
        Consumer<Node> add = content.getChildren()::add;
        add.accept(Layouts.points(
                "Both copies changed these, so each becomes an open disagreement",
                summary.conflicts().stream()
                        .map(conflict -> Objects.toString(conflict.question(), conflict.label()))
                        .toList()));
        add.accept(Layouts.points("Worth knowing", summary.notes()));
        add.accept(Layouts.points(
                English.count(summary.changes().size(), "change"),
                summary.changes().stream()
                        .map(change -> change.author() + ": " + change.summary())
                        .toList()));
        add.accept(Layouts.points(English.count(summary.evidence().size(), "evidence file"), summary.evidence()));
        if (summary.reports() > 0) {
            add.accept(Labels.caption(English.count(summary.reports(), "signed PDF")));
        }
        Sheet sheet = new Sheet("Merge " + other.getFileName(), content).wide(620);
        workspace
                .services()
                .ask(sheet.attempt(
                        "Merge",
                        () -> workspace.attempt(
                                sheet,
                                "Merging",
                                progress -> new MergeEngagement(workspace.engagement()).run(other, progress),
                                this::report)));
    }

    private void report(MergeSummary merged) {
        String done = "Merged " + English.count(merged.changes().size(), "change") + ".";
        if (merged.conflicts().isEmpty()) {
            workspace.services().tell(done);
        } else {
            workspace
                    .services()
                    .warn(
                            done + " " + English.count(merged.conflicts().size(), "conflict") + " to settle.",
                            new Command(
                                    "Show",
                                    () -> workspace.show(
                                            Subject.of(merged.conflicts().getFirst()))));
        }
    }
}
