package app.metes.ui.start;

import app.metes.model.English;
import app.metes.model.PosixPaths;
import app.metes.model.catalogue.Reach;
import app.metes.model.fact.Observation;
import app.metes.model.fact.Reading;
import app.metes.model.fact.State;
import app.metes.model.record.Catalogue;
import app.metes.model.record.Evidence;
import app.metes.ui.evidence.ImportFlow;
import app.metes.ui.form.Parts;
import app.metes.ui.surface.InterfaceMarks;
import app.metes.ui.widget.Badge;
import app.metes.ui.widget.Cells;
import app.metes.ui.widget.Labels;
import app.metes.ui.widget.Layouts;
import app.metes.ui.widget.Mark;
import app.metes.ui.widget.Sheet;
import app.metes.ui.workspace.Opener;
import app.metes.ui.workspace.WindowServices;
import app.metes.workbench.evidence.ImportEvidence;
import app.metes.workbench.evidence.InspectFile;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.TreeMap;
import java.util.function.BinaryOperator;
import java.util.stream.Collectors;
import javafx.collections.FXCollections;
import javafx.scene.Node;
import javafx.scene.control.TableView;
import javafx.scene.layout.VBox;

/** What one configuration file exposes, before there is any engagement. A returned kit starts one at once. */
public final class QuickLook {
    private QuickLook() {}

    public static void show(WindowServices services, Opener opener, Path path) {
        services.run("Reading " + path.getFileName(), _ -> ImportEvidence.look(path), found -> {
            if (found.runKit()) {
                NewEngagementSheet.ask(
                        services,
                        opener,
                        titleFor(found.workloads()),
                        workspace -> ImportFlow.start(workspace, List.of(path)));
            } else {
                inspect(services, opener, path);
            }
        });
    }

    private static String titleFor(List<String> workloads) {
        return workloads.isEmpty()
                ? "Sandbox"
                : English.capitalised(English.list(workloads)) + (workloads.size() == 1 ? " sandbox" : " sandboxes");
    }

    private static void inspect(WindowServices services, Opener opener, Path path) {
        services.run(
                "Reading " + path.getFileName(),
                _ -> new InspectFile().run(path, null, null, null),
                file -> services.ask(
                        sheet(file).confirm("Start an engagement with it…", () -> opener.create(List.of(path)))));
    }

    private static Sheet sheet(InspectFile.Inspected file) {
        Reading reading = file.reading();
        List<Observation> exposed = reading.observations().stream()
                .filter(seen -> seen.state() == State.EXPOSED)
                .collect(Collectors.toMap(
                        Observation::key,
                        seen -> seen,
                        BinaryOperator.minBy(Comparator.comparing(QuickLook::reach)),
                        TreeMap::new))
                .values()
                .stream()
                .sorted(Comparator.comparing(QuickLook::reach))
                .toList();
        VBox content = new VBox(
                10,
                reading.format().equals(Evidence.ATTACHMENT)
                        ? Parts.callout(
                                Mark.warning(
                                        "Metes does not know this file's format. An engagement would keep it as an attachment, and not read it."))
                        : Labels.body(summary(file, exposed)));
        Sheet sheet = new Sheet(PosixPaths.baseName(file.name()), content).closeOnly();
        if (!exposed.isEmpty()) {
            content.getChildren().add(table(exposed));
            sheet.wide(940).stretching();
        }
        content.getChildren()
                .add(Layouts.points(
                        "Warnings",
                        reading.warnings().stream()
                                .map(warning -> warning.describe(WindowServices::advise))
                                .toList()));
        return sheet;
    }

    private static String summary(InspectFile.Inspected file, List<Observation> exposed) {
        Reading reading = file.reading();

        if (reading.observations().isEmpty()) {
            return file.title() + ", with " + English.count(reading.records(), "record")
                    + (reading.setAside().isEmpty()
                            ? ". It describes no interface."
                            : " and " + English.count(reading.workloads().size(), "workload") + ".");
        }
        long unknown = reading.observations().stream()
                .filter(seen -> seen.state() == State.UNKNOWN)
                .map(Observation::key)
                .distinct()
                .count();
        return file.title() + ". It exposes " + English.count(exposed.size(), "interface")
                + (unknown == 0 ? "" : ", and cannot tell about " + unknown + " more")
                + ". Nothing here has been tested.";
    }

    private static Node table(List<Observation> exposed) {
        TableView<Observation> table = new TableView<>(FXCollections.observableArrayList(exposed));
        table.setAccessibleText("Exposed interfaces");
        table.setFixedCellSize(30);
        table.setPrefHeight(34 + 30 * Math.min(exposed.size(), 16));
        table.setColumnResizePolicy(TableView.CONSTRAINED_RESIZE_POLICY_FLEX_LAST_COLUMN);
        table.getColumns()
                .add(Cells.column(
                        "Reach",
                        175,
                        Badge::new,
                        (badge, seen) -> badge.show(InterfaceMarks.open(
                                State.EXPOSED, reach(seen), reach(seen).title()))));
        table.getColumns().add(Cells.text("Interface", 310, seen -> Catalogue.BUILT_IN.titleOf(seen.key())));
        table.getColumns()
                .add(Cells.text(
                        "Line",
                        55,
                        seen -> seen.place().line() == 0
                                ? ""
                                : Long.toString(seen.place().line()),
                        "muted"));
        table.getColumns().add(Cells.text("Why", 380, Observation::detail, "muted"));
        return Layouts.growing(table);
    }

    private static Reach reach(Observation seen) {
        return Reach.of(seen.key(), Catalogue.BUILT_IN.surfaceOf(seen.key()), seen.readOnly());
    }
}
