package app.metes.ui.signoff;

import app.metes.model.Key;
import app.metes.model.assessment.ChecklistItem;
import app.metes.model.record.Revision;
import app.metes.seal.key.KeySource;
import app.metes.seal.key.SignerRole;
import app.metes.ui.bundle.SecretsPane;
import app.metes.ui.signing.KeyFields;
import app.metes.ui.signing.SaveFlow;
import app.metes.ui.widget.Badge;
import app.metes.ui.widget.Labels;
import app.metes.ui.widget.Layouts;
import app.metes.ui.widget.Mark;
import app.metes.ui.widget.Sheet;
import app.metes.ui.workspace.WindowServices;
import app.metes.ui.workspace.Workspace;
import app.metes.workbench.Engagement;
import app.metes.workbench.OutputFiles;
import app.metes.workbench.assess.MaskSecrets;
import app.metes.workbench.bundle.FindSecrets;
import app.metes.workbench.handover.ExportEngagement;
import app.metes.workbench.handover.ExportFormat;
import app.metes.workbench.handover.PrepareHandOver;
import app.metes.workbench.handover.WriteReport;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import javafx.scene.control.CheckBox;
import org.jspecify.annotations.Nullable;

/** Writes what is handed over: the signed PDF, a draft, or an export. */
public record Deliverables(Workspace workspace) {
    private record Checked(WriteReport.Draft draft, FindSecrets.SecretsFound secrets) {}

    /** Lays the document out first, so that its warnings come before the signature. */
    public void sign() {
        Key revision = revision();
        Engagement engagement = workspace.engagement();
        workspace.run(
                "Checking the document",
                progress -> {
                    PrepareHandOver.Prepared prepared =
                            new PrepareHandOver(engagement).prepare(revision, MaskSecrets.Purpose.EXPORT, progress);
                    return new Checked(
                            new WriteReport(engagement).draft(prepared.handOver(), progress),
                            FindSecrets.inReport(prepared.handOver(), prepared.masking()));
                },
                checked -> askToSign(checked.draft(), checked.secrets()));
    }

    public void draft() {
        unsigned("Save a draft", name() + " draft", null);
    }

    /** One finding alone, for the team that must mend it. */
    public void finding(Key key) {
        unsigned("Save finding " + key, name() + " finding " + key, key);
    }

    private void unsigned(String title, String name, @Nullable Key finding) {
        saving().ask(title, name, OutputFiles.Type.PDF, out -> {
            WriteReport.Request request = new WriteReport.Request(out, null, revision(), null, finding);
            workspace.run(
                    "Writing the PDF",
                    progress -> new WriteReport(workspace.engagement()).run(request, progress),
                    written ->
                            report("Saved " + out.path().getFileName() + ", marked as a draft.", written.warnings()));
        });
    }

    public void export(ExportFormat format) {
        Key revision = revision();
        saving().ask(
                        "Export",
                        name(),
                        format.type(),
                        out -> workspace.run(
                                "Exporting",
                                progress -> new ExportEngagement(workspace.engagement())
                                        .run(format, out, revision, progress),
                                warnings -> report("Exported " + out.path().getFileName() + ".", warnings)));
    }

    private void askToSign(WriteReport.Draft draft, FindSecrets.SecretsFound secrets) {
        List<String> overclaims = texts(draft, ChecklistItem.Concern.OVERCLAIMED);

        KeyFields key = KeyFields.orNew(services(), null);
        CheckBox anyway = new CheckBox("Sign it as it is");
        anyway.setSelected(overclaims.isEmpty() && draft.warnings().isEmpty());
        Layouts.show(anyway, !anyway.isSelected());
        Sheet sheet = new Sheet(
                        "Sign the assessment",
                        Layouts.row(
                                new Badge(Mark.of(draft.conclusion())).filled(),
                                Labels.muted("for revision " + revision())),
                        Labels.body(
                                Objects.requireNonNull(draft.handOver().issue()).title() + "."),
                        Labels.body(SignerRole.ASSESSOR.wording()),
                        Layouts.points(
                                "Still missing, though you may sign without it",
                                texts(draft, ChecklistItem.Concern.MISSING)),
                        Layouts.points("It claims more than an assessment can show", overclaims),
                        Layouts.points("About the document", draft.warnings()),
                        new SecretsPane(workspace, secrets, "the report"),
                        anyway,
                        key)
                .wide(580);
        services().ask(sheet.attempt("Sign and save…", key.chosen().and(anyway.selectedProperty()), () -> {
            Supplier<KeySource> source = key.sourceOrNew();
            saving().ask(
                            "Save the signed assessment",
                            name(),
                            OutputFiles.Type.PDF,
                            out -> write(sheet, out, source, key));
        }));
    }

    private void write(Sheet sheet, OutputFiles.Target out, Supplier<KeySource> source, KeyFields key) {
        Key revision = revision();
        workspace.attempt(
                sheet,
                "Signing",
                progress -> new WriteReport(workspace.engagement())
                        .run(new WriteReport.Request(out, source.get(), revision, null, null), progress),
                written -> {
                    services()
                            .tell("Signed " + written.path().getFileName()
                                    + ". The owner can countersign it with no engagement file." + key.whereNewKeyIs());
                });
    }

    private static List<String> texts(WriteReport.Draft draft, ChecklistItem.Concern concern) {
        return draft.checklist().stream()
                .filter(item -> item.concern() == concern)
                .map(ChecklistItem::text)
                .toList();
    }

    private void report(String done, List<String> warnings) {
        if (warnings.isEmpty()) {
            services().tell(done);
        } else {
            services().warn(done + " " + String.join(" ", warnings));
        }
    }

    private SaveFlow saving() {
        return new SaveFlow(services(), workspace.engagement());
    }

    private String name() {
        return workspace.title() + " " + Objects.toString(revision(), "");
    }

    private @Nullable Key revision() {
        return workspace.revision().map(Revision::key).orElse(null);
    }

    private WindowServices services() {
        return workspace.services();
    }
}
