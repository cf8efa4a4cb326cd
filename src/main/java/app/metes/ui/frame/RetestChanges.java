package app.metes.ui.frame;

import app.metes.model.English;
import app.metes.model.Key;
import app.metes.model.assessment.Assessment;
import app.metes.model.assessment.CaseVerdict;
import app.metes.model.assessment.Conclusion;
import app.metes.model.assessment.Retest;
import app.metes.model.assessment.Subject;
import app.metes.model.record.Section;
import app.metes.ui.form.Parts;
import app.metes.ui.widget.Buttons;
import app.metes.ui.widget.Labels;
import app.metes.ui.widget.Layouts;
import app.metes.ui.workspace.Workspace;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import javafx.scene.Node;
import javafx.scene.layout.ColumnConstraints;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.VBox;

/** What changed since the revision before, as a table of before and after. */
record RetestChanges(Retest retest, Conclusion now, List<Key> holdingNothing) {
    static RetestChanges of(Assessment assessment) {
        return new RetestChanges(
                Objects.requireNonNull(assessment.retest()),
                assessment.conclusion(),
                assessment.cases().stream()
                        .filter(tested -> tested.outcome().holds() && !tested.holds())
                        .map(CaseVerdict::key)
                        .toList());
    }

    Node draw(Workspace workspace) {
        GridPane table = new GridPane(12, 4);
        for (int share : List.of(46, 27, 27)) {
            ColumnConstraints column = new ColumnConstraints();
            column.setPercentWidth(share);
            table.getColumnConstraints().add(column);
        }
        table.addRow(
                0,
                Labels.body("What changed since " + retest.since(), "strong"),
                Labels.caption("Before"),
                Labels.caption("Now"));
        row(table, Labels.body("Conclusion"), retest.conclusionBefore().title(), now.title());
        retest.interfaces()
                .forEach(change ->
                        row(table, link(workspace, change.title(), Section.INTERFACES, change.key()), change));
        retest.versions().forEach(change -> row(table, Labels.body(change.title()), change));
        retest.outcomeChanges().stream()
                .filter(change -> !retest.stale().contains(change.key()))
                .forEach(change -> row(
                        table,
                        link(
                                workspace,
                                change.key() + " · " + change.title(),
                                Section.CASES,
                                change.key().text()),
                        change.before().title(),
                        change.after().title()
                                + (holdingNothing.contains(change.key()) ? ", but it holds nothing" : "")));
        VBox panel = Layouts.panel(table);
        keys(workspace, "Stale tests, to run again:", Section.CASES, retest.stale())
                .ifPresent(panel.getChildren()::add);
        keys(workspace, "Findings that now close:", Section.FINDINGS, retest.closedFindings())
                .ifPresent(panel.getChildren()::add);
        return panel;
    }

    private static void row(GridPane table, Node name, Retest.Difference change) {
        row(table, name, English.or(change.before(), "None stated"), English.or(change.after(), "None stated"));
    }

    private static void row(GridPane table, Node name, String before, String after) {
        table.addRow(
                table.getRowCount(),
                name,
                Labels.muted(English.capitalised(before)),
                Labels.body(English.capitalised(after)));
    }

    private static Optional<Node> keys(Workspace workspace, String label, Section section, List<Key> keys) {
        FlowPane line = Parts.flow(Labels.line(label));
        Layouts.addInBatches(line, keys, 40, key -> link(workspace, key.text(), section, key.text()));
        return keys.isEmpty() ? Optional.empty() : Optional.of(line);
    }

    private static Node link(Workspace workspace, String text, Section section, String label) {
        return Buttons.link(text, () -> workspace.show(new Subject(section, label)));
    }
}
