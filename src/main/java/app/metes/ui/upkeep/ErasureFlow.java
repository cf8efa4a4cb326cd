package app.metes.ui.upkeep;

import app.metes.model.English;
import app.metes.model.Progress;
import app.metes.model.record.Evidence;
import app.metes.store.FiledReport;
import app.metes.ui.signing.SaveFlow;
import app.metes.ui.widget.Buttons;
import app.metes.ui.widget.Command;
import app.metes.ui.widget.Inputs;
import app.metes.ui.widget.Labels;
import app.metes.ui.widget.Layouts;
import app.metes.ui.widget.Mark;
import app.metes.ui.widget.Sheet;
import app.metes.ui.workspace.Workspace;
import app.metes.workbench.OutputFiles;
import app.metes.workbench.upkeep.BlankValue;
import app.metes.workbench.upkeep.ExportDeletionRecord;
import app.metes.workbench.upkeep.MaskValue;
import app.metes.workbench.upkeep.PurgeEvidence;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.List;
import java.util.function.BiConsumer;
import javafx.scene.Node;
import javafx.scene.control.PasswordField;
import javafx.scene.control.TextField;
import javafx.scene.layout.VBox;

/** Removes evidence, or a secret typed by mistake, for good. It first says exactly what will go. */
public record ErasureFlow(Workspace workspace) {
    /** Offers the purge once the retention date has come. */
    public void remindIfDue() {
        workspace.load(
                _ -> new PurgeEvidence(workspace.engagement()).due(LocalDate.now(ZoneId.systemDefault())), due -> {
                    if (due && !workspace.readOnly()) {
                        workspace
                                .services()
                                .warn(
                                        "The evidence was to be kept until "
                                                + workspace.snapshot().frame().retainUntil() + ".",
                                        new Command("Purge it…", this::purgeAll));
                    }
                });
    }

    public void purgeAll() {
        PurgeEvidence purge = new PurgeEvidence(workspace.engagement());
        Runnable all = () -> workspace.load(_ -> purge.everything(true), this::purge);
        purge.retainedUntil(LocalDate.now(ZoneId.systemDefault()))
                .ifPresentOrElse(
                        until -> workspace
                                .services()
                                .ask(new Sheet(
                                                "Purge the evidence early?",
                                                Labels.body("It is to be kept until " + English.day(until) + "."))
                                        .confirm("Purge it early…", all)),
                        all);
    }

    public void purge(List<Evidence> items) {
        if (items.isEmpty()) {
            workspace.services().tell("The file holds no evidence to purge.");
            return;
        }
        PurgeEvidence purge = new PurgeEvidence(workspace.engagement());
        workspace.run(
                "Finding what would be removed",
                _ -> purge.preview(items),
                preview -> confirm(
                        "Purge " + English.count(preview.items().size(), "evidence item"),
                        "The bytes are removed from the file, its caches and its backups. This cannot be undone.",
                        List.of(
                                Layouts.points(
                                        "Evidence",
                                        preview.items().stream()
                                                .map(Evidence::name)
                                                .toList()),
                                Layouts.points("What stays", preview.kept())),
                        preview.reports(),
                        (reason, progress) -> purge.run(items, reason, progress)));
    }

    public void blankSecret() {
        PasswordField secret = new PasswordField();
        Sheet sheet = new Sheet(
                "Blank a secret",
                Labels.body(
                        "For a secret typed into a record by mistake. You will see where it occurs before anything is removed."),
                Layouts.labelled("The secret", secret));
        workspace.services().ask(sheet.attempt("Find it", Inputs.filled(secret), () -> {
            BlankValue blank = new BlankValue(workspace.engagement());
            String text = secret.getText();
            workspace.attempt(sheet, "Looking through the history", _ -> blank.preview(text), found -> {
                if (found.values() == 0) {
                    workspace.services().tell("No record, past or present, holds that text.");
                    return;
                }
                confirm(
                        "Blank it in " + English.count(found.values(), "value"),
                        "It is removed from the records, their history and the backups. This cannot be undone.",
                        List.of(Layouts.points("It occurs in", found.places())),
                        found.reports(),
                        (reason, _) -> blank.run(text, reason));
            });
        }));
    }

    public void maskSecret() {
        PasswordField secret = new PasswordField();
        Sheet sheet = new Sheet(
                "Mask a secret",
                Labels.body(
                        "For a secret that Metes did not recognise. It is masked in all output from now on. Evidence is not changed."),
                Layouts.labelled("The secret", secret));
        workspace.services().ask(sheet.attempt("Mask it", Inputs.filled(secret), () -> {
            String text = secret.getText();
            workspace.attempt(
                    sheet,
                    "Masking",
                    _ -> new MaskValue(workspace.engagement()).run(text),
                    added -> workspace.services().tell(added ? "It is masked from now on." : "It is masked already."));
        }));
    }

    public void exportRecord() {
        new SaveFlow(workspace.services(), workspace.engagement())
                .ask(
                        "Save the deletion record",
                        workspace.title() + " deletion record",
                        OutputFiles.Type.TEXT,
                        out -> workspace.run(
                                "Writing the deletion record",
                                _ -> new ExportDeletionRecord(workspace.engagement()).run(out),
                                _ -> workspace
                                        .services()
                                        .tell("Saved " + out.path().getFileName() + ".")));
    }

    private void confirm(
            String title,
            String meaning,
            List<Node> details,
            List<FiledReport> reports,
            BiConsumer<String, Progress> erase) {
        TextField reason = Inputs.line("", "It stays in the record");
        VBox content = new VBox(12, Labels.body(meaning));
        content.getChildren().addAll(details);
        if (!reports.isEmpty()) {
            content.getChildren()
                    .add(Layouts.marked(
                            Mark.warning("Warning"),
                            new VBox(
                                    2,
                                    Labels.body("The file will also lose " + English.count(reports.size(), "signed PDF")
                                            + " that could quote it."),
                                    Buttons.link("Save them elsewhere first…", () -> saveReports(reports)))));
        }
        Sheet sheet = new Sheet(title, content, Layouts.labelled("Reason", reason));
        workspace.services().ask(sheet.attempt("Remove permanently", Inputs.filled(reason), () -> {
            String why = reason.getText();
            workspace.attempt(
                    sheet,
                    "Removing",
                    progress -> {
                        erase.accept(why, progress);
                        return why;
                    },
                    _ -> workspace
                            .services()
                            .tell(
                                    "It is gone from this file. Other copies keep it until they are merged with this one.",
                                    new Command("Save a deletion record…", this::exportRecord)));
        }));
    }

    private void saveReports(List<FiledReport> reports) {
        workspace
                .services()
                .files()
                .folder("Save the signed PDFs")
                .ifPresent(folder -> workspace.run(
                        "Saving the signed PDFs",
                        _ -> new PurgeEvidence(workspace.engagement()).saveReports(reports, folder),
                        saved -> workspace.services().tell("Saved " + English.count(saved.size(), "PDF") + ".")));
    }
}
