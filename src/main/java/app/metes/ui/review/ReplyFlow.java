package app.metes.ui.review;

import app.metes.model.English;
import app.metes.seal.key.KeySource;
import app.metes.ui.signing.KeyFields;
import app.metes.ui.signing.SaveFlow;
import app.metes.ui.signing.Signatures;
import app.metes.ui.widget.Labels;
import app.metes.ui.widget.Layouts;
import app.metes.ui.widget.Sheet;
import app.metes.ui.workspace.ScreenId;
import app.metes.ui.workspace.WindowServices;
import app.metes.ui.workspace.Workspace;
import app.metes.workbench.FileKind;
import app.metes.workbench.OutputFiles;
import app.metes.workbench.review.CarryMarks;
import app.metes.workbench.review.MergeReply;
import app.metes.workbench.review.WriteReply;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import javafx.scene.layout.VBox;

/** A reply's way out of the reviewer's window, and into the assessor's. */
public record ReplyFlow(Workspace workspace) {
    /** @param progress how much of the queue is marked, as a sentence */
    void sign(String progress) {
        workspace.load(_ -> new WriteReply(workspace.engagement()).unsent(), comments -> {
            if (comments.isEmpty()) {
                services().warn("Mark an item first. There is nothing to send yet.");
                return;
            }
            KeyFields key = KeyFields.orNew(services(), null);
            Sheet sheet = new Sheet(
                            "Sign your reply",
                            Labels.body(progress + " The reply holds " + WriteReply.tally(comments) + "."),
                            Labels.muted(
                                    "It goes under the name in your key, and holds no evidence. Nobody can change your words afterwards."),
                            key)
                    .wide(640);
            services().ask(sheet.attempt("Sign and save…", key.chosen(), () -> {
                Supplier<KeySource> source = key.sourceOrNew();
                new SaveFlow(services(), workspace.engagement())
                        .ask(
                                "Save the reply",
                                workspace.title() + " reply",
                                OutputFiles.Type.REPLY,
                                out -> workspace.attempt(
                                        sheet,
                                        "Signing",
                                        steps -> new WriteReply(workspace.engagement()).run(out, source.get(), steps),
                                        written -> services()
                                                .tell("Signed " + written.path().getFileName() + " as "
                                                        + written.signer().name() + ". Give this file to the assessor."
                                                        + key.whereNewKeyIs())));
            }));
        });
    }

    public void choose() {
        services().files().open("Merge a reviewer's reply", "*.zip").ifPresent(this::preview);
    }

    /** @param otherwise for a file that is no reply */
    public void take(Path path, Runnable otherwise) {
        workspace.load(
                _ -> FileKind.of(path) == FileKind.REPLY,
                reply -> {
                    if (reply) {
                        preview(path);
                    } else {
                        otherwise.run();
                    }
                },
                _ -> otherwise.run());
    }

    /** From a working copy of an earlier bundle into this one. */
    public void carryMarks(Path earlier) {
        workspace.run("Bringing the marks", _ -> new CarryMarks(workspace.engagement()).run(earlier), comments -> {
            workspace.go(ScreenId.REVIEW);
            services().tell("Brought " + WriteReply.tally(comments) + " from " + earlier.getFileName() + ".");
        });
    }

    private void preview(Path path) {
        workspace.run(
                "Checking the reply",
                progress -> new MergeReply(workspace.engagement())
                        .preview(path, services().trusted().trust(), progress),
                brought -> {
                    if (brought.comments().isEmpty()) {
                        services().tell(path.getFileName() + " holds nothing that this file lacks.");
                    } else {
                        ask(path, brought);
                    }
                });
    }

    private void ask(Path path, MergeReply.Brought brought) {
        VBox signer = new VBox();
        Sheet sheet = new Sheet(
                        "Merge the reply of " + brought.reviewer(),
                        Labels.body(brought.summary()),
                        Layouts.points(
                                "Each objection becomes a disagreement, which the report prints",
                                brought.disagreements().stream()
                                        .map(entry -> entry.question() + " "
                                                + English.clip(
                                                        Objects.requireNonNull(entry.objection())
                                                                .says(),
                                                        300))
                                        .toList()),
                        signer,
                        Labels.muted(
                                "A merge cannot be undone. You can answer these words, but not change or remove them."))
                .wide(640);
        signer.getChildren().add(new Signatures(services(), List.of(brought.signature()), () -> {
            sheet.close();
            preview(path);
        }));
        services()
                .ask(sheet.attempt(
                        "Merge",
                        () -> workspace.attempt(
                                sheet,
                                "Merging",
                                progress -> new MergeReply(workspace.engagement())
                                        .run(path, services().trusted().trust(), progress),
                                _ -> new Remarking(workspace).select(ReviewScreen.FIRST_OPEN))));
    }

    private WindowServices services() {
        return workspace.services();
    }
}
