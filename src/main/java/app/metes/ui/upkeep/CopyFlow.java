package app.metes.ui.upkeep;

import app.metes.store.Salvaged;
import app.metes.ui.widget.Layouts;
import app.metes.ui.widget.Sheet;
import app.metes.ui.workspace.EditBatch;
import app.metes.ui.workspace.Opener;
import app.metes.ui.workspace.WindowServices;
import app.metes.ui.workspace.Workspace;
import app.metes.workbench.Engagement;
import app.metes.workbench.upkeep.SaveCopy;
import java.util.List;

/** Saves a copy. Where the original cannot be written, the work goes on in the copy. */
public record CopyFlow(Workspace workspace, Opener opener) {
    public void choose() {
        workspace
                .services()
                .files()
                .saveAs("Save a copy", workspace.title() + " copy", ".metes")
                .ifPresent(target -> workspace.run(
                        "Saving a copy",
                        progress -> new SaveCopy(workspace.engagement()).run(target, progress),
                        this::saved));
    }

    private void saved(Salvaged copy) {
        WindowServices services = workspace.services();
        if (workspace.readOnly()) {
            List<EditBatch> unwritten = workspace.takeUnwritten();
            opener.enter("Opening the copy", _ -> Engagement.open(copy.path()), opened -> {
                unwritten.forEach(change -> opened.edit(change.summary(), change.edits()));
                services.tell("You are now working in " + copy.path().getFileName()
                        + ". It can be merged with the original later.");
            });
        } else {
            services.tell("Saved " + copy.path().getFileName() + ". Changes made there can be merged back.");
        }
        if (!copy.losses().isEmpty()) {
            services.ask(new Sheet("The copy is not complete", Layouts.points("It lacks", copy.losses())).closeOnly());
        }
    }
}
