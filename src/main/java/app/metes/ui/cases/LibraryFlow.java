package app.metes.ui.cases;

import app.metes.kit.CaseLibrary;
import app.metes.model.English;
import app.metes.ui.signing.SaveFlow;
import app.metes.ui.widget.Labels;
import app.metes.ui.widget.Sheet;
import app.metes.ui.workspace.Workspace;
import app.metes.workbench.OutputFiles;
import app.metes.workbench.kit.FirmLibrary;
import javafx.scene.control.CheckBox;

/** Carries a firm's own cases and finding texts between engagements. */
public final class LibraryFlow {
    private LibraryFlow() {}

    public static void importFile(Workspace workspace) {
        workspace
                .services()
                .files()
                .open("Import a test library", "*.yaml", "*.yml", "*.json")
                .ifPresent(file -> workspace.run(
                        "Importing the library",
                        _ -> FirmLibrary.remembered().importFrom(file),
                        library -> workspace
                                .services()
                                .tell("Imported " + size(library) + ", for this and every later engagement.")));
    }

    public static void export(Workspace workspace) {
        CheckBox learn = new CheckBox("Add this engagement's own tests and finding texts");
        Sheet sheet = new Sheet(
                "Export the test library",
                Labels.muted(
                        "A YAML file that a colleague can import. Secrets and fixtures are left out, but read it for a customer's details before you share it."),
                learn);
        workspace.services().ask(sheet.confirm("Export…", () -> {
            boolean own = learn.isSelected();
            new SaveFlow(workspace.services(), workspace.engagement())
                    .ask(
                            "Export the test library",
                            "test library",
                            OutputFiles.Type.YAML,
                            target -> workspace.run(
                                    "Exporting the library",
                                    _ -> FirmLibrary.remembered().exportTo(target, own ? workspace.engagement() : null),
                                    library -> workspace
                                            .services()
                                            .tell("Wrote " + size(library) + " to "
                                                    + target.path().getFileName() + ".")));
        }));
    }

    private static String size(CaseLibrary library) {
        return English.count(library.cases().size(), "test") + " and "
                + English.count(library.findings().size(), "finding text");
    }
}
