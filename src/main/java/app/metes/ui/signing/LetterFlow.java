package app.metes.ui.signing;

import app.metes.model.English;
import app.metes.model.Key;
import app.metes.seal.key.KeySource;
import app.metes.ui.widget.Labels;
import app.metes.ui.widget.Layouts;
import app.metes.ui.widget.Sheet;
import app.metes.ui.workspace.Workspace;
import app.metes.workbench.OutputFiles;
import app.metes.workbench.handover.FileCountersigned;
import app.metes.workbench.handover.ReadIssues;
import app.metes.workbench.handover.WriteLetter;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import javafx.scene.control.CheckBox;
import org.jspecify.annotations.Nullable;

/** Writes the letter of authority, and files the copy that the owner has signed. */
public record LetterFlow(Workspace workspace) {
    /** @param authority null for the last */
    public void write(@Nullable Key authority) {
        KeyFields key = new KeyFields(workspace.services());
        CheckBox sign = new CheckBox("Also sign it myself, as the assessor");
        Layouts.show(sign, !workspace.engagement().isUnderReview());
        sign.selectedProperty().subscribe(wanted -> Layouts.show(key, wanted));
        Sheet sheet = new Sheet(
                        "Write the letter of authority",
                        Labels.body(
                                "The letter lists all that this authority permits. Send it to the owner, who signs it in Metes or in another PDF signer. Then drop the signed copy on this window."),
                        sign,
                        key)
                .wide(580);
        workspace
                .services()
                .ask(sheet.attempt(
                        "Save the letter…", sign.selectedProperty().not().or(key.chosen()), () -> {
                            KeySource source = sign.isSelected() ? key.source() : null;
                            new SaveFlow(workspace.services(), workspace.engagement())
                                    .ask(
                                            "Save the letter of authority",
                                            workspace.title() + " letter of authority",
                                            OutputFiles.Type.PDF,
                                            out -> workspace.attempt(
                                                    sheet,
                                                    "Writing the letter",
                                                    _ -> new WriteLetter(workspace.engagement())
                                                            .run(out, authority, source),
                                                    written -> report(saved(out), written.warnings())));
                        }));
    }

    /** Takes a decision sheet or a countersigned assessment too. */
    public void file() {
        workspace
                .services()
                .files()
                .open("Choose the PDF that the owner or reviewer signed", "*.pdf")
                .ifPresent(pdf -> file(List.of(pdf)));
    }

    /** Files the letters, decision sheets and countersigned reports among what was dropped, and hands on the rest, if there is any. */
    public void dropped(List<Path> paths, Consumer<List<Path>> rest) {
        workspace.load(
                _ -> paths.stream()
                        .filter(path -> FileCountersigned.isOwnersPaper(path)
                                || new ReadIssues(workspace.engagement()).includes(path))
                        .toList(),
                papers -> {
                    if (!papers.isEmpty()) {
                        file(papers);
                    }
                    if (papers.size() < paths.size()) {
                        rest.accept(paths.stream()
                                .filter(path -> !papers.contains(path))
                                .toList());
                    }
                });
    }

    private void file(List<Path> pdfs) {
        workspace.run(
                "Filing " + English.list(pdfs.stream().map(Path::getFileName).toList()),
                _ -> pdfs.stream()
                        .map(new FileCountersigned(workspace.engagement())::run)
                        .toList(),
                kept -> report(
                        kept.stream()
                                .map(one -> "Filed "
                                        + English.or(
                                                one.what(),
                                                pdfs.getFirst().getFileName() + ", with "
                                                        + English.count(
                                                                one.check()
                                                                        .signatures()
                                                                        .size(),
                                                                "signature"))
                                        + ".")
                                .collect(Collectors.joining(" ")),
                        kept.stream().flatMap(one -> one.warnings().stream()).toList()));
    }

    static String saved(OutputFiles.Target out) {
        return "Saved " + out.path().getFileName() + ", for the owner to sign. Drop the signed copy on this window.";
    }

    void report(String done, List<String> warnings) {
        if (warnings.isEmpty()) {
            workspace.services().tell(done);
        } else {
            workspace.services().warn(done + " " + String.join(" ", warnings));
        }
    }
}
