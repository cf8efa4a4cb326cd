package app.metes.ui.evidence;

import app.metes.model.Key;
import app.metes.model.assessment.Subject;
import app.metes.ui.widget.Command;
import app.metes.ui.workspace.Workspace;
import app.metes.workbench.evidence.ImportEvidence;
import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import javafx.scene.input.Clipboard;

/** Brings files in: asks where each was collected, imports in the background, and says what became of them. */
public final class ImportFlow {
    private ImportFlow() {}

    public static void choose(Workspace workspace) {
        start(workspace, workspace.services().files().openMany("Import evidence"));
    }

    /** For a proposed configuration, which belongs to this revision and counts as the host's. */
    public static void choose(Workspace workspace, Key revision) {
        start(
                workspace,
                workspace.services().files().openMany("Import the proposed configuration"),
                sheet -> sheet.askForProposal(revision));
    }

    public static void chooseFolder(Workspace workspace) {
        workspace
                .services()
                .files()
                .folder("Import a folder of evidence")
                .ifPresent(folder -> start(workspace, List.of(folder)));
    }

    public static void start(Workspace workspace, List<Path> paths) {
        start(workspace, paths, sheet -> sheet.ask(ReadingFields.request(workspace)));
    }

    private static void start(Workspace workspace, List<Path> paths, Consumer<ImportSheet> ask) {
        if (!paths.isEmpty() && mayImport(workspace)) {
            ImportEvidence action = new ImportEvidence(workspace.engagement());
            workspace.run(
                    "Looking at the files",
                    _ -> paths.stream()
                            .map(path -> new ImportSheet.Arrival(path, action.propose(path)))
                            .toList(),
                    arrivals -> ask.accept(new ImportSheet(workspace, arrivals)));
        }
    }

    /** Imports what is on the clipboard: files, a screenshot or text. */
    public static void paste(Workspace workspace) {
        Clipboard clipboard = Clipboard.getSystemClipboard();
        if (clipboard.hasFiles()) {
            start(workspace, clipboard.getFiles().stream().map(File::toPath).toList());
        } else if (mayImport(workspace)) {
            new PasteSheet(workspace, clipboard).ask();
        }
    }

    /** Stays on the screen that the user is on, since an import may end long after it began. */
    static void report(Workspace workspace, ImportEvidence.Result result) {
        ImportOutcome outcome = new ImportOutcome(result);
        Command details = new Command("Details", () -> workspace.services().ask(outcome.sheet()));
        if (!result.refused().isEmpty()) {
            workspace.services().ask(outcome.sheet());
        } else if (outcome.needsALook()) {
            workspace.services().warn(outcome.summary(), details);
        } else {
            workspace
                    .services()
                    .tell(
                            outcome.summary(),
                            result.items().size() > 1 || !result.notices().isEmpty()
                                    ? details
                                    : new Command(
                                            "Show it",
                                            () -> workspace.show(Subject.of(
                                                    result.items().getFirst().evidence()))));
        }
    }

    private static boolean mayImport(Workspace workspace) {
        if (workspace.readOnly()) {
            workspace.services().warn("This engagement is read-only, so nothing can be imported.");
        }
        return !workspace.readOnly();
    }
}
