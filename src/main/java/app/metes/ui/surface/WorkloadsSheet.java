package app.metes.ui.surface;

import app.metes.model.record.Edit;
import app.metes.model.record.Revision;
import app.metes.ui.widget.Labels;
import app.metes.ui.widget.Sheet;
import app.metes.ui.workspace.Workspace;
import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.stream.Stream;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import org.controlsfx.control.CheckListView;

/** Picks the workloads that are assessed, out of all that the configuration describes. */
final class WorkloadsSheet {
    private WorkloadsSheet() {}

    static void ask(Workspace workspace, Revision revision, List<String> described) {
        ObservableList<String> names =
                FXCollections.observableArrayList(Stream.concat(described.stream(), revision.workloads().stream())
                        .distinct()
                        .toList());
        CheckListView<String> list = new CheckListView<>(names);
        list.setAccessibleText("Workloads");
        list.getStyleClass().add(Styles.DENSE);
        list.setPrefHeight(260);
        revision.workloads().forEach(list.getCheckModel()::check);
        Sheet sheet = new Sheet(
                "Workloads assessed",
                Labels.muted("Tick those that the claim is about. With none ticked, all are assessed."),
                list);
        workspace
                .services()
                .ask(sheet.confirm(
                        "Assess these",
                        () -> workspace.edit(
                                "Choose the workloads of " + revision.key(),
                                Edit.set(
                                        revision,
                                        Revision::workloads,
                                        List.copyOf(list.getCheckModel().getCheckedItems())))));
    }
}
