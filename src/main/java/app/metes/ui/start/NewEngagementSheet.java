package app.metes.ui.start;

import app.metes.model.Key;
import app.metes.model.Records;
import app.metes.model.record.Edit;
import app.metes.model.record.Frame;
import app.metes.model.record.Revision;
import app.metes.model.record.Snapshot;
import app.metes.ui.widget.Inputs;
import app.metes.ui.widget.Labels;
import app.metes.ui.widget.Layouts;
import app.metes.ui.widget.Sheet;
import app.metes.ui.workspace.Opener;
import app.metes.ui.workspace.WindowServices;
import app.metes.ui.workspace.Workspace;
import app.metes.workbench.Engagement;
import java.util.List;
import java.util.function.Consumer;
import javafx.scene.control.TextField;

/** Asks only for a title and the author's name. All else can wait for the Frame screen. */
public final class NewEngagementSheet {
    private NewEngagementSheet() {}

    public static void ask(WindowServices services, Opener opener, String suggested, Consumer<Workspace> then) {
        TextField title = Inputs.line(suggested, "Coding worker sandbox");
        TextField author = Inputs.line(services.author(), "A name or a role");
        Sheet sheet = new Sheet(
                "New engagement",
                Layouts.labelled("What is being assessed", title),
                Layouts.labelled("Your name", author),
                Labels.muted(
                        "One file holds the records, the evidence and their history. Every change is saved at once."));
        services.ask(sheet.attempt("Create…", Inputs.filled(title).and(Inputs.filled(author)), () -> {
            String name = author.getText().strip();
            Frame frame = Records.with(
                    Records.with(Records.blank(Frame.class), Frame::title, Inputs.textOf(title)),
                    Frame::assessors,
                    List.of(name));
            Revision first = Records.with(Records.blank(Revision.class, Key.of("r1")), Revision::title, "As found");
            services.files()
                    .saveAs("Create the engagement file", title.getText(), ".metes")
                    .ifPresent(file -> {
                        services.changeAuthor(name);
                        services.attempt(
                                sheet,
                                "Creating " + file.getFileName(),
                                _ -> Engagement.create(file),
                                created -> opener.enter("", _ -> created, workspace -> {
                                    workspace.edit(
                                            "Start the engagement",
                                            List.of(Edit.put(Snapshot.EMPTY, frame), new Edit.Add(first)));
                                    then.accept(workspace);
                                }));
                    });
        }));
    }
}
