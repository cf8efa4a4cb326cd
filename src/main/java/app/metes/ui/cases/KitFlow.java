package app.metes.ui.cases;

import app.metes.kit.RunKit;
import app.metes.model.English;
import app.metes.model.Key;
import app.metes.model.record.Revision;
import app.metes.ui.signing.SaveFlow;
import app.metes.ui.widget.Labels;
import app.metes.ui.widget.Layouts;
import app.metes.ui.widget.Mark;
import app.metes.ui.widget.Sheet;
import app.metes.ui.workspace.Milestones;
import app.metes.ui.workspace.WindowServices;
import app.metes.ui.workspace.Workspace;
import app.metes.workbench.OutputFiles;
import app.metes.workbench.assess.Assess;
import app.metes.workbench.kit.ListRequests;
import app.metes.workbench.kit.WriteKit;
import app.metes.workbench.next.Stage;
import java.nio.file.Path;
import java.util.Optional;
import javafx.scene.layout.VBox;

/** Writes a run kit, and says which tests it leaves out and which no signed letter covers. */
public final class KitFlow {
    private static final String HAND_OVER =
            "Give the folder to the customer, who starts with README.txt. When results.tar.gz comes back, drop it on this window.";

    private KitFlow() {}

    public static void write(Workspace workspace) {
        Key revision = workspace.revision().map(Revision::key).orElse(null);
        chooseFolder(workspace.services(), "run-kit-" + revision)
                .ifPresent(folder -> workspace.run(
                        "Writing the run kit",
                        progress -> new WriteKit(workspace.engagement())
                                .run(OutputFiles.Target.of(folder), revision, progress),
                        kit -> report(workspace, Stage.WRITE_KIT, folder, kit)));
    }

    /** The kit that only reads, and so needs no authority. */
    public static void collectOnly(Workspace workspace) {
        Key revision = workspace.revision().map(Revision::key).orElse(null);
        chooseFolder(workspace.services(), "collect-only-kit")
                .ifPresent(folder -> workspace.run(
                        "Writing the kit",
                        progress -> new WriteKit(workspace.engagement())
                                .collectOnly(OutputFiles.Target.of(folder), revision, progress),
                        kit -> report(workspace, Stage.WRITE_COLLECTING_KIT, folder, kit)));
    }

    /** The same, before there is any engagement. */
    public static void collectOnly(WindowServices services) {
        chooseFolder(services, "collect-only-kit")
                .ifPresent(folder -> services.run(
                        "Writing the kit",
                        progress -> WriteKit.collectOnly(OutputFiles.Target.of(folder), progress),
                        kit -> report(services, folder, kit)));
    }

    public static Optional<Path> chooseFolder(WindowServices services, String name) {
        return services.files().save("Name a new folder for the kit", name);
    }

    public static void report(Workspace workspace, Stage passed, Path folder, RunKit kit) {
        new Milestones(workspace).pass(passed);
        report(workspace.services(), folder, kit);
    }

    /** Only what needs a look takes a sheet. */
    private static void report(WindowServices services, Path folder, RunKit kit) {
        String holds = kit.cases().isEmpty() ? "It only reads." : "It holds " + English.list(kit.cases()) + ".";
        if (kit.leftOut().isEmpty() && kit.warnings().isEmpty()) {
            services.tell("Wrote " + folder.getFileName() + ". " + holds + " " + HAND_OVER);
            return;
        }
        VBox remarks = new VBox(6);
        kit.warnings()
                .forEach(text -> remarks.getChildren().add(Layouts.marked(Mark.warning("Warning"), Labels.body(text))));
        Layouts.addInBatches(
                remarks, kit.leftOut(), 12, reason -> Layouts.marked(Mark.warning("Left out"), Labels.body(reason)));
        services.ask(new Sheet(
                        "The run kit is written",
                        Labels.code(folder.toString()),
                        Layouts.marked(Mark.good("Included"), Labels.body(holds)),
                        remarks,
                        Labels.muted(HAND_OVER))
                .wide(620)
                .closeOnly());
    }

    /** Writes the list of evidence that the customer has still to send. */
    public static void request(Workspace workspace) {
        Key revision = workspace.revision().map(Revision::key).orElse(null);
        new SaveFlow(workspace.services(), workspace.engagement())
                .ask(
                        "Save the request list",
                        "evidence request",
                        OutputFiles.Type.MARKDOWN,
                        target -> workspace.run(
                                "Writing the request list",
                                progress -> ListRequests.write(
                                        workspace.engagement(),
                                        new Assess(workspace.engagement()).run(revision, progress),
                                        target),
                                requests -> workspace
                                        .services()
                                        .tell("Wrote " + English.count(requests.size(), "request") + " to "
                                                + target.path().getFileName() + ".")));
    }
}
