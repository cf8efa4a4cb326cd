package app.metes.ui.signoff;

import app.metes.model.English;
import app.metes.model.Key;
import app.metes.model.assessment.Brief;
import app.metes.model.record.Revision;
import app.metes.seal.key.KeySource;
import app.metes.ui.document.PdfView;
import app.metes.ui.signing.KeyFields;
import app.metes.ui.signing.SaveFlow;
import app.metes.ui.widget.Badge;
import app.metes.ui.widget.Buttons;
import app.metes.ui.widget.Labels;
import app.metes.ui.widget.Layouts;
import app.metes.ui.widget.Mark;
import app.metes.ui.widget.Sheet;
import app.metes.ui.workspace.WindowServices;
import app.metes.ui.workspace.Workspace;
import app.metes.workbench.OutputFiles;
import app.metes.workbench.handover.WriteBrief;
import javafx.scene.control.TextField;
import org.jspecify.annotations.Nullable;

/** Signs the two pages that the owner can show to their own customers. */
public record BriefFlow(Workspace workspace) {
    /** Makes a draft first, so that a report which is missing or outdated is told before any key is asked for. */
    public void open() {
        Key revision = workspace.revision().map(Revision::key).orElse(null);
        workspace.run("Reading the signed report", _ -> writing().draft(revision, null), made -> ask(made, revision));
    }

    private void ask(WriteBrief.Made draft, @Nullable Key revision) {
        WindowServices services = workspace.services();
        Brief.Extract report = draft.brief().report();
        TextField name = new TextField();
        name.setPromptText("Optional. Anyone may read it");
        KeyFields key = new KeyFields(services);
        Runnable read = () -> {
            String typed = name.getText();
            workspace.run(
                    "Laying out the brief",
                    _ -> writing().draft(revision, typed),
                    made -> PdfView.ask(services, "The brief, as a draft", made.pdf()));
        };
        Sheet sheet = new Sheet(
                        "Write a brief for the owner's customers",
                        Layouts.row(
                                new Badge(Mark.of(report.conclusion())).filled(),
                                Labels.muted("from issue " + report.issue() + ", of " + English.day(report.issued()))),
                        Labels.body(
                                "Two pages give the scope, the protections, the dates and the limits. They hold no path, host or detail of a finding."),
                        Layouts.labelled("What their customers call the sandbox", name),
                        Buttons.link("Read it first…", read),
                        Layouts.points("About the document", draft.warnings()),
                        key)
                .wide(580);
        services.ask(sheet.attempt("Sign and save…", key.chosen(), () -> {
            KeySource source = key.source();
            String typed = name.getText();
            new SaveFlow(services, workspace.engagement())
                    .ask(
                            "Save the brief",
                            English.or(typed, "Assessment") + " brief",
                            OutputFiles.Type.PDF,
                            out -> workspace.attempt(
                                    sheet,
                                    "Signing",
                                    _ -> writing().run(new WriteBrief.Request(out, source, revision, null, typed)),
                                    _ -> services.tell(
                                            "Signed " + out.path().getFileName() + ". The owner can pass it on.")));
        }));
    }

    private WriteBrief writing() {
        return new WriteBrief(workspace.engagement());
    }
}
