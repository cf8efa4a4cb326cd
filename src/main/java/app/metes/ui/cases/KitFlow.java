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
import app.metes.ui.workspace.Workspace;
import app.metes.workbench.OutputFiles;
import app.metes.workbench.assess.Assess;
import app.metes.workbench.kit.ListRequests;
import app.metes.workbench.kit.WriteKit;
import java.nio.file.Path;
import java.util.stream.Collectors;
import javafx.scene.layout.VBox;

/** Writes the run kit, and says which cases it holds and why it leaves others out. */
public final class KitFlow {
    private KitFlow() {}

    public static void write(Workspace workspace) {
        Key revision = workspace.revision().map(Revision::key).orElse(null);
        workspace
                .services()
                .files()
                .save("Name a new folder for the run kit", "run-kit-" + revision)
                .ifPresent(folder -> workspace.run(
                        "Writing the run kit",
                        progress -> new WriteKit(workspace.engagement())
                                .run(OutputFiles.Target.of(folder), revision, progress),
                        kit -> workspace.services().ask(written(folder, kit))));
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

    private static Sheet written(Path folder, RunKit kit) {
        VBox leftOut = new VBox(6);
        Layouts.addInBatches(
                leftOut, kit.leftOut(), 12, reason -> Layouts.marked(Mark.warning("Left out"), Labels.body(reason)));
        String cases = kit.cases().stream().map(Key::text).collect(Collectors.joining(", "));
        return new Sheet(
                        "The run kit is written",
                        Labels.code(folder.toString()),
                        Layouts.marked(Mark.good("Included"), Labels.body("It holds " + cases + ".")),
                        leftOut,
                        Labels.muted(
                                "Give the folder to the customer, who starts with README.txt. When results.tar.gz comes back, drop it on this window."))
                .wide(620)
                .closeOnly();
    }
}
