package app.metes.ui.cases;

import app.metes.kit.RunKit;
import app.metes.model.Key;
import app.metes.model.record.Revision;
import app.metes.ui.widget.Labels;
import app.metes.ui.widget.Layouts;
import app.metes.ui.widget.Mark;
import app.metes.ui.widget.Sheet;
import app.metes.ui.workspace.Workspace;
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
                        progress -> new WriteKit(workspace.engagement()).run(folder, revision, progress),
                        kit -> workspace.services().ask(written(folder, kit))));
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
                                "Give the folder to the customer, who starts with README.txt. When its results folder comes back, drop that on this window."))
                .wide(620)
                .closeOnly();
    }
}
